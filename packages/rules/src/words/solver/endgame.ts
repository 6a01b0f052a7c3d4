/** With the bag empty and one opponent, the unseen tiles are their rack, so a play can be judged by what follows it. */
import { place } from '../board.ts';
import { layWord, type WrittenPlay } from '../play.ts';
import { rackValue } from '../tiles.ts';
import { type FoundPlay, findPlays } from './find-plays.ts';
import type { Lexicon } from './lexicon.ts';

/** How many of the strongest plays are played out. */
const CANDIDATES = 16;

/** The board after a play that the search found on it. */
export function boardAfter(board: string, play: WrittenPlay): string {
  const placements = layWord(board, play);
  if (!placements.ok) throw new Error(placements.error.message);
  return place(board, placements.value);
}

/** The points that the side to move gains on the other by the end, if both take their strongest play each turn. */
function playOut(lexicon: Lexicon, board: string, rack: string, other: string, otherIsStuck = false): number {
  if (!other) return -2 * rackValue(rack);
  const [play] = findPlays(lexicon, board, rack, { top: 1, by: 'strength', bag: 0, unseen: other }).plays;
  if (play) return play.score - playOut(lexicon, boardAfter(board, play), other, play.leave);
  return otherIsStuck ? rackValue(other) - rackValue(rack) : -playOut(lexicon, board, other, rack, true);
}

/** The play that ends the game furthest ahead, if there is any play. */
export function bestEndgamePlay(lexicon: Lexicon, board: string, rack: string, other: string): FoundPlay | undefined {
  const options = { top: CANDIDATES, by: 'strength', polite: true, bag: 0, unseen: other } as const;
  return findPlays(lexicon, board, rack, options)
    .plays.map((play) => ({ play, gain: play.score - playOut(lexicon, boardAfter(board, play), other, play.leave) }))
    .sort((a, b) => b.gain - a.gain)[0]?.play;
}

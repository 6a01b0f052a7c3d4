/** Near the end of a game for two, few tiles are unseen, so a play can be judged by playing the rest of the game out. */
import type { Random } from '../../random.ts';
import { place } from '../board.ts';
import { layWord, type WrittenPlay } from '../play.ts';
import { RACK_SIZE, rackValue, unseenTiles } from '../tiles.ts';
import { type FoundPlay, findPlays } from './find-plays.ts';
import type { Lexicon } from './lexicon.ts';

/** How many of the strongest plays are played out. */
const CANDIDATES = 16;

/** While the bag has tiles, there are fewer candidates, each tried on this many deals of the unseen tiles. */
const CANDIDATES_WITH_BAG = 8;
const DEALS = 12;

/** A lead of this many points at the end of a play-out is a likely win, though not a sure one. */
const SAFE_LEAD = 30;

/** A few deals give a noisy estimate, so the play's strength is added in with this weight. */
const TRUST_IN_STRENGTH = 0.25;

/** A position with nothing hidden, for the side to move. Tiles are drawn from the front of the bag. */
interface Deal {
  readonly board: string;
  readonly rack: string;
  readonly other: string;
  readonly bag: string;
}

/** The board after a play that the search found on it. */
export function boardAfter(board: string, play: WrittenPlay): string {
  const placements = layWord(board, play);
  if (!placements.ok) throw new Error(placements.error.message);
  return place(board, placements.value);
}

/** The points that a play gains on the other side by the end, if both take their strongest play from then on. */
function gainFrom(lexicon: Lexicon, { board, rack, other, bag }: Deal, play: FoundPlay): number {
  const drawn = rack.length - play.leave.length;
  const next = {
    board: boardAfter(board, play),
    rack: other,
    other: play.leave + bag.slice(0, drawn),
    bag: bag.slice(drawn),
  };
  return play.score - playOut(lexicon, next);
}

function playOut(lexicon: Lexicon, deal: Deal, otherIsStuck = false): number {
  const { board, rack, other, bag } = deal;
  if (!other) return -2 * rackValue(lexicon.set, rack);
  const [play] = findPlays(lexicon, board, rack, { top: 1, by: 'strength', bag: bag.length, unseen: other }).plays;
  if (play) return gainFrom(lexicon, deal, play);
  if (otherIsStuck) return rackValue(lexicon.set, other) - rackValue(lexicon.set, rack);
  return -playOut(lexicon, { ...deal, rack: other, other: rack }, true);
}

function bestOf(plays: readonly FoundPlay[], merit: (play: FoundPlay) => number): FoundPlay | undefined {
  return plays.map((play) => ({ play, merit: merit(play) })).sort((a, b) => b.merit - a.merit)[0]?.play;
}

/** With the bag empty, the play that ends the game furthest ahead, if there is any play. */
export function bestEndgamePlay(lexicon: Lexicon, board: string, rack: string, other: string): FoundPlay | undefined {
  const { plays } = findPlays(lexicon, board, rack, {
    top: CANDIDATES,
    by: 'strength',
    polite: true,
    bag: 0,
    unseen: other,
  });
  return bestOf(plays, (play) => gainFrom(lexicon, { board, rack, other, bag: '' }, play));
}

/** With a few tiles in the bag, the play that most often wins from a `lead`, over random deals of the unseen tiles. */
export function bestLatePlay(
  lexicon: Lexicon,
  board: string,
  rack: string,
  lead: number,
  random: Random,
): FoundPlay | undefined {
  const deals = Array.from({ length: DEALS }, (): Deal => {
    const unseen = [...unseenTiles(lexicon.set, board, rack)].map((tile) => ({ tile, place: random() }));
    const shuffled = unseen
      .sort((a, b) => a.place - b.place)
      .map(({ tile }) => tile)
      .join('');
    return { board, rack, other: shuffled.slice(0, RACK_SIZE), bag: shuffled.slice(RACK_SIZE) };
  });
  const { plays } = findPlays(lexicon, board, rack, { top: CANDIDATES_WITH_BAG, by: 'strength', polite: true });
  return bestOf(plays, (play) => {
    const start = lead + TRUST_IN_STRENGTH * (play.strength - (plays[0]?.strength ?? 0));
    return deals.reduce((wins, deal) => wins + Math.tanh((start + gainFrom(lexicon, deal, play)) / SAFE_LEAD), 0);
  });
}

/** Near the end of a game for two, few tiles are unseen, so a play can be judged by playing the rest of the game out. */
import type { Random } from '../../random.ts';
import type { TileSet } from '../tile-set.ts';
import { RACK_SIZE, rackValue, unseenTiles } from '../tiles.ts';
import { type FoundPlay, findPlays } from './find-plays.ts';
import type { Lexicon } from './lexicon.ts';
import { Searcher } from './strongest-play.ts';

/** This many of the strongest plays are each tried on this many deals of the unseen tiles. */
const CANDIDATES = 8;
const DEALS = 12;

/** A lead of this many points at the end of a play-out is a likely win, though not a sure one. */
const SAFE_LEAD = 30;

/** A few deals give a noisy estimate, so the play's strength is added in with this weight. */
const TRUST_IN_STRENGTH = 0.25;

/** The tiles off the board, for the side to move. They are drawn from the front of the bag. */
interface Deal {
  readonly rack: string;
  readonly other: string;
  readonly bag: string;
}

/** The points that a play gains on the other side by the end, if both take their strongest play from then on. */
function gainFrom(set: TileSet, searcher: Searcher, { rack, other, bag }: Deal, play: FoundPlay): number {
  const drawn = rack.length - play.leave.length;
  searcher.putDown(play);
  const reply = playOut(set, searcher, { rack: other, other: play.leave + bag.slice(0, drawn), bag: bag.slice(drawn) });
  searcher.takeUp();
  return play.score - reply;
}

function playOut(set: TileSet, searcher: Searcher, deal: Deal, otherIsStuck = false): number {
  const { rack, other, bag } = deal;
  if (!other) return -2 * rackValue(set, rack);
  const play = searcher.strongest(rack, { bag: bag.length, unseen: other });
  if (play) return gainFrom(set, searcher, deal, play);
  if (otherIsStuck) return rackValue(set, other) - rackValue(set, rack);
  return -playOut(set, searcher, { ...deal, rack: other, other: rack }, true);
}

function bestOf(plays: readonly FoundPlay[], merit: (play: FoundPlay) => number): FoundPlay | undefined {
  return plays.map((play) => ({ play, merit: merit(play) })).sort((a, b) => b.merit - a.merit)[0]?.play;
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
    return { rack, other: shuffled.slice(0, RACK_SIZE), bag: shuffled.slice(RACK_SIZE) };
  });
  const { plays } = findPlays(lexicon, board, rack, { top: CANDIDATES, by: 'strength', polite: true });
  const searcher = new Searcher(lexicon, board);
  return bestOf(plays, (play) => {
    const start = lead + TRUST_IN_STRENGTH * (play.strength - (plays[0]?.strength ?? 0));
    return deals.reduce(
      (wins, deal) => wins + Math.tanh((start + gainFrom(lexicon.set, searcher, deal, play)) / SAFE_LEAD),
      0,
    );
  });
}

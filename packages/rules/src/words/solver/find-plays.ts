import type { WrittenPlay } from '../play.ts';
import type { TileSet } from '../tile-set.ts';
import { BLANK, RACK_SIZE, rackValue, sortTiles, unseenTiles } from '../tiles.ts';
import { fittedJudge, type LeaveJudge, leavesOf } from './leaves.ts';
import { type Lexicon, OBSCURE, WITHHELD } from './lexicon.ts';
import { SLOT_SETS } from './rack-slots.ts';
import { type Measure, ranked } from './ranking.ts';
import { type Collector, Search } from './search.ts';

/** A legal play. `leave` is the tiles that it keeps, and `strength` is its score plus what they are worth. */
export interface FoundPlay extends WrittenPlay {
  readonly score: number;
  readonly leave: string;
  readonly strength: number;
}

/** Which plays to list. */
export interface FindOptions {
  /** How many; 0, the default, lists all. */
  readonly top?: number;
  readonly by?: Measure;
  /** Leaves out plays that form a withheld word. */
  readonly polite?: boolean;
  /** Leaves out plays that form an obscure word. */
  readonly everyday?: boolean;
  /** The tiles in the bag. At 0, strength counts the final settlement in place of the leave's worth. */
  readonly bag?: number;
  /** The tiles that the player can't see; by default, all that are not on the board or the rack. */
  readonly unseen?: string;
  /** In place of the fitted leave values. */
  readonly judge?: LeaveJudge;
}

/** What it costs, beyond the tiles' points, to let the others move again when the bag is empty. */
const COST_OF_STAYING_IN = 10;

/** Strengths are in tenths, so a margin this small admits equal plays and no weaker ones. */
const TIE_MARGIN = 0.01;

/** Keeps the best plays, raising the bar as it goes. */
class Shortlist implements Collector {
  readonly bar = new Array<number>(SLOT_SETS).fill(0);
  private readonly worths = new Array<number>(SLOT_SETS).fill(Number.NaN);
  private plays: FoundPlay[] = [];
  private readonly leaves: readonly string[];
  private readonly judge: LeaveJudge;
  private readonly top: number;
  private readonly by: Measure;

  constructor(rack: string, judge: LeaveJudge, top: number, by: Measure) {
    this.leaves = leavesOf(rack);
    this.judge = judge;
    this.top = top || Number.POSITIVE_INFINITY;
    this.by = by;
  }

  offer(at: string, word: string, score: number, used: number): void {
    const strength = Math.round(10 * (score + this.worth(used))) / 10;
    this.plays.push({ at, word, score, leave: this.leaves[used] ?? '', strength });
    const last = this.plays.length >= 2 * this.top && this.best().at(-1);
    if (!last) return;
    if (this.by === 'score') this.bar.fill(last.score);
    else
      for (let set = 1; set < this.leaves.length; set++)
        this.bar[set] = Math.ceil(last.strength - this.worth(set) - TIE_MARGIN) | 0;
  }

  best(): FoundPlay[] {
    this.plays = ranked(this.plays, this.by);
    if (this.plays.length > this.top) this.plays.length = this.top;
    return this.plays;
  }

  private worth(used: number): number {
    if (Number.isNaN(this.worths[used])) this.worths[used] = this.judge(this.leaves[used] ?? '');
    return this.worths[used] ?? 0;
  }
}

function settlementJudge(set: TileSet, unseen: string): LeaveJudge {
  return (leave) => (leave ? -2 * rackValue(set, leave) - COST_OF_STAYING_IN : 2 * rackValue(set, unseen));
}

/** What judges a rack's leaves, unless it is the fitted values. */
export function judgeFor(
  set: TileSet,
  board: () => string,
  rack: string,
  { bag, unseen, judge }: FindOptions,
): LeaveJudge | undefined {
  return bag === 0 ? settlementJudge(set, unseen ?? unseenTiles(set, board(), rack)) : judge;
}

/** The flags of the words that are left out. */
export function avoidedFlags({ polite, everyday }: FindOptions): number {
  return (polite ? WITHHELD : 0) | (everyday ? OBSCURE : 0);
}

/** A rack's tiles in order. Throws if it is not a rack. */
export function sortedRack(set: TileSet, rack: string): string {
  if (rack.length > RACK_SIZE || !set.isCapitals(rack.replaceAll(BLANK, ''))) {
    throw new RangeError(`A rack is up to ${RACK_SIZE} ${set.name} capitals or blanks, not "${rack}".`);
  }
  return sortTiles(rack);
}

let search: Search | undefined;

/** How many legal plays a rack of up to seven tiles has, and the best of them, best first. */
export function findPlays(
  lexicon: Lexicon,
  board: string,
  rack: string,
  options: FindOptions = {},
): { count: number; plays: FoundPlay[] } {
  const { set } = lexicon;
  const tiles = sortedRack(set, rack);
  const judge = judgeFor(set, () => board, tiles, options) ?? fittedJudge(set);
  const shortlist = new Shortlist(tiles, judge, options.top ?? 0, options.by ?? 'score');
  search ??= new Search();
  const count = search.run(lexicon, board, tiles, avoidedFlags(options), shortlist);
  return { count, plays: shortlist.best() };
}

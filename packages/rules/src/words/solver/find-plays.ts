import type { WrittenPlay } from '../play.ts';
import type { TileSet } from '../tile-set.ts';
import { BLANK, RACK_SIZE, rackValue, sortTiles, unseenTiles } from '../tiles.ts';
import { type LeaveJudge, leavesOf } from './leaves.ts';
import { type Lexicon, OBSCURE, WITHHELD } from './lexicon.ts';
import { RackChoices } from './rack-choices.ts';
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

/** Keeps the best plays, raising the bar as it goes. */
class Shortlist implements Collector {
  readonly bar = new Array<number>(SLOT_SETS).fill(0);
  /** For each set of used slots, what the rest are worth in tenths of a point. */
  private readonly worths: Int32Array;
  private plays: FoundPlay[] = [];
  private readonly leaves: readonly string[];
  private readonly top: number;
  private readonly by: Measure;

  constructor(rack: string, worths: Int32Array, top: number, by: Measure) {
    this.leaves = leavesOf(rack);
    this.worths = worths;
    this.top = top || Number.POSITIVE_INFINITY;
    this.by = by;
  }

  offer(at: string, word: string, score: number, used: number): void {
    const strength = (10 * score + (this.worths[used] ?? 0)) / 10;
    this.plays.push({ at, word, score, leave: this.leaves[used] ?? '', strength });
    const last = this.plays.length >= 2 * this.top && this.best().at(-1);
    if (!last) return;
    if (this.by === 'score') this.bar.fill(last.score);
    else
      for (let set = 1; set < this.leaves.length; set++)
        this.bar[set] = Math.ceil((Math.round(10 * last.strength) - (this.worths[set] ?? 0)) / 10) | 0;
  }

  best(): FoundPlay[] {
    this.plays = ranked(this.plays, this.by);
    if (this.plays.length > this.top) this.plays.length = this.top;
    return this.plays;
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
const choicesFor = new Map<TileSet, RackChoices>();

/** How many legal plays a rack of up to seven tiles has, and the best of them, best first. */
export function findPlays(
  lexicon: Lexicon,
  board: string,
  rack: string,
  options: FindOptions = {},
): { count: number; plays: FoundPlay[] } {
  const { set } = lexicon;
  const tiles = sortedRack(set, rack);
  const choices = choicesFor.get(set) ?? new RackChoices(set);
  choicesFor.set(set, choices);
  choices.load(
    tiles,
    judgeFor(set, () => board, tiles, options),
  );
  const shortlist = new Shortlist(tiles, choices.worths, options.top ?? 0, options.by ?? 'score');
  search ??= new Search();
  const count = search.run(lexicon, board, tiles, avoidedFlags(options), shortlist);
  return { count, plays: shortlist.best() };
}

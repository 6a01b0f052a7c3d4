import { BINGO_BONUS } from '../play.ts';
import { MAX_LETTERS, type TileSet } from '../tile-set.ts';
import { RACK_SIZE } from '../tiles.ts';
import { LETTER_KEYS } from './anagram-filter.ts';
import {
  CELLS,
  CENTRE_CELL,
  FIRST_DOWN,
  type Lanes,
  LETTER_PREMIUMS,
  NO_CROSS_WORD,
  VACANT,
  WORD_PREMIUMS,
} from './lanes.ts';
import { FLAG_BITS, type Lexicon } from './lexicon.ts';
import { MULTIPLIERS, type RackChoices } from './rack-choices.ts';

/**
 * Where each of a span's fields is in the table. `FIXED` is the points that any play there scores, and `CEILING` adds the
 * most that premiums and perpendicular words can make of its tiles. `KEY` is the anagram key of the tiles that it plays
 * through, and `THROUGH` is their letter: `NO_LETTER` if there are none, and more than that if there are several.
 */
export const SPAN = {
  NEXT: 0,
  START: 1,
  END: 2,
  TILES: 3,
  MULTIPLIER: 4,
  FIXED: 5,
  CEILING: 6,
  KEY: 7,
  THROUGH: 8,
} as const;

/** In `THROUGH`, a span with no tiles on it. */
export const NO_LETTER = MAX_LETTERS;

/** The last chain, which also has every span with a higher bound. The first has those with a lower one. */
export const TOP_CHAIN = 255;

const FIELDS = 9;

/** Every stretch of a lane that a rack's word could cover, chained by a bound on its strongest play in whole points. */
export class Spans {
  readonly table = new Int32Array((CELLS * RACK_SIZE + 1) * FIELDS);
  /** Where each chain begins; 0 ends a chain. */
  readonly chains = new Int32Array(TOP_CHAIN + 1);
  /** For each vacant cell, the points of the best tile that can go there, or -1 if none can. */
  readonly dearest = new Int32Array(CELLS);
  private size = 0;

  /** Finds the spans for a rack. The board is the same both ways until its first play, which is made across. */
  load(lexicon: Lexicon, lanes: Lanes, rack: RackChoices, isFirstPlay: boolean): void {
    const { letters, fits, shunned, crossPoints } = lanes;
    const { dearest } = this;
    const playable = rack.playable();
    const own = rack.letters[(1 << rack.size) - 1] ?? 0;
    const dearestOfAll = rack.dearest[(1 << rack.size) - 1] ?? 0;
    const centre = isFirstPlay ? CENTRE_CELL : -1;
    this.chains.fill(0);
    this.size = FIELDS;
    // Going backwards, this is how many tiles a word needs to connect from the cell in hand.
    let reach = CELLS;
    for (let cell = isFirstPlay ? FIRST_DOWN : CELLS - 1; cell > 0; cell--) {
      if (letters[cell] !== VACANT) reach = 0;
      else {
        const allowed = (fits[cell] ?? 0) & ~(shunned[cell] ?? 0);
        const crosses = crossPoints[cell] !== NO_CROSS_WORD;
        if ((allowed & playable) === 0) {
          dearest[cell] = -1;
          reach = CELLS;
          continue;
        }
        dearest[cell] = crosses ? dearestOf(lexicon.set, allowed & own) : dearestOfAll;
        reach = crosses || cell === centre ? 1 : reach + 1;
      }
      if (reach > rack.size || letters[cell - 1] !== VACANT) continue;
      if (letters[cell] === VACANT || canExtend(lexicon, lanes, cell, playable)) this.addFrom(lanes, rack, cell, reach);
    }
  }

  private addFrom({ letters, points, crossPoints }: Lanes, rack: RackChoices, start: number, fewest: number): void {
    const { table, chains, dearest } = this;
    let tiles = 0;
    let multiplier = 1;
    let throughPoints = 0;
    let through = NO_LETTER;
    let key = 0;
    let crossed = 0;
    let premiums = 0;
    let crossPremiums = 0;
    let crosses = false;
    for (let cell = start; ; cell++) {
      const letter = letters[cell] ?? VACANT;
      if (letter !== VACANT) {
        throughPoints += points[cell] ?? 0;
        through = through === NO_LETTER ? letter : NO_LETTER + 1;
        key = (key + (LETTER_KEYS[letter] ?? 0)) | 0;
        continue;
      }
      // A lone tile that makes a word both ways is counted across.
      const isRepeat = tiles === 1 && crosses && start > FIRST_DOWN;
      if (tiles > 0 && tiles >= fewest && cell - start > 1 && !isRepeat) {
        const fixed = throughPoints * multiplier + crossed + (tiles === RACK_SIZE ? BINGO_BONUS : 0);
        const ceiling = fixed + premiums * multiplier + crossPremiums;
        const bound = ceiling + Math.ceil((rack.best[tiles * MULTIPLIERS + multiplier] ?? 0) / 10);
        const chain = multiplier < MULTIPLIERS ? Math.max(0, Math.min(TOP_CHAIN, bound)) : TOP_CHAIN;
        const at = this.size;
        table[at + SPAN.NEXT] = chains[chain] ?? 0;
        table[at + SPAN.START] = start;
        table[at + SPAN.END] = cell;
        table[at + SPAN.TILES] = tiles;
        table[at + SPAN.MULTIPLIER] = multiplier;
        table[at + SPAN.FIXED] = fixed;
        table[at + SPAN.CEILING] = ceiling;
        table[at + SPAN.KEY] = key;
        table[at + SPAN.THROUGH] = through;
        chains[chain] = at;
        this.size = at + FIELDS;
      }
      const value = dearest[cell] ?? -1;
      if (value < 0 || tiles === rack.size) return;
      const letterPremium = LETTER_PREMIUMS[cell] ?? 1;
      const wordPremium = WORD_PREMIUMS[cell] ?? 1;
      const cross = crossPoints[cell] ?? 0;
      tiles++;
      multiplier *= wordPremium;
      premiums += value * (letterPremium - 1);
      if (cross === NO_CROSS_WORD) continue;
      crosses = true;
      crossed += cross * wordPremium;
      crossPremiums += value * letterPremium * wordPremium;
    }
  }
}

/** Whether a word that starts with the run of tiles at `start` can go on with a playable letter. */
function canExtend({ graph, root }: Lexicon, lanes: Lanes, start: number, playable: number): boolean {
  const gap = lanes.gapAfter(start);
  return ((graph[lanes.followRun(graph, root, start) >> FLAG_BITS] ?? 0) & (lanes.fits[gap] ?? 0) & playable) !== 0;
}

function dearestOf({ points }: TileSet, letters: number): number {
  let most = 0;
  for (let rest = letters; rest !== 0; rest &= rest - 1)
    most = Math.max(most, points[31 - Math.clz32(rest & -rest)] ?? 0);
  return most;
}

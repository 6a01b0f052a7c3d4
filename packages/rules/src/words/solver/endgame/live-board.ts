import { RACK_SIZE } from '../../tiles.ts';
import { CELLS, Lanes, NO_CROSS_WORD, STRIDE, TWINS, VACANT } from '../lanes.ts';
import { type Lexicon, WITHHELD } from '../lexicon.ts';
import { stirHigh, stirLow } from './hashing.ts';
import { cellsOf, LANES, laneStart, lowestBit } from './moves.ts';
import type { Side } from './side.ts';

/** A change to a cell is recorded as the cell, its three cross-check fields and the halves of its key. */
const RECORD = 6;

/** A tile changes its own two cells, and at most four gaps. */
const MOST_CHANGES = 2 * RACK_SIZE * 6;

/** The board during an endgame search. Each lane has a key that is the same whenever it allows the same plays. */
export class LiveBoard {
  readonly lanes = new Lanes();
  readonly laneLows = new Int32Array(LANES);
  readonly laneHighs = new Int32Array(LANES);
  private readonly lexicon: Lexicon;
  /** The letters that either player can play. No others matter in a cross-check. */
  private readonly wanted: number;
  private readonly cellLows = new Int32Array(CELLS);
  private readonly cellHighs = new Int32Array(CELLS);
  private readonly trail = new Int32Array(MOST_CHANGES * RECORD);
  private trailEnd = 0;

  constructor(lexicon: Lexicon, board: string, wanted: number) {
    this.lexicon = lexicon;
    this.wanted = wanted;
    this.lanes.load(lexicon, board, WITHHELD, wanted);
    for (let cell = 0; cell < CELLS; cell++) if (cell % STRIDE !== 0) this.rekey(cell);
  }

  /** Puts a play down, and returns the mark that `takeUp` goes back to. */
  putDown(side: Side, tiles: number, place: number): number {
    const mark = this.trailEnd;
    const start = laneStart(place);
    for (let cells = cellsOf(place), nth = 0; cells !== 0; cells &= cells - 1) {
      const cell = start + lowestBit(cells);
      this.record(cell);
      this.record(TWINS[cell] ?? 0);
      this.lanes.put(this.lexicon.set, cell, side.codeOf(tiles, nth++));
      this.rekey(cell);
      this.rekey(TWINS[cell] ?? 0);
    }
    this.mendEnds(start + lowestBit(place));
    for (let cells = cellsOf(place); cells !== 0; cells &= cells - 1)
      this.mendEnds(TWINS[start + lowestBit(cells)] ?? 0);
    return mark;
  }

  /** Undoes everything since a mark. */
  takeUp(mark: number): void {
    const { trail, lanes } = this;
    for (let at = this.trailEnd - RECORD; at >= mark; at -= RECORD) {
      const cell = trail[at] ?? 0;
      lanes.letters[cell] = VACANT;
      lanes.fits[cell] = trail[at + 1] ?? 0;
      lanes.shunned[cell] = trail[at + 2] ?? 0;
      lanes.crossPoints[cell] = trail[at + 3] ?? 0;
      this.setKey(cell, trail[at + 4] ?? 0, trail[at + 5] ?? 0);
    }
    this.trailEnd = mark;
  }

  private mendEnds(cell: number): void {
    this.mend(this.lanes.runStart(cell) - 1);
    this.mend(this.lanes.gapAfter(cell));
  }

  private mend(gap: number): void {
    if (gap % STRIDE === 0) return;
    const twin = TWINS[gap] ?? 0;
    this.record(twin);
    this.lanes.constrainTwin(this.lexicon, gap, WITHHELD, this.wanted);
    this.rekey(twin);
  }

  private record(cell: number): void {
    const { trail, lanes, trailEnd: at } = this;
    trail[at] = cell;
    trail[at + 1] = lanes.fits[cell] ?? 0;
    trail[at + 2] = lanes.shunned[cell] ?? 0;
    trail[at + 3] = lanes.crossPoints[cell] ?? 0;
    trail[at + 4] = this.cellLows[cell] ?? 0;
    trail[at + 5] = this.cellHighs[cell] ?? 0;
    this.trailEnd = at + RECORD;
  }

  private rekey(cell: number): void {
    const { lanes } = this;
    const isVacant = lanes.letters[cell] === VACANT;
    const fits = isVacant ? (lanes.fits[cell] ?? 0) & this.wanted : (lanes.codes[cell] ?? 0);
    const shunned = isVacant ? (lanes.shunned[cell] ?? 0) & fits : 0;
    const points = isVacant && fits !== 0 ? (lanes.crossPoints[cell] ?? 0) - NO_CROSS_WORD : 0;
    const kind = (points * CELLS + cell) * 2 + (isVacant ? 1 : 0);
    this.setKey(cell, stirLow(stirLow(1, kind), fits) ^ shunned, stirHigh(stirHigh(shunned, kind), fits));
  }

  private setKey(cell: number, low: number, high: number): void {
    const lane = (cell / STRIDE) | 0;
    this.laneLows[lane] = (this.laneLows[lane] ?? 0) ^ (this.cellLows[cell] ?? 0) ^ low;
    this.laneHighs[lane] = (this.laneHighs[lane] ?? 0) ^ (this.cellHighs[cell] ?? 0) ^ high;
    this.cellLows[cell] = low;
    this.cellHighs[cell] = high;
  }
}

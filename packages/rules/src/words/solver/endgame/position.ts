import { FIRST_DOWN, TWINS } from '../lanes.ts';
import type { Lexicon } from '../lexicon.ts';
import { SLOT_SETS } from '../rack-slots.ts';
import { stirHigh, stirLow } from './hashing.ts';
import { LiveBoard } from './live-board.ts';
import { cellsOf, laneStart, lowestBit, PASS, slotsOf } from './moves.ts';
import { Side } from './side.ts';

/** No line is longer than this: every tile played alone, with a pass before each. */
export const MOST_PLIES = 32;

/** An endgame in play. A move changes its key at once, but the board only on `settle`, since a table often knows the rest. */
export class Position {
  readonly board: LiveBoard;
  mover: Side;
  waiter: Side;
  /** How many moves have been made. */
  ply = 0;
  /** For each move: its tiles and place, the board's mark or -1 until it is settled, and the key of the tiles down before it. */
  private readonly tiles = new Int32Array(MOST_PLIES);
  private readonly places = new Int32Array(MOST_PLIES);
  private readonly marks = new Int32Array(MOST_PLIES);
  private readonly lows = new Int32Array(MOST_PLIES + 1);
  private readonly highs = new Int32Array(MOST_PLIES + 1);

  constructor(lexicon: Lexicon, board: string, rack: string, opponent: string) {
    this.mover = new Side(lexicon.set, 0, rack);
    this.waiter = new Side(lexicon.set, 1, opponent);
    this.board = new LiveBoard(
      lexicon,
      board,
      (this.mover.slots.playable[0] ?? 0) | (this.waiter.slots.playable[0] ?? 0),
    );
  }

  /** Whether the last move was a pass, so that another ends the game. */
  followsPass(): boolean {
    return this.ply > 0 && this.places[this.ply - 1] === PASS;
  }

  /** The first half of its key. */
  low(): number {
    return stirLow(this.lows[this.ply] ?? 0, this.turnKey());
  }

  /** The second half. */
  high(): number {
    return stirHigh(this.highs[this.ply] ?? 0, this.turnKey());
  }

  /** Makes a move. */
  play(tiles: number, place: number): void {
    const { mover, ply } = this;
    const start = laneStart(place);
    let low = this.lows[ply] ?? 0;
    let high = this.highs[ply] ?? 0;
    for (let cells = cellsOf(place), nth = 0; cells !== 0; cells &= cells - 1) {
      const cell = start + lowestBit(cells);
      const tile = mover.codeOf(tiles, nth++) * FIRST_DOWN + (cell < FIRST_DOWN ? cell : (TWINS[cell] ?? 0));
      low ^= stirLow(1, tile);
      high ^= stirHigh(1, tile);
    }
    this.lows[ply + 1] = low;
    this.highs[ply + 1] = high;
    this.tiles[ply] = tiles;
    this.places[ply] = place;
    this.marks[ply] = -1;
    mover.left ^= slotsOf(place);
    this.mover = this.waiter;
    this.waiter = mover;
    this.ply++;
  }

  /** Puts the last move's tiles on the board, if they are not there yet. */
  settle(): void {
    const last = this.ply - 1;
    if (last < 0 || this.marks[last] !== -1 || this.places[last] === PASS) return;
    this.marks[last] = this.board.putDown(this.waiter, this.tiles[last] ?? 0, this.places[last] ?? 0);
  }

  /** Takes the last move back. */
  undo(): void {
    const { waiter } = this;
    const mark = this.marks[--this.ply] ?? -1;
    if (mark !== -1) this.board.takeUp(mark);
    waiter.left ^= slotsOf(this.places[this.ply] ?? 0);
    this.waiter = this.mover;
    this.mover = waiter;
  }

  private turnKey(): number {
    const racks = this.mover.left * SLOT_SETS + this.waiter.left;
    return racks * 4 + this.mover.index * 2 + (this.followsPass() ? 1 : 0);
  }
}

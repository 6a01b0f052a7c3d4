/**
 * A play in an endgame is three numbers in a row of an Int32Array.
 *
 * - `TILES`: the rack slot of each tile in order, three bits each, and then the letters of the blanks in slots 0 and 1.
 * - `PLACE`: a bit for each cell of the lane that gets a tile, then the lane, the set of slots, and whether it is withheld.
 * - `SCORE`.
 */
import { SIZE } from '../../board.ts';
import { RACK_SIZE } from '../../tiles.ts';
import { STRIDE } from '../lanes.ts';
import { SLOT_SETS } from '../rack-slots.ts';

/** Where each of a play's numbers is. */
export const MOVE = { TILES: 0, PLACE: 1, SCORE: 2 } as const;

/** How many numbers a play has. */
export const MOVE_SIZE = 3;

/** How many lanes there are. */
export const LANES = 2 * SIZE;

/** The bits that a slot takes in `TILES`. */
export const SLOT_BITS = 3;

/** In `PLACE`, a play that forms a withheld word. */
export const WITHHELD_PLAY = 1 << 27;

/** A `PLACE` with no tiles. */
export const PASS = 0;

const LANE_SHIFT = SIZE;
const SLOTS_SHIFT = 20;

/** A play's `PLACE`. */
export const placeOf = (lane: number, cells: number, slots: number): number =>
  cells | (lane << LANE_SHIFT) | (slots << SLOTS_SHIFT);

/** The first cell of a play's lane. */
export const laneStart = (place: number): number => ((place >> LANE_SHIFT) & 31) * STRIDE + 1;

/** A bit for each cell that a play fills, counted from the start of its lane. */
export const cellsOf = (place: number): number => place & ((1 << SIZE) - 1);

/** The rack slots that a play uses. */
export const slotsOf = (place: number): number => (place >> SLOTS_SHIFT) & (SLOT_SETS - 1);

/** Where in `TILES` the letter of a slot's blank is. */
export const blankShift = (slot: number): number => RACK_SIZE * SLOT_BITS + 5 * slot;

/** The number of the lowest bit that is set. */
export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

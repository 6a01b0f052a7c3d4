import type { TileSet } from '../../tile-set.ts';
import { RACK_SIZE, rackValue, sortTiles } from '../../tiles.ts';
import { leavesOf } from '../leaves.ts';
import { RackSlots, SLOT_SETS } from '../rack-slots.ts';
import { blankShift, SLOT_BITS } from './moves.ts';

/** One player's tiles through an endgame. Of equal tiles the first is played first, so equal racks are equal sets. */
export class Side {
  /** 0 for the player who moves first, and 1 for the other. */
  readonly index: number;
  readonly slots = new RackSlots();
  /** Every slot of the rack as it began. */
  readonly all: number;
  /** The slots that are still to be played. */
  left: number;
  /** The points of each set of slots. */
  readonly points = new Int32Array(SLOT_SETS);
  /** For each set of slots, one that stands for every set with the same tiles. */
  readonly alike = new Int32Array(SLOT_SETS);
  private readonly codes = new Int32Array(RACK_SIZE);
  private readonly blankCodes: Int32Array;

  constructor(set: TileSet, index: number, tiles: string) {
    const rack = sortTiles(tiles);
    const leaves = leavesOf(rack);
    this.index = index;
    this.all = this.left = (1 << rack.length) - 1;
    this.slots.load(set, rack);
    for (const [used, leave] of leaves.entries()) {
      this.points[this.all ^ used] = rackValue(set, leave);
      this.alike[this.all ^ used] = this.all ^ leaves.indexOf(leave);
    }
    for (let slot = 0; slot < rack.length; slot++) this.codes[slot] = rack.charCodeAt(slot);
    this.blankCodes = Int32Array.from(set.letters.toLowerCase(), (letter) => letter.charCodeAt(0));
  }

  /** The points of the tiles that are still to be played. */
  pointsLeft(): number {
    return this.points[this.left] ?? 0;
  }

  /** The character code of a play's nth tile, as it shows on the board. */
  codeOf(tiles: number, nth: number): number {
    const slot = (tiles >> (SLOT_BITS * nth)) & 7;
    if (((this.slots.blanks >> slot) & 1) === 0) return this.codes[slot] ?? 0;
    return this.blankCodes[(tiles >> blankShift(slot)) & 31] ?? 0;
  }
}

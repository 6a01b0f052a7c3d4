import { MAX_LETTERS, type TileSet } from '../tile-set.ts';
import { BLANK, RACK_SIZE } from '../tiles.ts';
import { ANY_LETTER } from './lexicon.ts';

/** How many sets of slots a rack has. */
export const SLOT_SETS = 1 << RACK_SIZE;

/** A rack whose tiles are each a bit, so that the tiles a play has used are one small number. */
export class RackSlots {
  /** The slots that hold each letter. */
  readonly holding = new Int32Array(MAX_LETTERS);
  /** For each set of used slots, the letters that can still be played. */
  readonly playable = new Int32Array(SLOT_SETS);
  /** The slots that hold blanks. */
  blanks = 0;

  /** Reads up to seven tiles. */
  load({ numbers }: TileSet, rack: string): void {
    const all = (1 << rack.length) - 1;
    this.holding.fill(0);
    this.blanks = 0;
    this.playable[all] = 0;
    for (let slot = 0; slot < rack.length; slot++) {
      const letter = numbers[rack.charCodeAt(slot)] ?? 0;
      if (rack[slot] === BLANK) this.blanks |= 1 << slot;
      else this.holding[letter] = (this.holding[letter] ?? 0) | (1 << slot);
    }
    for (let used = all - 1; used >= 0; used--) {
      const free = ~used & (used + 1);
      const letters = free & this.blanks ? ANY_LETTER : 1 << (numbers[rack.charCodeAt(31 - Math.clz32(free))] ?? 0);
      this.playable[used] = (this.playable[used | free] ?? 0) | letters;
    }
  }

  /** The used slots after a playable letter: its own tile if there is one, and otherwise a blank. */
  take(used: number, letter: number): number {
    const free = (this.holding[letter] ?? 0) & ~used || this.blanks & ~used;
    return used | (free & -free);
  }

  /** The used slots once a blank stands in for one of a letter's own tiles. */
  swapForBlank(used: number, letter: number): number {
    const free = this.blanks & ~used;
    return (used ^ (1 << (31 - Math.clz32((this.holding[letter] ?? 0) & used)))) | (free & -free);
  }
}

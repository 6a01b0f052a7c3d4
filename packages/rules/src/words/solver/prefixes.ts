import { RACK_SIZE } from '../tiles.ts';
import { ANY_LETTER, bitCount, FLAG_BITS, type Lexicon, WORD } from './lexicon.ts';
import type { RackSlots } from './rack-slots.ts';

/** Where each of a prefix's fields is in the table. `ONWARD` is its node's head less letters that the rack lacks, or every letter if it is a word. */
export const FIELD = { NEXT: 0, HEAD: 1, ONWARD: 2, LINK: 3, USED: 4, EARLIER: 5 } as const;

const FIELDS = 6;

/**
 * Every start of a word that a rack can spell. These are the same all over the board, so they are found once, and
 * chained by their length and last letter. `EARLIER` packs the letters before the last, five bits each.
 */
export class Prefixes {
  table = new Int32Array(FIELDS * 4096);
  /** Where each chain begins, at `length * 32 + letter`; 0 ends a chain. */
  readonly chains = new Int32Array((RACK_SIZE + 1) * 32);
  /** For each length, a bit for each last letter that has a chain. */
  readonly endings = new Int32Array(RACK_SIZE + 1);
  private size = 0;

  /** Finds a rack's prefixes. */
  load({ graph, root }: Lexicon, rack: RackSlots): void {
    this.chains.fill(0);
    this.endings.fill(0);
    this.size = FIELDS;
    this.grow(graph, rack, root >> FLAG_BITS, 0, 1, 0);
  }

  private grow(
    graph: Int32Array,
    rack: RackSlots,
    from: number,
    before: number,
    length: number,
    earlier: number,
  ): void {
    const letters = graph[from] ?? 0;
    for (let options = letters & (rack.playable[before] ?? 0); options !== 0; options &= options - 1) {
      const bit = options & -options;
      const letter = 31 - Math.clz32(bit);
      const link = graph[from + 1 + bitCount(letters & (bit - 1))] ?? 0;
      const used = rack.take(before, letter);
      const node = link >> FLAG_BITS;
      const head = graph[node] ?? 0;
      const onward = head & (rack.playable[used] ?? 0);
      if (this.size === this.table.length) this.double();
      const { table, size: at } = this;
      table[at + FIELD.NEXT] = this.chains[length * 32 + letter] ?? 0;
      table[at + FIELD.HEAD] = head;
      table[at + FIELD.ONWARD] = link & WORD ? ANY_LETTER : onward;
      table[at + FIELD.LINK] = link;
      table[at + FIELD.USED] = used;
      table[at + FIELD.EARLIER] = earlier;
      this.chains[length * 32 + letter] = at;
      this.endings[length] = (this.endings[length] ?? 0) | bit;
      this.size += FIELDS;
      if (onward !== 0) this.grow(graph, rack, node, used, length + 1, (earlier << 5) | letter);
    }
  }

  private double(): void {
    const table = new Int32Array(this.table.length * 2);
    table.set(this.table);
    this.table = table;
  }
}

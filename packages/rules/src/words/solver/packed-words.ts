import { SIZE } from '../board.ts';
import { MAX_LETTERS } from '../tile-set.ts';

/** A word's letters, each as its rank from 1 and then zeros, and a last byte for its flags. */
const STRIDE = SIZE + 1;
const WORDS_PER_BLOCK = 2 ** 16;

/** Words as bytes, which can be sorted a letter at a time. As strings, a list of millions would not fit in a small heap. */
export class PackedWords {
  readonly #letters: readonly string[];
  readonly #ranks: number[] = [];
  readonly #blocks: Uint8Array[] = [];
  readonly #order: Uint32Array;
  readonly #spare: Uint32Array;
  #count = 0;

  /** `words` are each in capitals from `letters`, with a byte of flags. */
  constructor(letters: string, words: Iterable<readonly [word: string, flags: number]>) {
    this.#letters = [...letters].sort();
    for (const [index, letter] of this.#letters.entries()) this.#ranks[letter.charCodeAt(0)] = index + 1;
    for (const [word, flags] of words) this.#add(word, flags);
    this.#order = new Uint32Array(this.#count).map((_, index) => index);
    this.#spare = new Uint32Array(this.#count);
  }

  get count(): number {
    return this.#count;
  }

  /** The character code of a letter of the word at a place in the order, or 0 past its end. */
  codeAt(place: number, depth: number): number {
    const rank = this.#rank(place, depth);
    return rank === 0 ? 0 : (this.#letters[rank - 1]?.charCodeAt(0) ?? 0);
  }

  flagsAt(place: number): number {
    return this.#byte(place, SIZE);
  }

  /** Orders a run of words by their letter at `depth`, with those that have ended first. */
  sortRun(from: number, to: number, depth: number): void {
    let sortedTo = from + 1;
    while (sortedTo < to && this.#rank(sortedTo - 1, depth) <= this.#rank(sortedTo, depth)) sortedTo++;
    if (sortedTo >= to) return;
    const next = new Array<number>(MAX_LETTERS + 1).fill(0);
    for (let place = from; place < to; place++) {
      const rank = this.#rank(place, depth);
      next[rank] = (next[rank] ?? 0) + 1;
    }
    let start = from;
    for (const [rank, count] of next.entries()) {
      next[rank] = start;
      start += count;
    }
    for (let place = from; place < to; place++) {
      const rank = this.#rank(place, depth);
      const target = next[rank] ?? 0;
      this.#spare[target] = this.#order[place] ?? 0;
      next[rank] = target + 1;
    }
    this.#order.set(this.#spare.subarray(from, to), from);
  }

  #add(word: string, flags: number): void {
    const at = (this.#count % WORDS_PER_BLOCK) * STRIDE;
    if (at === 0) this.#blocks.push(new Uint8Array(WORDS_PER_BLOCK * STRIDE));
    const block = this.#blocks[this.#blocks.length - 1] as Uint8Array;
    for (let depth = 0; depth < word.length; depth++) block[at + depth] = this.#ranks[word.charCodeAt(depth)] ?? 0;
    block[at + SIZE] = flags;
    this.#count++;
  }

  #rank(place: number, depth: number): number {
    return depth < SIZE ? this.#byte(place, depth) : 0;
  }

  #byte(place: number, offset: number): number {
    const index = this.#order[place] ?? 0;
    return this.#blocks[Math.floor(index / WORDS_PER_BLOCK)]?.[(index % WORDS_PER_BLOCK) * STRIDE + offset] ?? 0;
  }
}

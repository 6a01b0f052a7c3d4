/**
 * Tells whether some letters might make a word, in any order, without a walk through the lexicon. A word's key is the sum
 * of its letters' keys, and the keys are kept in a Bloom filter: about a megabyte for English, where a table of the
 * anagrams themselves would take a hundred. It never misses a word, and is wrong about one in 100 of the rest.
 */
import { seededRandom } from '../../random.ts';
import { MAX_LETTERS } from '../tile-set.ts';
import { bitCount, FLAG_BITS, type Lexicon, WORD } from './lexicon.ts';

const random = seededRandom(1);

/** Each letter's key. */
export const LETTER_KEYS = Int32Array.from({ length: MAX_LETTERS }, () => random() * 2 ** 32);

/** A larger filter would leave too few of a key's bits to choose the two that it sets in its cell. */
const MOST_INDEX_BITS = 22;

const marksOf = (key: number): number => (1 << key) | (1 << (key >>> 5));

/** How many words go on from a node. */
function countWords(graph: Int32Array, node: number, known: Int32Array): number {
  if (known[node]) return known[node];
  let words = 0;
  for (let edge = node + bitCount(graph[node] ?? 0); edge > node; edge--) {
    const link = graph[edge] ?? 0;
    words += (link & WORD) + countWords(graph, link >> FLAG_BITS, known);
  }
  known[node] = words;
  return words;
}

/** The filter for one lexicon, with about a cell for each word. */
export class AnagramFilter {
  private readonly cells: Int32Array;
  private readonly shift: number;
  private readonly letterCount: number;

  constructor({ graph, root, set }: Lexicon) {
    const words = countWords(graph, root >> FLAG_BITS, new Int32Array(graph.length));
    const indexBits = Math.min(MOST_INDEX_BITS, Math.round(Math.log2(words + 2)));
    this.cells = new Int32Array(1 << indexBits);
    this.shift = 32 - indexBits;
    this.letterCount = set.letters.length;
    this.addWords(graph, root >> FLAG_BITS, 0);
  }

  /** Whether letters with this key might make a word. */
  admits(key: number): boolean {
    const marks = marksOf(key);
    return ((this.cells[key >>> this.shift] ?? 0) & marks) === marks;
  }

  /** A bit for each letter that one of so many blanks might be, to make a word with the letters of this key. */
  blankLetters(key: number, blanks: number, from = 0): number {
    if (blanks === 1) return this.lastLetters(key, from);
    let letters = 0;
    for (let letter = from; letter < this.letterCount; letter++) {
      const others = this.blankLetters((key + (LETTER_KEYS[letter] ?? 0)) | 0, blanks - 1, letter);
      if (others !== 0) letters |= others | (1 << letter);
    }
    return letters;
  }

  private lastLetters(key: number, from: number): number {
    const { cells, shift, letterCount } = this;
    let letters = 0;
    for (let letter = from; letter < letterCount; letter++) {
      const whole = (key + (LETTER_KEYS[letter] ?? 0)) | 0;
      const cell = cells[whole >>> shift] ?? 0;
      // The same test as `admits`, without a branch, so that the processor fetches many cells at once.
      letters |= ((cell >>> whole) & (cell >>> (whole >>> 5)) & 1) << letter;
    }
    return letters;
  }

  private addWords(graph: Int32Array, node: number, before: number): void {
    let edge = node;
    for (let options = graph[node] ?? 0; options !== 0; options &= options - 1) {
      const link = graph[++edge] ?? 0;
      const key = (before + (LETTER_KEYS[31 - Math.clz32(options & -options)] ?? 0)) | 0;
      if (link & WORD) this.cells[key >>> this.shift] = (this.cells[key >>> this.shift] ?? 0) | marksOf(key);
      if (link >> FLAG_BITS !== 0) this.addWords(graph, link >> FLAG_BITS, key);
    }
  }
}

const filters = new WeakMap<Lexicon, AnagramFilter>();

/** A lexicon's filter, which is made when it is first needed. */
export function anagramFilter(lexicon: Lexicon): AnagramFilter {
  const filter = filters.get(lexicon) ?? new AnagramFilter(lexicon);
  filters.set(lexicon, filter);
  return filter;
}

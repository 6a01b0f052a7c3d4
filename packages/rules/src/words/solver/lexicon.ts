/**
 * A word list as a minimal graph of 32-bit cells. A node is a head, with a bit for each letter that can come next, and
 * then a link for each of those letters. A link is where its node is, above three flags for the word that ends there: a
 * head has no room for them, since Polish has 32 letters. A file is five cells (magic, language, name length, graph
 * length, root link), the name's UTF-16 units a cell each, and the graph.
 */
import { LANGUAGES } from '../languages.ts';
import { type TileSet, tileSet } from '../tile-set.ts';
import type { WordList } from '../word-list.ts';

/** The bits of every letter. */
export const ANY_LETTER = -1;

/** A word ends with this link. */
export const WORD = 1;

/** That word is valid, but never volunteered. */
export const WITHHELD = 2;

/** That word is not an everyday one. */
export const OBSCURE = 4;

/** A link shifted right by this much is its node's place in the graph. */
export const FLAG_BITS = 3;

/** The first cell of a file: "LEX2". */
export const MAGIC = 0x3258454c;

/** The link to no word and no way on, where a walk that fails ends up. */
export const DEAD_END = 0;

const HEADER_CELLS = 5;

/** How many bits are set. */
export function bitCount(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The link after a letter, given as its bit. */
export function follow(graph: Int32Array, link: number, bit: number): number {
  const node = link >> FLAG_BITS;
  const head = graph[node] ?? 0;
  return head & bit ? (graph[node + 1 + bitCount(head & (bit - 1))] ?? DEAD_END) : DEAD_END;
}

/** A compiled word list, and the tiles that its words are made of. */
export class Lexicon implements WordList {
  readonly set: TileSet;
  readonly name: string;
  readonly graph: Int32Array;
  /** The link that every word starts from. */
  readonly root: number;

  constructor(set: TileSet, name: string, graph: Int32Array, root: number) {
    this.set = set;
    this.name = name;
    this.graph = graph;
    this.root = root;
  }

  has(word: string): boolean {
    const { numbers, values } = this.set;
    let link = this.root;
    for (let index = 0; index < word.length; index++) {
      const code = word.charCodeAt(index);
      if (!values[code]) return false;
      link = follow(this.graph, link, 1 << (numbers[code] ?? 0));
    }
    return (link & WORD) !== 0;
  }
}

/** Opens what `compileLexicon` wrote, in place if it is aligned. Throws on anything else. */
export function readLexicon(bytes: Uint8Array): Lexicon {
  const aligned = bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes);
  const cells = new Int32Array(aligned.buffer, aligned.byteOffset, aligned.byteLength >> 2);
  const [magic, language = 0, nameLength = 0, graphLength = 0, root = 0] = cells;
  if (magic !== MAGIC) throw new Error('This is not a compiled word list.');
  const graphAt = HEADER_CELLS + nameLength;
  if (cells.length !== graphAt + graphLength) throw new Error('The compiled word list is incomplete.');
  const name = String.fromCharCode(...cells.subarray(HEADER_CELLS, graphAt));
  return new Lexicon(tileSet(LANGUAGES[language]), name, cells.subarray(graphAt), root);
}

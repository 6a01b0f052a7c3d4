/**
 * A word list as a minimal graph of 32-bit cells. A node is a head, with a bit for each letter that can come next and
 * the flags below, and then one cell for each of those letters that says where its node is. A file is four cells (magic,
 * name length, graph length, root), the name's UTF-16 units a cell each, and the graph.
 */
import type { WordList } from '../word-list.ts';

/** A head's bits for A to Z. */
export const ANY_LETTER = (1 << 26) - 1;

/** A word ends at this node. */
export const WORD = 1 << 26;

/** That word is valid, but never volunteered. */
export const WITHHELD = 1 << 27;

/** That word is not an everyday one. */
export const OBSCURE = 1 << 28;

/** The first cell of a file: "LEX1". */
export const MAGIC = 0x3158454c;

/** The node with no way on, where a walk that fails ends up. */
export const DEAD_END = 0;

const HEADER_CELLS = 4;

/** How many bits are set. */
export function bitCount(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The node after a letter, given as its bit. */
export function follow(graph: Int32Array, node: number, bit: number): number {
  const head = graph[node] ?? 0;
  return head & bit ? (graph[node + 1 + bitCount(head & (bit - 1))] ?? DEAD_END) : DEAD_END;
}

/** A compiled word list. */
export class Lexicon implements WordList {
  readonly name: string;
  readonly graph: Int32Array;
  readonly root: number;

  constructor(name: string, graph: Int32Array, root: number) {
    this.name = name;
    this.graph = graph;
    this.root = root;
  }

  has(word: string): boolean {
    let node = this.root;
    for (let index = 0; index < word.length; index++) {
      const letter = word.charCodeAt(index) - 65;
      if (letter < 0 || letter > 25) return false;
      node = follow(this.graph, node, 1 << letter);
    }
    return ((this.graph[node] ?? 0) & WORD) !== 0;
  }
}

/** Opens what `compileLexicon` wrote, in place if it is aligned. Throws on anything else. */
export function readLexicon(bytes: Uint8Array): Lexicon {
  const aligned = bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes);
  const cells = new Int32Array(aligned.buffer, aligned.byteOffset, aligned.byteLength >> 2);
  const [magic, nameLength = 0, graphLength = 0, root = 0] = cells;
  if (magic !== MAGIC) throw new Error('This is not a compiled word list.');
  const graphAt = HEADER_CELLS + nameLength;
  if (cells.length !== graphAt + graphLength) throw new Error('The compiled word list is incomplete.');
  return new Lexicon(String.fromCharCode(...cells.subarray(HEADER_CELLS, graphAt)), cells.subarray(graphAt), root);
}

import { itemAt } from '../../lists.ts';
import { DEAD_END, MAGIC, OBSCURE, WITHHELD, WORD } from './lexicon.ts';

/** A word that fits on the board, in either case. */
export const PLAYABLE_WORD = /^[A-Za-z]{2,15}$/;

function inCapitals(words: Iterable<string>): string[] {
  return [...words].filter((word) => PLAYABLE_WORD.test(word)).map((word) => word.toUpperCase());
}

/**
 * A word list as the bytes that `readLexicon` opens. `withheld` words stay valid, but are never volunteered. The gentler
 * bots keep to the `everyday` words, if there are any.
 */
export function compileLexicon(
  name: string,
  words: Iterable<string>,
  withheld: Iterable<string>,
  everyday: Iterable<string> = [],
): Uint8Array {
  const sorted = [...new Set(inCapitals(words))].sort();
  const [rude, plain] = [new Set(inCapitals(withheld)), new Set(inCapitals(everyday))];
  const graph = [0];
  const nodes = new Map([['0', DEAD_END]]);

  /** The node for a run of words that share their first `depth` letters. Equal nodes are stored once. */
  function nodeFor(from: number, to: number, depth: number): number {
    let head = 0;
    let at = from;
    const first = sorted[from];
    if (first?.length === depth) {
      head = WORD | (rude.has(first) ? WITHHELD : 0) | (plain.size > 0 && !plain.has(first) ? OBSCURE : 0);
      at++;
    }
    const children: number[] = [];
    while (at < to) {
      const start = at;
      const code = itemAt(sorted, start).charCodeAt(depth);
      while (at < to && sorted[at]?.charCodeAt(depth) === code) at++;
      head |= 1 << (code - 65);
      children.push(nodeFor(start, at, depth + 1));
    }
    const key = [head, ...children].join();
    const known = nodes.get(key);
    if (known !== undefined) return known;
    const node = graph.length;
    nodes.set(key, node);
    graph.push(head, ...children);
    return node;
  }

  const root = nodeFor(0, sorted.length, 0);
  const nameUnits = name.split('').map((unit) => unit.charCodeAt(0));
  return new Uint8Array(Int32Array.from([MAGIC, name.length, graph.length, root].concat(nameUnits, graph)).buffer);
}

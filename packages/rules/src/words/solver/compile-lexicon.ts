import { SIZE } from '../board.ts';
import { LANGUAGES } from '../languages.ts';
import type { TileSet } from '../tile-set.ts';
import { bitCount, FLAG_BITS, MAGIC, OBSCURE, WITHHELD, WORD } from './lexicon.ts';
import { PackedWords } from './packed-words.ts';

function inCapitalTiles(set: TileSet, word: string): string {
  // Capitals would turn ß into SS in every language.
  const capitals = /[ßẞ]/.test(word)
    ? word
        .split(/[ßẞ]/)
        .map((part) => part.toUpperCase())
        .join('ß')
    : word.toUpperCase();
  return set.isCapitals(capitals) && !set.hasDigraphs ? capitals : set.tilesFor(capitals);
}

/** A word, in any case, as capital tiles; null unless it is 2 to 15 tiles of the set. */
export function playableWord(set: TileSet, word: string): string | null {
  const tiles = set.isCapitals(word) && !set.hasDigraphs ? word : inCapitalTiles(set, word);
  return tiles.length >= 2 && tiles.length <= SIZE && set.isCapitals(tiles) ? tiles : null;
}

function playableWords(set: TileSet, words: Iterable<string>): string[] {
  return Array.from(words, (word) => playableWord(set, word)).filter((word) => word !== null);
}

/**
 * A word list as the bytes that `readLexicon` opens. `withheld` words stay valid, but are never volunteered. The gentler
 * bots keep to the `everyday` words, if there are any.
 */
export function compileLexicon(
  set: TileSet,
  name: string,
  words: Iterable<string>,
  withheld: Iterable<string>,
  everyday: Iterable<string> = [],
): Uint8Array {
  const [rude, plain] = [new Set(playableWords(set, withheld)), new Set(playableWords(set, everyday))];
  function* flagged(): Generator<[string, number]> {
    for (const written of words) {
      const word = playableWord(set, written);
      if (word)
        yield [word, WORD | (rude.has(word) ? WITHHELD : 0) | (plain.size > 0 && !plain.has(word) ? OBSCURE : 0)];
    }
  }
  const packed = new PackedWords(set.letters, flagged());
  const graph = [0];
  const nodes = new Map([['0,', 0]]);

  /** The link to a run of words that share their first `depth` letters. Equal nodes are stored once. */
  function linkTo(from: number, to: number, depth: number): number {
    let flags = 0;
    let at = from;
    packed.sortRun(from, to, depth);
    while (at < to && packed.codeAt(at, depth) === 0) flags = packed.flagsAt(at++);
    let head = 0;
    const links: number[] = [];
    while (at < to) {
      const start = at;
      const code = packed.codeAt(start, depth);
      while (at < to && packed.codeAt(at, depth) === code) at++;
      const bit = 1 << (set.numbers[code] ?? 0);
      // Words are sorted by character code, and links by letter number.
      links.splice(bitCount(head & (bit - 1)), 0, linkTo(start, at, depth + 1));
      head |= bit;
    }
    const key = `${head},${links.length === 1 ? links[0] : links.join()}`;
    let node = nodes.get(key);
    if (node === undefined) {
      node = graph.length;
      nodes.set(key, node);
      graph.push(head, ...links);
    }
    return (node << FLAG_BITS) | flags;
  }

  const root = linkTo(0, packed.count, 0);
  const header = [MAGIC, LANGUAGES.indexOf(set.language), name.length, graph.length, root];
  const nameUnits = name.split('').map((unit) => unit.charCodeAt(0));
  return new Uint8Array(Int32Array.from(header.concat(nameUnits, graph)).buffer);
}

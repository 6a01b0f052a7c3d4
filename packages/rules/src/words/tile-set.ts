import { fromBrackets, joinDigraphs, spell } from './digraphs.ts';
import { LANGUAGE_FACTS, type Language } from './languages.ts';

/** The most letters in a set, so that any choice of them fits in a 32-bit number. */
export const MAX_LETTERS = 32;

/** Every tile's character code is below this. */
const CODES = 0x250;

/** A language's tiles. A letter's number is its place in `letters`. */
export class TileSet {
  readonly language: Language;
  /** The language's name in English. */
  readonly name: string;
  /** The capitals, in alphabetical order. */
  readonly letters: string;
  readonly vowels: string;
  /** A bit for each vowel's number. */
  readonly vowelBits: number;
  /** Every tile in the bag, sorted, with `?` for a blank. */
  readonly tiles: string;
  /** Each letter's points, by number. */
  readonly points: Int32Array;
  /** By character code: a letter's number, in either case, and otherwise -1. */
  readonly numbers = new Int8Array(CODES).fill(-1);
  /** By character code: a capital's points, and otherwise 0. */
  readonly values = new Int8Array(CODES);
  readonly hasDigraphs: boolean;
  private readonly spellings = new Map<string, string>();

  constructor(language: Language) {
    const { name, tiles, vowels, spells } = LANGUAGE_FACTS[language];
    const kinds = [...fromBrackets(tiles).matchAll(/(\d+)(\S)(\d+)/g)].map(([, count, letter = '', points]) => ({
      letter,
      count: Number(count),
      points: Number(points),
    }));
    this.language = language;
    this.name = name;
    this.vowels = vowels;
    this.letters = kinds.map(({ letter }) => letter).join('');
    this.vowelBits = [...vowels].reduce((bits, vowel) => bits | (1 << this.letters.indexOf(vowel)), 0);
    this.tiles = `??${kinds.map(({ letter, count }) => letter.repeat(count)).join('')}`;
    this.points = Int32Array.from(kinds, ({ points }) => points);
    this.hasDigraphs = spell(this.letters) !== this.letters;
    for (const [number, { letter, points }] of kinds.entries()) {
      this.numbers[letter.charCodeAt(0)] = this.numbers[letter.toLowerCase().charCodeAt(0)] = number;
      this.values[letter.charCodeAt(0)] = points;
    }
    for (const [played, written] of Object.entries(spells)) {
      // In this order, since ß is its own lower case and must not become two blanks.
      for (const letter of written) this.spellings.set(letter.toLowerCase(), played.toLowerCase()).set(letter, played);
    }
  }

  /** Whether a character is one of the letters, as a tile or as a blank. */
  has(letter: string): boolean {
    return letter.length === 1 && (this.numbers[letter.charCodeAt(0)] ?? -1) >= 0;
  }

  /** The first character that is neither a letter of the set nor one of `marks`. */
  strayIn(text: string, marks = ''): string | undefined {
    for (const letter of text) if (!this.has(letter) && !marks.includes(letter)) return letter;
    return undefined;
  }

  /** Whether text is nothing but capitals of the set. */
  isCapitals(text: string): boolean {
    for (let index = 0; index < text.length; index++) if (!this.values[text.charCodeAt(index)]) return false;
    return true;
  }

  /** Letters as the tiles that they are played with, in the same case: É is E in French. Others stay as they are. */
  fold(text: string): string {
    if (!/[^ -~]/.test(text)) return text;
    return text.normalize('NFC').replace(/[^ -~]/g, (letter) => this.spellings.get(letter) ?? letter);
  }

  /** A word as tiles: folded, and with the longest tile at each step. */
  tilesFor(word: string): string {
    const folded = this.fold(word);
    return this.hasDigraphs && /ch|ll|rr/i.test(folded) ? joinDigraphs(fromBrackets(folded)) : folded;
  }

  /** The sentence that refuses a letter. */
  lacks(letter: string): string {
    return `The ${this.name} set has no ${spell(letter === 'ß' ? letter : letter.toUpperCase())} tile.`;
  }
}

const sets = new Map<Language, TileSet>();

/** A language's tile set. A game that names no language is in English. */
export function tileSet(language: Language = 'en'): TileSet {
  const set = sets.get(language) ?? new TileSet(language);
  sets.set(language, set);
  return set;
}

/** The tile set of a game, from its state. */
export function tileSetOf({ options }: { readonly options: { readonly language?: Language | undefined } }): TileSet {
  return tileSet(options.language);
}

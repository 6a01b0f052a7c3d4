/** What every reader of typed text shares. */
import { fromBrackets, toBrackets } from '../digraphs.ts';
import type { TileSet } from '../tile-set.ts';

/** Text without what keyboards and word processors slip in: wide letters, odd spaces, invisible marks, `…` for dots. */
export function tidy(text: string): string {
  return text.normalize('NFKC').replace(/\p{Cf}/gu, '');
}

/** Tidy text with each bracketed tile as one character. In English, brackets are only ever punctuation. */
export function tidyTiles(set: TileSet, text: string): string {
  return set.language === 'en' ? tidy(text) : fromBrackets(tidy(text));
}

/** Letters with only their blanks in lower case. A word all in lower case, or a Capitalised one, holds none. */
export function readCase(letters: string): string {
  return /^\p{Lu}?\P{Lu}*$/u.test(letters) ? letters.toUpperCase() : letters;
}

/** Someone's text, short enough for a message. */
export function quoted(text: string): string {
  const shown = toBrackets(text)
    .replace(/\p{Cc}+/gu, ' ')
    .trim();
  return `"${shown.length > 30 ? `${shown.slice(0, 30)}…` : shown}"`;
}

import { accept, type Result, refuse } from '../../result.ts';
import { PLAYABLE_WORD } from './compile-lexicon.ts';

const COMMENT = /^(#|\/\/|;|--|%)/;
const COLUMN_HEADING = /^words?$/i;

/** A line's first field, after any row number, without quotes or the marks that lists put on new words. */
const ENTRY = /^(?:\d+[.)]?[\s,;]+)?["']?([^\s,;:|"]*?)['#+*$]*(?:["\s,;:|]+(.*))?$/;

interface Entry {
  readonly word: string;
  readonly rest: string;
}

/** Whether a line at the top is a title or a heading: it is unlike the list below it. */
function isHeading({ word, rest }: Entry, below: readonly Entry[]): boolean {
  const [next] = below;
  if (!next) return false;
  const inCapitals = (text: string): boolean => text === text.toUpperCase();
  const isCapitalised = (text: string): boolean => /^[A-Z][a-z]/.test(text);
  if (rest && below.every((entry) => !entry.rest)) return true;
  if (rest && isCapitalised(word) && !below.some((entry) => isCapitalised(entry.word))) return true;
  const outOfOrder = word.toUpperCase() > next.word.toUpperCase();
  return outOfOrder && (COLUMN_HEADING.test(word) || (!!rest && !inCapitals(word) && inCapitals(next.word)));
}

/** The words of 2 to 15 letters in a list with one a line, in capitals. Comments, titles and definitions are left out. */
export function parseWordList(text: string): Result<string[]> {
  const entries = text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => !COMMENT.test(line))
    .map((line) => ENTRY.exec(line) ?? [])
    .map(([, word = '', rest = '']) => ({ word, rest }))
    .filter(({ word }) => PLAYABLE_WORD.test(word));
  // A title and a row of headings can take a few lines; the last of them is the one that stands out.
  const first = entries.slice(0, 3).findLastIndex((entry, index) => isHeading(entry, entries.slice(index + 1))) + 1;
  const words = new Set(entries.slice(first).map(({ word }) => word.toUpperCase()));
  if (words.size > 0) return accept([...words]);
  return refuse('invalid', 'The word list has no words of 2 to 15 letters from A to Z. Put one word on each line.');
}

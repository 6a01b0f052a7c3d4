import { accept, type Result, refuse } from '../../result.ts';
import { PLAYABLE_WORD } from './compile-lexicon.ts';

const COMMENT = /^(#|\/\/|;|--|%)/;
const UNDERLINE = /^[-=_*]{3,}$/;
const COLUMN_HEADING = /^words?$/i;

/** A title and a row of headings can take this many lines. */
const HEADING_LINES = 3;

/** A line's first field, after any row number, without quotes or the marks that lists put on new words; then the rest. */
const ENTRY = /^(?:\d+[.)]?[\s,;]+)?["']?([^\s,;:|"]*?)['#+*$]*(?:["\s,;:|]+(.*))?$/;

interface Entry {
  readonly word: string;
  readonly rest: string;
}

function isCapitalised({ word }: Entry): boolean {
  return /^[A-Z][a-z]/.test(word);
}

/** Whether a line at the top is a title or a heading, which is unlike the list below it. */
function isHeading(entry: Entry, below: readonly Entry[]): boolean {
  const [next] = below;
  if (!next) return false;
  const outOfOrder = entry.word.toUpperCase() > next.word.toUpperCase();
  if (COLUMN_HEADING.test(entry.word) && outOfOrder) return true;
  if (entry.rest === '' || COMMENT.test(entry.rest)) return false;
  return (outOfOrder && below.every(({ rest }) => !rest)) || (isCapitalised(entry) && !below.some(isCapitalised));
}

function entryLines(text: string): string[] {
  const lines = text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((_, index, all) => index > 0 || !UNDERLINE.test(all[1] ?? ''))
    .filter((line) => line && !COMMENT.test(line));
  return lines.length === 1 ? lines.flatMap((line) => line.split(/[\s,;[\]]+/)) : lines;
}

/** The words of 2 to 15 letters in a list, in capitals. Comments, titles and definitions are left out. */
export function parseWordList(text: string): Result<string[]> {
  const entries = entryLines(text)
    .map((line) => ENTRY.exec(line) ?? [])
    .map(([, word = '', rest = '']) => ({ word, rest }))
    .filter(({ word }) => PLAYABLE_WORD.test(word));
  const heading = entries
    .slice(0, HEADING_LINES)
    .findLastIndex((entry, index) => isHeading(entry, entries.slice(index + 1)));
  const words = new Set(entries.slice(heading + 1).map(({ word }) => word.toUpperCase()));
  if (words.size > 0) return accept([...words]);
  return refuse('invalid', 'The word list has no words of 2 to 15 letters from A to Z. Put one word on each line.');
}

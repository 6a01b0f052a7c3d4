import { accept, type Result, refuse } from '../../result.ts';
import { quoted } from '../entry/typed-text.ts';
import type { TileSet } from '../tile-set.ts';
import { playableWord } from './compile-lexicon.ts';

const COMMENT = /^(#|\/\/|;|--|%)/;
const UNDERLINE = /^[-=_*]{3,}$/;
const COLUMN_HEADING = /^(words?|palabras?|mots?|wort|wörter|woord(en)?|słow[oa])$/i;

/** A title and a row of headings can take this many lines. */
const HEADING_LINES = 3;

/** A line's first field, after any row number, without quotes or the marks that lists put on new words; then the rest. */
const ENTRY = /^(?:\d+[.)]?[\s,;]+)?["']?([^\s,;:|"]*?)['#+*$]*(?:["\s,;:|]+(.*))?$/;

/** A spelling checker's dictionary follows a word with a slash, and flags for the endings that it takes. */
const FLAGGED = /^([^\s/]+)\/\S*/;

interface Line {
  readonly number: number;
  readonly text: string;
}

interface Entry extends Line {
  readonly word: string;
  /** Null if the word can't be played. */
  readonly tiles: string | null;
  readonly rest: string;
}

function isCapitalised({ word }: Entry): boolean {
  return /^\p{Lu}\p{Ll}/u.test(word);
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

/** The lines that might hold a word. A list that is all on one line is split into its words. */
function entryLines(whole: string): Line[] {
  const lines = whole
    .split(/\r\n|\r|\n/)
    .map((text, index) => ({ number: index + 1, text: text.trim() }))
    .filter(({ text }) => text)
    .filter((_, index, all) => index > 0 || !UNDERLINE.test(all[1]?.text ?? ''))
    .filter(({ text }) => !COMMENT.test(text));
  const [only] = lines;
  const entries = only && lines.length === 1 ? only.text.split(/[\s,;[\]]+/).map((text) => ({ ...only, text })) : lines;
  return entries.filter(({ text }) => /\p{L}/u.test(text));
}

function readEntry(set: TileSet, { number, text }: Line): Entry {
  const [, word = '', rest = ''] = ENTRY.exec(text.replace(FLAGGED, '$1')) ?? [];
  return { number, text, word, tiles: playableWord(set, word), rest };
}

/** One warning for all the lines of a kind, which names the first. */
function warningOf(lines: readonly Line[], fate: string): string[] {
  const [first] = lines;
  const others = lines.length > 1 ? ` The same goes for ${lines.length - 1} more.` : '';
  return first ? [`Line ${first.number}: ${quoted(first.text)} ${fate}.${others}`] : [];
}

/** The words of 2 to 15 tiles in a list, in capitals. It warns of whatever it leaves out, but for comments and definitions. */
export function parseWordList(set: TileSet, text: string, warn?: (warning: string) => void): Result<string[]> {
  const entries = entryLines(text).map((line) => readEntry(set, line));
  const playable = entries.filter(({ tiles }) => tiles);
  const heading = playable
    .slice(0, HEADING_LINES)
    .findLastIndex((entry, index) => isHeading(entry, playable.slice(index + 1)));
  const [titles, kept] = [playable.slice(0, heading + 1), playable.slice(heading + 1)];
  const letters = `2 to 15 ${set.language === 'en' ? 'letters from A to Z' : `tiles of the ${set.name} set`}`;
  if (kept.length === 0)
    return refuse('invalid', `The word list has no words of ${letters}. Put one word on each line.`);
  const unplayable = entries.filter(({ tiles }) => !tiles);
  const flagged = kept.filter((entry) => FLAGGED.test(entry.text));
  const warnings = [
    warningOf(titles, 'was taken for a title'),
    warningOf(unplayable, `was left out, since a word is ${letters}`),
    warningOf(flagged, 'counts only as far as the slash: plurals and other forms need lines of their own'),
  ];
  for (const warning of warnings.flat()) warn?.(warning);
  return accept([...new Set(kept.map(({ tiles }) => tiles ?? ''))]);
}

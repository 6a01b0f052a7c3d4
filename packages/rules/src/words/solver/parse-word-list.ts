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

/** A text's lines that are not empty. A list can have millions, so they are never all held at once. */
function* linesOf(whole: string): Generator<Line> {
  let number = 0;
  for (const [line] of whole.matchAll(/[^\r\n]*(?:\r\n|\r|\n|$)/g)) {
    const text = line.trim();
    number++;
    if (text) yield { number, text };
  }
}

function* uncommentedLines(whole: string): Generator<Line> {
  const [first, second] = linesOf(whole);
  const title = UNDERLINE.test(second?.text ?? '') ? first?.number : undefined;
  for (const line of linesOf(whole)) if (line.number !== title && !COMMENT.test(line.text)) yield line;
}

/** The lines that might hold a word. A list that is all on one line is split into its words. */
function entryLines(whole: string): Iterable<Line> {
  const [only, second] = uncommentedLines(whole);
  return only && !second ? only.text.split(/[\s,;[\]]+/).map((text) => ({ ...only, text })) : uncommentedLines(whole);
}

function readEntry(set: TileSet, { number, text }: Line): Entry {
  const bare = playableWord(set, text);
  if (bare) return { number, text, word: text, tiles: bare, rest: '' };
  const [, word = '', rest = ''] = ENTRY.exec(text.replace(FLAGGED, '$1')) ?? [];
  return { number, text, word, tiles: playableWord(set, word), rest };
}

/** The lines of one kind, which share a warning that names the first. */
class Tally {
  #first: Line | undefined;
  #count = 0;

  add(line: Line): void {
    this.#first ??= line;
    this.#count++;
  }

  warning(fate: string): string[] {
    const others = this.#count > 1 ? ` The same goes for ${this.#count - 1} more.` : '';
    return this.#first ? [`Line ${this.#first.number}: ${quoted(this.#first.text)} ${fate}.${others}`] : [];
  }
}

/** How many of the playable entries at the top are titles or headings. */
function headingCount(set: TileSet, text: string): number {
  // Below the top, one example of each thing that `isHeading` looks for stands for them all.
  const sample: Entry[] = [];
  let [hasRest, hasCapital] = [false, false];
  for (const line of entryLines(text)) {
    const entry = readEntry(set, line);
    if (!entry.tiles) continue;
    if (sample.length <= HEADING_LINES) sample.push(entry);
    else if (!sample.slice(0, HEADING_LINES).some(({ rest }) => rest) || (hasRest && hasCapital)) break;
    else if ((entry.rest && !hasRest) || (isCapitalised(entry) && !hasCapital)) {
      sample.push(entry);
      hasRest ||= entry.rest !== '';
      hasCapital ||= isCapitalised(entry);
    }
  }
  return sample.slice(0, HEADING_LINES).findLastIndex((entry, index) => isHeading(entry, sample.slice(index + 1))) + 1;
}

type Warn = (warning: string) => void;

function wordRule(set: TileSet): string {
  return `2 to 15 ${set.language === 'en' ? 'letters from A to Z' : `tiles of the ${set.name} set`}`;
}

function* wordsIn(set: TileSet, text: string, warn?: Warn): Generator<string> {
  const [titles, unplayable, flagged] = [new Tally(), new Tally(), new Tally()];
  let headings = headingCount(set, text);
  for (const line of entryLines(text)) {
    const { tiles } = readEntry(set, line);
    if (!tiles) {
      if (/\p{L}/u.test(line.text)) unplayable.add(line);
    } else if (headings-- > 0) titles.add(line);
    else {
      if (FLAGGED.test(line.text)) flagged.add(line);
      yield tiles;
    }
  }
  const warnings = [
    titles.warning('was taken for a title'),
    unplayable.warning(`was left out, since a word is ${wordRule(set)}`),
    flagged.warning('counts only as far as the slash: plurals and other forms need lines of their own'),
  ];
  for (const warning of warnings.flat()) warn?.(warning);
}

/** A list's words as `parseWordList` finds them, but one at a time and with any repeats. The warnings follow the last. */
export function streamWordList(set: TileSet, text: string, warn?: Warn): Result<Iterable<string>> {
  if (!wordsIn(set, text).next().done) return accept(wordsIn(set, text, warn));
  return refuse('invalid', `The word list has no words of ${wordRule(set)}. Put one word on each line.`);
}

/** The words of 2 to 15 tiles in a list, in capitals. It warns of whatever it leaves out, but for comments and definitions. */
export function parseWordList(set: TileSet, text: string, warn?: Warn): Result<string[]> {
  const words = streamWordList(set, text, warn);
  return words.ok ? accept([...new Set(words.value)]) : words;
}

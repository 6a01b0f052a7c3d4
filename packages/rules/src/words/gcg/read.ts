/** Reads GCG. No word is looked up, since files come from other lexicons and record phonies. Scores are worked out afresh. */

import * as v from 'valibot';
import type { Imported, RecordNote } from '../../game.ts';
import { MAX_NAME_LENGTH, nameSchema } from '../../plain-text.ts';
import { accept, type Result, refuse } from '../../result.ts';
import { bracketed } from '../brackets.ts';
import type { Language } from '../languages.ts';
import { MAX_SEATS } from '../schemas.ts';
import type { WordsState } from '../state.ts';
import { languageOfGcg } from './language.ts';
import { type Line, parseLines } from './lines.ts';
import { readProse } from './notes.ts';
import { Reading } from './reading.ts';

const MAX_LINES = 5000;

/** Whether text looks like a GCG file. */
export function isGcg(text: string): boolean {
  return /^[ \t\ufeff]*(#player[1-4][ \t]|>[^\s:]+:[ \t])/im.test(text);
}

/** Each nick's name, in seat order. A file without `#player` lines has its nicks for names. */
function readPlayers(lines: readonly Line[]): Map<string, string> {
  const declared = lines
    .filter((line) => line.kind === 'pragma')
    .filter(({ name, value }) => /^player\d$/.test(name) && value);
  const entries =
    declared.length > 0
      ? declared.toSorted((a, b) => (a.name < b.name ? -1 : 1)).map(({ value }) => value.split(' '))
      : lines.flatMap((line) => (line.kind === 'event' ? [[line.nick]] : []));
  return new Map(
    entries.map(([nick = '', ...full]) => {
      const name = v.safeParse(nameSchema, [...(full.join(' ') || nick)].slice(0, MAX_NAME_LENGTH).join(''));
      return [nick, name.success ? name.output : 'Player'];
    }),
  );
}

/** A GCG file's game, with its last position at one character a tile. `assumed` is for a file with no sign of its language. */
export function readGcg(text: string, assumed: Language = 'en'): Result<Imported & { readonly state: WordsState }> {
  const parsed = parseLines(text);
  if (!parsed.ok) return parsed;
  const { lines, warnings: unread } = parsed.value;
  if (lines.length + unread.length > MAX_LINES)
    return refuse('invalid', `A GCG file can have at most ${MAX_LINES} lines.`);
  const names = readPlayers(lines);
  if (names.size < 1 || names.size > MAX_SEATS) {
    return refuse('invalid', `This GCG file has ${names.size} players, and Words has 1 to ${MAX_SEATS}.`);
  }
  const reading = new Reading([...names.keys()], lines, languageOfGcg(text) ?? assumed);
  const notes: RecordNote[] = [];
  for (const line of lines) {
    const fault = line.kind === 'event' ? reading.readEvent(line) : reading.readPragma(line);
    if (fault) return refuse('invalid', `Line ${line.number}: ${fault}`);
    const note = line.kind === 'pragma' && readProse(line, [...names.keys()], reading.events.length);
    if (note) notes.push(note);
  }
  reading.finish();
  const { state } = reading;
  const events = bracketed(reading.events);
  const warnings = [...unread, ...reading.warnings].sort((a, b) => a.line - b.line);
  const players = [...names.values()].map((name) => ({ name, bot: null, options: {} }));
  const record = { game: 'words', options: state.options, players, events, ...(notes.length > 0 && { notes }) };
  return accept({ record, warnings, state });
}

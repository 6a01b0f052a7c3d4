/** GCG, line by line: what each line says, before any rule is applied to it. */

import type { Imported } from '../../game.ts';
import { accept, type Result, refuse } from '../../result.ts';
import { fromBrackets } from '../digraphs.ts';
import { asRackTiles, HIDDEN, sortTiles } from '../tiles.ts';

/** What an event line records. */
export type Action =
  | { readonly type: 'play'; readonly at: string; readonly word: string }
  | { readonly type: 'exchange' | 'out' | 'rack'; readonly tiles: string }
  | { readonly type: 'pass' | 'withdraw' | 'challenge' | 'time' };

/** A line that begins with `>`. */
export interface EventLine {
  readonly kind: 'event';
  readonly number: number;
  readonly nick: string;
  /** Null if the line gives none. */
  readonly rack: string | null;
  readonly action: Action;
  readonly points: number;
  readonly total: number;
  /** The text of the notes that follow it. */
  readonly notes: string[];
}

/** A line that begins with `#`. */
export interface PragmaLine {
  readonly kind: 'pragma';
  readonly number: number;
  readonly name: string;
  readonly value: string;
  /** Its text as written, and then each line that it runs on over. */
  readonly prose: string[];
}

/** A line that means something. */
export type Line = EventLine | PragmaLine;

/** A line at which a file is in doubt. */
export type Warning = Imported['warnings'][number];

/** What Quackle writes in place of a rack that is empty, or that it doesn't know. */
export const NO_RACK = /^(_|UNKNOWN)$/;

/** The pragmas whose text may run on over later lines. */
const PROSE = /^(note|title|description)$/;

/** Macondo's pragma for a further line of a note. */
export const RUNS_ON = '-';

/** The pragmas that mean something after the first move, and so end a note. */
const IN_PLAY = /^(rack\d|resigned)$/;

const FIXED_ACTIONS = new Map<string, Action>([
  ['-', { type: 'pass' }],
  ['--', { type: 'withdraw' }],
  ['(challenge)', { type: 'challenge' }],
  ['(time)', { type: 'time' }],
]);

/** A rack as a file writes it; null if it is not one. */
export function parseRack(text: string): string | null {
  const tiles = fromBrackets(text.normalize('NFC'));
  return /^[\p{L}?]{1,7}$/u.test(tiles) ? sortTiles(asRackTiles(tiles)) : null;
}

function parseAction([first = '', second]: readonly string[], isLoss: boolean): Action | null {
  const fixed = FIXED_ACTIONS.get(first.toLowerCase());
  if (fixed) return fixed;
  if (/^-[1-7]$/.test(first)) return { type: 'exchange', tiles: HIDDEN.repeat(Number(first.slice(1))) };
  const exchanged = first.startsWith('-') ? parseRack(first.slice(1)) : null;
  if (exchanged) return { type: 'exchange', tiles: exchanged };
  if (/^\([\p{Lu}?]{1,21}\)$/u.test(first))
    return { type: isLoss ? 'rack' : 'out', tiles: sortTiles(first.slice(1, -1)) };
  const isPlay = second !== undefined && /^(\d\d?[a-z]|[a-z]\d\d?)$/i.test(first) && /^[\p{L}.()]{1,30}$/u.test(second);
  return isPlay ? { type: 'play', at: first, word: second.replace(/[()]/g, '') } : null;
}

function parseEvent(text: string, number: number): EventLine | null {
  const colon = text.indexOf(':');
  const tokens = fromBrackets(text.slice(colon + 1).normalize('NFC'))
    .replace(/[\u2212\u2013]/g, '-')
    .trim()
    .split(/\s+/);
  const pointsAt = tokens.findLastIndex(
    (token, index) => /^(\+-?|-)\d{1,6}$/.test(token) && /^-?\d{1,6}$/.test(tokens[index + 1] ?? ''),
  );
  if (colon < 2 || pointsAt < 1) return null;
  const [points = '', total = ''] = tokens.slice(pointsAt);
  const [first = ''] = tokens;
  const rack = NO_RACK.test(first) ? null : parseRack(first);
  const action = parseAction(tokens.slice(rack || NO_RACK.test(first) ? 1 : 0, pointsAt), points.includes('-'));
  const nick = text.slice(1, colon).trim();
  return (
    action && {
      kind: 'event',
      number,
      nick,
      rack,
      action,
      points: Number(points.replace('+', '')),
      total: Number(total),
      notes: [],
    }
  );
}

function parsePragma(text: string, number: number): PragmaLine {
  const [name = '', ...value] = text.slice(1).split(/\s+/);
  return {
    kind: 'pragma',
    number,
    name: name.toLowerCase(),
    value: value.join(' '),
    prose: [text.slice(name.length + 1).trim()],
  };
}

/** Whether a line of a note might be a move that was mistyped, or that lost its `>`. */
export function resemblesMove(text: string): boolean {
  return /^>[^:]*:.*\d/.test(text) || /\s[+-]\d+\s+-?\d+$/.test(text);
}

/** A file's events and pragmas. A note runs on until the next of those, whatever its lines begin with. */
export function parseLines(text: string): Result<{ lines: Line[]; warnings: Warning[] }> {
  const lines: Line[] = [];
  const warnings: Warning[] = [];
  const nicks = new Set<string>();
  let lastEvent: EventLine | null = null;
  /** The lines so far of the note that is running on, if one is. */
  let prose: string[] | null = null;
  for (const [index, raw] of text.split(/\r\n|\r|\n/).entries()) {
    const [line, number] = [raw.trim(), index + 1];
    const event = line.startsWith('>') ? parseEvent(line, number) : null;
    const pragma = line.startsWith('#') ? parsePragma(line, number) : null;
    if (line === '') {
      prose?.push('');
    } else if (pragma?.name === RUNS_ON) {
      prose ??= [];
      prose.push(...pragma.prose);
    } else if (event && (!prose || nicks.size === 0 || nicks.has(event.nick))) {
      lines.push(event);
      [lastEvent, prose] = [event, null];
    } else if (pragma && (!prose || !lastEvent || pragma.name === 'note' || IN_PLAY.test(pragma.name))) {
      lines.push(pragma);
      if (/^player\d$/.test(pragma.name)) nicks.add(pragma.value.split(' ')[0] ?? '');
      if (pragma.name === 'note') lastEvent?.notes.push(pragma.value);
      if (PROSE.test(pragma.name)) prose = pragma.prose;
      else if (!lastEvent) prose = null;
    } else if (prose) {
      prose.push(line);
      if (resemblesMove(line))
        warnings.push({ line: number, message: "This is not a player's move, so it was read as part of a note." });
    } else if (/^>[^:]*:/.test(line)) {
      return refuse('invalid', `Line ${number} is not a GCG move. One looks like ">ann: HOOPTZZ 8H PHOTO +22 22".`);
    } else {
      warnings.push({ line: number, message: 'This is neither a move nor a # line, so it was left out.' });
    }
  }
  return accept({ lines, warnings });
}

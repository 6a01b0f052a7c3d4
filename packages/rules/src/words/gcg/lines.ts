/** GCG, line by line: what each line says, before any rule is applied to it. */
import { accept, type Result, refuse } from '../../result.ts';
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
}

/** A line that begins with `#`. */
export interface PragmaLine {
  readonly kind: 'pragma';
  readonly number: number;
  readonly name: string;
  readonly value: string;
}

const FIXED_ACTIONS = new Map<string, Action>([
  ['-', { type: 'pass' }],
  ['--', { type: 'withdraw' }],
  ['(challenge)', { type: 'challenge' }],
  ['(time)', { type: 'time' }],
]);

/** A rack as a file writes it; null if it is not one. */
export function parseRack(text: string): string | null {
  return /^[a-z?]{1,7}$/i.test(text) ? sortTiles(asRackTiles(text)) : null;
}

function parseAction([first = '', second]: readonly string[], isLoss: boolean): Action | null {
  const fixed = FIXED_ACTIONS.get(first.toLowerCase());
  if (fixed) return fixed;
  if (/^-[1-7]$/.test(first)) return { type: 'exchange', tiles: HIDDEN.repeat(Number(first.slice(1))) };
  const exchanged = first.startsWith('-') ? parseRack(first.slice(1)) : null;
  if (exchanged) return { type: 'exchange', tiles: exchanged };
  if (/^\([A-Z?]{1,21}\)$/.test(first)) return { type: isLoss ? 'rack' : 'out', tiles: sortTiles(first.slice(1, -1)) };
  const isPlay = second !== undefined && /^(\d\d?[a-z]|[a-z]\d\d?)$/i.test(first) && /^[a-z.()]{1,30}$/i.test(second);
  return isPlay ? { type: 'play', at: first, word: second.replace(/[()]/g, '') } : null;
}

function parseEvent(text: string, number: number): EventLine | null {
  const colon = text.indexOf(':');
  const tokens = text
    .slice(colon + 1)
    .replace(/[\u2212\u2013]/g, '-')
    .trim()
    .split(/\s+/);
  const pointsAt = tokens.findLastIndex(
    (token, index) => /^(\+-?|-)\d{1,6}$/.test(token) && /^-?\d{1,6}$/.test(tokens[index + 1] ?? ''),
  );
  if (colon < 2 || pointsAt < 1) return null;
  const [points = '', total = ''] = tokens.slice(pointsAt);
  const rack = parseRack(tokens[0] ?? '');
  const action = parseAction(tokens.slice(rack ? 1 : 0, pointsAt), points.includes('-'));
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
    }
  );
}

/** A file's events and pragmas. Any other line is blank, or carries a note on. */
export function parseLines(text: string): Result<(EventLine | PragmaLine)[]> {
  const lines: (EventLine | PragmaLine)[] = [];
  for (const [index, raw] of text.split(/\r\n|\r|\n/).entries()) {
    const line = raw.trim();
    const number = index + 1;
    if (line.startsWith('#')) {
      const [name = '', ...value] = line.slice(1).split(/\s+/);
      lines.push({ kind: 'pragma', number, name: name.toLowerCase(), value: value.join(' ') });
    } else if (/^>[^:]*:/.test(line)) {
      const event = parseEvent(line, number);
      if (!event)
        return refuse('invalid', `Line ${number} is not a GCG move. One looks like ">ann: HOOPTZZ 8H PHOTO +22 22".`);
      lines.push(event);
    }
  }
  return accept(lines);
}

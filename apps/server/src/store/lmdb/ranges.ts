/** Reads ranges of keys a page at a time, with no cursor left open between calls. */
import type { Database, RangeOptions } from 'lmdb';

/** Entries' records, by room and `seq`. */
export type Logs = Database<Buffer, [code: string, seq: number]>;

/** Saved games' records, by id. */
export type Games = Database<Buffer, string>;

/** The fields of rooms' books. */
export type Books = Database<string, [code: string, field: string]>;

/** The range of a room's book. Fields are ASCII. */
export function wholeBook(code: string): RangeOptions {
  return { start: [code, ''], end: [code, '\u00ff'] };
}

/** The range of a room's entries. */
export function wholeLog(code: string): RangeOptions {
  return { start: [code, 0], end: [code, Number.MAX_SAFE_INTEGER] };
}

/** The record of a room's newest entry. */
export function lastEntry(logs: Logs, code: string): Buffer | undefined {
  const [last] = logs.getRange({ start: [code, Number.MAX_SAFE_INTEGER], end: [code, 0], reverse: true, limit: 1 });
  return last?.value;
}

/** Up to `limit` codes, going down from `code` or from the top. Each costs one seek, however long its log is. */
export function roomsBefore(logs: Logs, code: string | undefined, limit: number): string[] {
  const codes: string[] = [];
  while (codes.length < limit) {
    const from = codes.at(-1) ?? code;
    const [key] = logs.getKeys({ ...(from !== undefined && { start: [from, 0] }), reverse: true, limit: 1 });
    if (key === undefined) break;
    codes.push(key[0]);
  }
  return codes;
}

/** Up to `limit` keys, going up from `id` or from the bottom. */
export function keysAfter(table: Database<unknown, string>, id: string | undefined, limit: number): string[] {
  return [...table.getKeys({ ...(id !== undefined && { start: id, exclusiveStart: true }), limit })];
}

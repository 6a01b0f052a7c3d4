/** A store as backups see it: everything in it, with the times of writing. */
import type { StoredEntry } from './store.ts';

/** A room's whole log, and its book. */
export interface ArchivedRoom {
  readonly code: string;
  readonly entries: readonly (StoredEntry & { readonly at: number })[];
  /** The fields of its book, if it has any. */
  readonly book?: Readonly<Record<string, string>>;
  /** Its time in the due index, if it has one. */
  readonly dueAt?: number;
}

/** One of the store's items. `expiresAt` is in ms since the epoch. */
export interface ArchivedItem {
  readonly key: string;
  readonly value: string;
  readonly expiresAt: number | null;
}

/** A saved game. */
export interface ArchivedGame {
  readonly id: string;
  readonly at: number;
  readonly body: string;
}

/** The last heartbeat, and the downtime until then. Play time stood at their difference. */
export interface ArchivedClock {
  readonly at: number;
  readonly downtime: number;
}

/** What both stores offer to backups. Each room is read and written whole or not at all. */
export interface Archive {
  readonly description: string;
  clock(): Promise<ArchivedClock>;
  /** Every room's code, once each. */
  codes(): AsyncIterable<string>;
  /** Every saved game's id, once each. */
  gameIds(): AsyncIterable<string>;
  items(): AsyncIterable<ArchivedItem>;
  room(code: string): Promise<ArchivedRoom | null>;
  game(id: string): Promise<ArchivedGame | null>;

  /** Records a heartbeat now, and sets the total downtime so that play time has the given value, with no room lagging. */
  setPlayTime(playTime: number): Promise<void>;
  /** Overwrites any item with the same key. */
  putItem(item: ArchivedItem): Promise<void>;
  /** False, with no log or book changed, if the code is taken. */
  addRoom(room: ArchivedRoom): Promise<boolean>;
  /** False, with nothing changed, if the id is taken. */
  addGame(game: ArchivedGame): Promise<boolean>;
  close(): Promise<void>;
}

/** A room as an archive gives it: null without entries, and with no `book` or `dueAt` unless it has one. */
export function archivedRoom(
  code: string,
  entries: ArchivedRoom['entries'],
  fields: readonly (readonly [string, string])[],
  dueAt: number | undefined,
): ArchivedRoom | null {
  if (entries.length === 0) return null;
  return {
    code,
    entries,
    ...(fields.length > 0 && { book: Object.fromEntries(fields) }),
    ...(dueAt !== undefined && { dueAt }),
  };
}

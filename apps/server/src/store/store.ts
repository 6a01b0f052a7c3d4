/** The contract that every store keeps. To a store, entries, saved games and presence are opaque text. */

/** The layout of what the stores write. Each records it, and refuses data from a newer one. */
export const STORE_FORMAT = 2;

/**
 * An entry's place in a log. Both fields are compared, because after a rollback the same `seq` can hold another entry.
 */
export interface EntryId {
  /** Counts the room's entries from 1. */
  readonly seq: number;
  /** A random whole number from 1 to 2^31, chosen by the writer. */
  readonly nonce: number;
}

/** One entry of a room's log. */
export interface StoredEntry extends EntryId {
  readonly body: string;
}

/** What else happens, atomically, with an append. */
export interface AppendEffects {
  /** Drops the entries before this `seq`. */
  readonly keepFrom?: number;
  /** Saves a game, overwrites it, or with a null body removes it. Its id begins with the room's tag. */
  readonly save?: { readonly id: string; readonly body: string | null };
  /** Sets fields of the room's book, or with null removes them. */
  readonly book?: Readonly<Record<string, string | null>>;
}

/** Hints of what other nodes did in a room. They can be lost, and can echo this node's own writes: the log is the truth. */
export interface RoomFollower {
  /** `entry` was appended directly after the entry whose nonce is `previousNonce`. */
  onEntry(entry: StoredEntry, previousNonce: number): void;
  /** Another node's presence record changed. */
  onPresence(): void;
  /** Hints may have been missed, as after a reconnection, or another node deleted the room. */
  onGap(): void;
}

/** How long things are kept after they were last written. */
export interface Retention {
  readonly roomsIdleMs: number;
  /** For a room with anything in its book. */
  readonly roomsWithBookIdleMs: number;
  /** Null keeps saved games for good. */
  readonly gamesOlderMs: number | null;
}

/** A number of rooms and of saved games. */
export interface Counts {
  readonly rooms: number;
  readonly games: number;
}

/** The store did not answer, or could not write. A write that fails this way may still have happened. */
export class StoreUnavailable extends Error {}

/** The store cannot be opened. The message is one line that tells the operator why. */
export class StoreRefused extends Error {}

/** A room whose time has come. `stamp` is its latest mark's. */
export interface DueRoom {
  readonly code: string;
  readonly stamp: string;
}

/** When rooms that nobody is in must be woken, in play time. It holds one time for each room, which may be too early but never too late. */
export interface DueIndex {
  /** Makes a room due no later than `at`, and replaces its stamp. */
  mark(code: string, at: number, stamp: string): Promise<void>;
  /** Gives up to `limit` rooms that are due by `now`, and puts them off until `leaseEnd`, so that no other node takes them too. */
  take(now: number, leaseEnd: number, limit: number): Promise<DueRoom[]>;
  /** Sets a taken room's next time, or with null takes it off, unless it has been marked again since. */
  settle(room: DueRoom, next: number | null): Promise<void>;
}

/** Small pieces of text that belong to no room, by a key of up to 100 ASCII characters. */
export interface Items {
  get(key: string): Promise<string | null>;
  /**
   * Sets a value, or with null removes it, if the present one is `expected` (null: if there is none). Says whether it
   * did. With `ttlMs` it expires.
   */
  swap(key: string, expected: string | null, value: string | null, ttlMs?: number): Promise<boolean>;
}

/** Durable room logs and saved games. Every promise settles within seconds; failures are `StoreUnavailable`. */
export interface Store {
  /** A description for logs, with no password in it. */
  readonly description: string;
  readonly due: DueIndex;
  readonly items: Items;

  /**
   * Appends `entry` if the log still ends at `after` (null: if the room does not exist), and resolves once it is
   * durable. False means a conflict, and that nothing was changed.
   */
  append(code: string, after: EntryId | null, entry: StoredEntry, effects?: AppendEffects): Promise<boolean>;
  /** Up to `limit` kept entries from `fromSeq` on, in order; none for an unknown room. It never shows one that is not yet durable. */
  read(code: string, fromSeq: number, limit?: number): Promise<StoredEntry[]>;
  /** Resolves once hints are flowing, with a function that stops them. A room can be followed again at once. */
  follow(code: string, follower: RoomFollower): Promise<() => void>;
  savedGame(id: string): Promise<string | null>;
  /** Some fields of a room's book: text that is kept beside its log, never trimmed, and removed with the room. */
  readBook(code: string, fields: readonly string[]): Promise<(string | null)[]>;

  /** Removes a room's log and book, and says whether there was one. Its saved games stay. Other nodes' followers get `onGap`. */
  deleteRoom(code: string): Promise<boolean>;
  /** Removes a saved game, and says whether there was one. */
  deleteGame(id: string): Promise<boolean>;
  /**
   * Removes what has not been written to for too long, and counts it. It works in small batches, so it can take longer
   * than other calls, and any node may call it at any time. What is written to meanwhile stays.
   */
  expire(retention: Retention): Promise<Counts>;

  /**
   * Sets this node's presence record for a room (null removes it), which expires after `ttlMs`, and returns the other
   * nodes' live records. Followers get `onPresence` only if the record differs from the one before.
   */
  announce(code: string, record: string | null, ttlMs: number): Promise<string[]>;

  /**
   * Records that the service is up. Returns the store's clock, in ms since the epoch, and the total of all gaps longer
   * than `gapMs` that there have ever been between heartbeats, from any node: the time that the service has been down.
   */
  heartbeat(gapMs: number): Promise<{ readonly now: number; readonly downtime: number }>;

  close(): Promise<void>;
}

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
  /** Drops the entries before this `seq`. If they are thousands, a store may drop the oldest now and the rest soon after. */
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

/** When rooms that nobody is in must be woken, in the store's play time. It holds one time for each room, which may be too early but never too late. */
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

/** What a heartbeat learns. */
export interface Heartbeat {
  /** The store's clock, in ms since the epoch. */
  readonly now: number;
  /** How long the service has ever been down, for every room alike. */
  readonly downtime: number;
  /** How much longer for some rooms, whose shard was away while others served. */
  readonly lags?: Lags;
}

/** How far rooms' play time is behind the store's, in ms, by the rooms' tag. */
export type Lags = Readonly<Record<string, number>>;

/** The item that holds, as JSON, the lags that came with a backup. A shard's own are added to them. */
export const LAGS_ITEM = 'lags';

/** A part of a store that can be away while the rest serves: a primary of a Redis Cluster, or the whole of any other store. */
export interface Shard {
  readonly description: string;
  /** The tags of the rooms that it holds. */
  readonly tags: readonly string[];
  /** Records that the service is up. A gap of more than `gapMs` since the last heartbeat, from any node, counts as time down. */
  heartbeat(gapMs: number): Promise<Heartbeat>;
}

/** Durable room logs and saved games. Every promise settles within seconds; failures are `StoreUnavailable`. */
export interface Store {
  /** A description for logs, with no password in it. */
  readonly description: string;
  /** Set if no other node can use it at the same time. */
  readonly isExclusive?: true;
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

  /** Its shards, which are the same objects until rooms move between them. */
  shards(): readonly Shard[];

  close(): Promise<void>;
}

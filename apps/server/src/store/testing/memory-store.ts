/** A store in memory, for tests that move time by hand. Several nodes can share it, as they do a Redis. */
import { ALL_TAGS } from '../room-tag.ts';
import {
  type AppendEffects,
  type Counts,
  type DueIndex,
  type EntryId,
  type Items,
  type Retention,
  type RoomFollower,
  type Shard,
  type Store,
  type StoredEntry,
  StoreUnavailable,
} from '../store.ts';

interface Following {
  readonly node: Store;
  readonly code: string;
  readonly follower: RoomFollower;
}

/** The data that nodes share. It outlives each node's `MemoryStore`, so a server can restart on it. */
export class MemoryDatabase {
  /** In ms since the epoch. */
  readonly now: () => number;
  readonly logs = new Map<string, { readonly writtenAt: number; readonly entries: StoredEntry[] }>();
  readonly books = new Map<string, Map<string, string>>();
  readonly games = new Map<string, { readonly writtenAt: number; readonly body: string }>();
  readonly presence = new Map<string, Map<Store, { readonly expiresAt: number; readonly record: string }>>();
  readonly due = new Map<string, { readonly at: number; readonly stamp: string }>();
  readonly items = new Map<string, { readonly value: string; readonly expiresAt: number }>();
  readonly followings = new Set<Following>();
  lastHeartbeat: number | null = null;
  downtime = 0;
  #isAvailable = true;

  constructor(now: () => number) {
    this.now = now;
  }

  get isAvailable(): boolean {
    return this.#isAvailable;
  }

  /** Begins or ends an outage. At its end every follower is told of a gap, as after a reconnection. */
  setAvailable(isAvailable: boolean): void {
    const isBack = isAvailable && !this.#isAvailable;
    this.#isAvailable = isAvailable;
    if (isBack) for (const { follower } of [...this.followings]) follower.onGap();
  }
}

function removeOlder(items: Map<string, { readonly writtenAt: number }>, cutoff: (name: string) => number): number {
  const before = items.size;
  for (const [name, { writtenAt }] of items) if (writtenAt < cutoff(name)) items.delete(name);
  return before - items.size;
}

/** One node's connection to a `MemoryDatabase`. */
export class MemoryStore implements Store, Shard {
  readonly tags = ALL_TAGS;
  readonly description = 'memory';
  readonly #database: MemoryDatabase;
  #isClosed = false;

  readonly due: DueIndex = {
    mark: async (code, at, stamp) => {
      const { due } = this.#reach();
      due.set(code, { at: Math.min(at, due.get(code)?.at ?? at), stamp });
    },
    take: async (now, leaseEnd, limit) => {
      const { due } = this.#reach();
      const taken = [...due]
        .filter(([, { at }]) => at <= now)
        .sort(([, a], [, b]) => a.at - b.at)
        .slice(0, limit);
      for (const [code, { stamp }] of taken) due.set(code, { at: leaseEnd, stamp });
      return taken.map(([code, { stamp }]) => ({ code, stamp }));
    },
    settle: async ({ code, stamp }, next) => {
      const { due } = this.#reach();
      if (due.get(code)?.stamp !== stamp) return;
      if (next === null) due.delete(code);
      else due.set(code, { at: next, stamp });
    },
  };

  readonly items: Items = {
    get: async (key) => this.#item(key),
    swap: async (key, expected, value, ttlMs = Number.POSITIVE_INFINITY) => {
      const { items, now } = this.#reach();
      if (this.#item(key) !== expected) return false;
      if (value === null) items.delete(key);
      else items.set(key, { value, expiresAt: now() + ttlMs });
      return true;
    },
  };

  constructor(database: MemoryDatabase) {
    this.#database = database;
  }

  async append(code: string, after: EntryId | null, entry: StoredEntry, effects?: AppendEffects): Promise<boolean> {
    const { logs, games, books, now } = this.#reach();
    const log = logs.get(code)?.entries ?? [];
    const last = log.at(-1);
    if (last?.seq !== after?.seq || last?.nonce !== after?.nonce) return false;
    const { keepFrom, save, book } = effects ?? {};
    const entries = keepFrom ? log.filter(({ seq }) => seq >= keepFrom) : log;
    entries.push(entry);
    logs.set(code, { writtenAt: now(), entries });
    if (save?.body === null) games.delete(save.id);
    else if (save) games.set(save.id, { writtenAt: now(), body: save.body });
    for (const [field, value] of Object.entries(book ?? {})) {
      if (value === null) books.get(code)?.delete(field);
      else books.set(code, (books.get(code) ?? new Map()).set(field, value));
    }
    this.#tellOthers(code, (follower) => follower.onEntry(entry, after?.nonce ?? 0));
    return true;
  }

  async read(code: string, fromSeq: number, limit?: number): Promise<StoredEntry[]> {
    return (this.#reach().logs.get(code)?.entries ?? []).filter(({ seq }) => seq >= fromSeq).slice(0, limit);
  }

  async follow(code: string, follower: RoomFollower): Promise<() => void> {
    const { followings } = this.#reach();
    const following = { node: this, code, follower };
    followings.add(following);
    return () => void followings.delete(following);
  }

  async savedGame(id: string): Promise<string | null> {
    return this.#reach().games.get(id)?.body ?? null;
  }

  async readBook(code: string, fields: readonly string[]): Promise<(string | null)[]> {
    const book = this.#reach().books.get(code);
    return fields.map((field) => book?.get(field) ?? null);
  }

  async deleteRoom(code: string): Promise<boolean> {
    this.#reach().books.delete(code);
    const existed = this.#reach().logs.delete(code);
    if (existed) this.#tellOthers(code, (follower) => follower.onGap());
    return existed;
  }

  async deleteGame(id: string): Promise<boolean> {
    return this.#reach().games.delete(id);
  }

  async expire({ roomsIdleMs, roomsWithBookIdleMs, gamesOlderMs }: Retention): Promise<Counts> {
    const { logs, games, books, now } = this.#reach();
    const rooms = removeOlder(logs, (code) => now() - (books.get(code)?.size ? roomsWithBookIdleMs : roomsIdleMs));
    for (const code of books.keys()) if (!logs.has(code)) books.delete(code);
    return { rooms, games: gamesOlderMs === null ? 0 : removeOlder(games, () => now() - gamesOlderMs) };
  }

  async announce(code: string, record: string | null, ttlMs: number): Promise<string[]> {
    const { presence, now } = this.#reach();
    const records = new Map([...(presence.get(code) ?? [])].filter(([, { expiresAt }]) => expiresAt > now()));
    const hasChanged = record !== (records.get(this)?.record ?? null);
    records.delete(this);
    const others = [...records.values()].map((other) => other.record);
    if (record !== null) records.set(this, { expiresAt: now() + ttlMs, record });
    presence.set(code, records);
    if (hasChanged) this.#tellOthers(code, (follower) => follower.onPresence());
    return others;
  }

  shards(): Shard[] {
    return [this];
  }

  async heartbeat(gapMs: number): Promise<{ now: number; downtime: number }> {
    const database = this.#reach();
    const now = database.now();
    const gap = now - (database.lastHeartbeat ?? now);
    if (gap > gapMs) database.downtime += gap;
    database.lastHeartbeat = now;
    return { now, downtime: database.downtime };
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    const { followings } = this.#database;
    for (const following of followings) if (following.node === this) followings.delete(following);
  }

  #item(key: string): string | null {
    const { items, now } = this.#reach();
    const item = items.get(key);
    return item && item.expiresAt > now() ? item.value : null;
  }

  #reach(): MemoryDatabase {
    if (this.#isClosed) throw new StoreUnavailable('the store is closed');
    if (!this.#database.isAvailable) throw new StoreUnavailable('the store is unavailable');
    return this.#database;
  }

  #tellOthers(code: string, tell: (follower: RoomFollower) => void): void {
    for (const following of [...this.#database.followings]) {
      if (following.code === code && following.node !== this) tell(following.follower);
    }
  }
}

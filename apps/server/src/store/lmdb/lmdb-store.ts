import { CallTimeouts, reasonOf } from '../call-timeouts.ts';
import { ALL_TAGS } from '../room-tag.ts';
import {
  type AppendEffects,
  type Counts,
  type DueIndex,
  type EntryId,
  type Retention,
  type Shard,
  type Store,
  type StoredEntry,
  StoreUnavailable,
} from '../store.ts';
import type { Access } from './access.ts';
import { type Folder, openFolder } from './folder.ts';
import { GroupCommit } from './group-commit.ts';
import { lmdbDueIndex } from './lmdb-due.ts';
import { lmdbItems } from './lmdb-items.ts';
import { LogEnds } from './log-ends.ts';
import { type Games, keysAfter, type Logs, lastEntry, roomsBefore, wholeBook, wholeLog } from './ranges.ts';
import { bodyOf, encodeRecord, nonceOf, timeOf } from './records.ts';

/**
 * A heartbeat reuses old pages, so it can succeed on a disk that is too full for moves. After a failed write it also
 * writes this much padding, so that the store counts as back only once there is space.
 */
const PADDING_BYTES = 256 * 1024;
const CLOCK = Symbol('clock');
/** In characters. It keeps keys within LMDB's limit, past which a look-up throws. */
const LONGEST_NAME = 256;
const EXPIRY_BATCH = 20;
/** Every room waits for a commit, so a long game's log is dropped over many. */
const DROPPED_PER_COMMIT = 1000;
const ANY_TIME = Number.POSITIVE_INFINITY;

/** Logs in an LMDB file, for one server with no set-up. */
export class LmdbStore implements Store, Shard {
  readonly tags = ALL_TAGS;
  readonly isExclusive = true;
  readonly description: string;
  readonly due: DueIndex;
  readonly items: ReturnType<typeof lmdbItems>;
  readonly #folder: Folder;
  readonly #meta: Folder['meta'];
  readonly #logs: Logs;
  readonly #games: Games;
  readonly #ends: LogEnds;
  readonly #commits: GroupCommit;
  readonly #onFailure = (): void => {
    this.#hasFailed = true;
    this.#ends.forget();
  };
  readonly #timeouts = new CallTimeouts(this.#onFailure, this.#onFailure);
  #closing: Promise<void> | null = null;
  #hasFailed = false;

  private constructor(folder: Folder) {
    this.description = folder.description;
    this.#folder = folder;
    this.#meta = folder.meta;
    this.#logs = folder.logs;
    this.#games = folder.games;
    this.#ends = new LogEnds(folder.logs);
    this.#commits = new GroupCommit(folder.root);
    if (!folder.due || !folder.items) throw new Error('A folder that is open for writing has every database');
    const access: Access = { read: (lookUp) => this.#read(lookUp), write: (...change) => this.#write(...change) };
    this.due = lmdbDueIndex(folder.due, access);
    this.items = lmdbItems(folder.items, access);
  }

  /** Takes the folder, creating it if need be. */
  static async open(dataDir: string): Promise<LmdbStore> {
    return new LmdbStore(await openFolder(dataDir));
  }

  append(code: string, after: EntryId | null, entry: StoredEntry, effects?: AppendEffects): Promise<boolean> {
    // What is left for later commits must never include this entry, or any after it.
    const keepFrom = Math.min(effects?.keepFrom ?? 0, entry.seq);
    const appending = this.#write(code, () => {
      if (!this.#ends.is(code, after)) return null;
      const record = encodeRecord(entry.body, entry.nonce);
      const drop = keepFrom ? this.#planDrop(code, keepFrom) : null;
      return () => {
        drop?.();
        this.#logs.put([code, entry.seq], record);
        this.#ends.note(code, entry);
        for (const [field, value] of Object.entries(effects?.book ?? {})) {
          if (value === null) this.#folder.books?.remove([code, field]);
          else this.#folder.books?.put([code, field], value);
        }
        if (!effects?.save) return;
        const { id, body } = effects.save;
        if (body === null) this.#games.remove(id);
        else this.#games.put(id, encodeRecord(body, 0));
      };
    });
    if (!keepFrom) return appending;
    return appending.then((isStored) => {
      if (isStored) void this.#dropRest(code, keepFrom);
      return isStored;
    });
  }

  async read(code: string, fromSeq: number, limit?: number): Promise<StoredEntry[]> {
    if (code.length > LONGEST_NAME) return [];
    return this.#read(() => [
      ...this.#logs
        .getRange({ start: [code, fromSeq], end: [code, Number.MAX_SAFE_INTEGER], limit })
        .map(({ key, value }) => ({ seq: key[1], nonce: nonceOf(value), body: bodyOf(value) })),
    ]);
  }

  /** There is no other node to hear from. */
  async follow(): Promise<() => void> {
    return () => undefined;
  }

  async savedGame(id: string): Promise<string | null> {
    if (id.length === 0 || id.length > LONGEST_NAME) return null;
    const record = this.#read(() => this.#games.get(id));
    return record ? bodyOf(record) : null;
  }

  async readBook(code: string, fields: readonly string[]): Promise<(string | null)[]> {
    const fits = (field: string): boolean => code.length + field.length <= LONGEST_NAME;
    return this.#read(() =>
      fields.map((field) => (fits(field) ? this.#folder.books?.get([code, field]) : null) ?? null),
    );
  }

  async deleteRoom(code: string): Promise<boolean> {
    return code.length <= LONGEST_NAME && this.#removeRoom(code, () => ANY_TIME);
  }

  async deleteGame(id: string): Promise<boolean> {
    return id.length > 0 && id.length <= LONGEST_NAME && this.#removeGame(id, ANY_TIME);
  }

  async expire({ roomsIdleMs, roomsWithBookIdleMs, gamesOlderMs }: Retention): Promise<Counts> {
    const now = Date.now();
    const rooms = await this.#sweep(
      (from) => roomsBefore(this.#logs, from, EXPIRY_BATCH),
      (code) => this.#removeRoom(code, (hasBook) => now - (hasBook ? roomsWithBookIdleMs : roomsIdleMs)),
    );
    await this.#sweep(
      (from) => (this.#folder.items ? keysAfter(this.#folder.items, from, EXPIRY_BATCH) : []),
      (key) => this.items.removeIfExpired(key),
    );
    if (gamesOlderMs === null) return { rooms, games: 0 };
    const games = await this.#sweep(
      (from) => keysAfter(this.#games, from, EXPIRY_BATCH),
      (id) => this.#removeGame(id, now - gamesOlderMs),
    );
    return { rooms, games };
  }

  /** There is no other node to tell. */
  async announce(): Promise<string[]> {
    return [];
  }

  shards(): Shard[] {
    return [this];
  }

  async heartbeat(gapMs: number): Promise<{ now: number; downtime: number }> {
    let downtime = 0;
    const mustProveSpace = this.#hasFailed;
    await this.#write(CLOCK, () => {
      const now = Date.now();
      const gap = now - Number(this.#meta.get('heartbeat') ?? now);
      downtime = Number(this.#meta.get('downtime') ?? 0) + (gap > gapMs ? gap : 0);
      return () => {
        this.#meta.put('heartbeat', String(now));
        this.#meta.put('downtime', String(downtime));
        if (mustProveSpace) this.#meta.put('padding', ' '.repeat(PADDING_BYTES));
        else this.#meta.remove('padding');
      };
    });
    if (mustProveSpace) this.#hasFailed = false;
    return { now: Date.now(), downtime };
  }

  close(): Promise<void> {
    this.#closing ??= this.#commits.drained().then(async () => {
      this.#timeouts.stop();
      await this.#folder.close();
    });
    return this.#closing;
  }

  /** Plans to drop the oldest of the entries before `keepFrom`, if there are any. */
  #planDrop(code: string, keepFrom: number): (() => void) | null {
    const keys = [...this.#logs.getKeys({ start: [code, 0], end: [code, keepFrom], limit: DROPPED_PER_COMMIT })];
    if (keys.length === 0) return null;
    return () => {
      for (const key of keys) this.#logs.remove(key);
    };
  }

  /** Whatever a failure or a restart leaves goes when the room next drops entries. */
  async #dropRest(code: string, keepFrom: number): Promise<void> {
    while (await this.#write(`trim ${code}`, () => this.#planDrop(code, keepFrom)).catch(() => false));
  }

  async #sweep(page: (from?: string) => string[], remove: (name: string) => Promise<boolean>): Promise<number> {
    let removed = 0;
    for (let names = this.#read(page); names.length > 0; names = this.#read(() => page(names.at(-1)))) {
      removed += (await Promise.all(names.map(remove))).filter(Boolean).length;
    }
    return removed;
  }

  #removeRoom(code: string, writtenBefore: (hasBook: boolean) => number): Promise<boolean> {
    return this.#write(code, () => {
      const last = lastEntry(this.#logs, code);
      const { books } = this.#folder;
      const [firstField] = books?.getKeys({ ...wholeBook(code), limit: 1 }) ?? [];
      if (last === undefined || timeOf(last) >= writtenBefore(firstField !== undefined)) return null;
      const keys = [...this.#logs.getKeys(wholeLog(code))];
      const fields = [...(books?.getKeys(wholeBook(code)) ?? [])];
      return () => {
        this.#ends.forget();
        for (const field of fields) books?.remove(field);
        for (const key of keys) this.#logs.remove(key);
      };
    });
  }

  #removeGame(id: string, writtenBefore: number): Promise<boolean> {
    const plan = (): (() => void) | null => {
      const record = this.#games.getBinaryFast(id);
      return record === undefined || timeOf(record) >= writtenBefore ? null : () => void this.#games.remove(id);
    };
    // Saves queue under the room's code, which is unknown here. Going first lets a save in the same commit win.
    return this.#write(`game ${id}`, plan, 'first');
  }

  #read<T>(lookUp: () => T): T {
    if (this.#closing) throw new StoreUnavailable('the store is closed');
    try {
      return lookUp();
    } catch (cause) {
      throw new StoreUnavailable(reasonOf(cause), { cause });
    }
  }

  #write(...change: Parameters<GroupCommit['add']>): Promise<boolean> {
    if (this.#closing) return Promise.reject(new StoreUnavailable('the store is closed'));
    return this.#timeouts.limit(this.#commits.add(...change));
  }
}

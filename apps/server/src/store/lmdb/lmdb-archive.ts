import {
  type Archive,
  type ArchivedClock,
  type ArchivedGame,
  type ArchivedItem,
  type ArchivedRoom,
  archivedRoom,
} from '../archive.ts';
import { LAGS_ITEM } from '../store.ts';
import type { Folder } from './folder.ts';
import { GroupCommit } from './group-commit.ts';
import { lmdbDueIndex } from './lmdb-due.ts';
import { keysAfter, lastEntry, roomsBefore, wholeBook, wholeLog } from './ranges.ts';
import { bodyOf, encodeRecord, nonceOf, timeOf } from './records.ts';

const PAGE = 100;

async function* walk(page: (from?: string) => string[]): AsyncGenerator<string> {
  for (let names = page(); names.length > 0; names = page(names.at(-1))) yield* names;
}

/**
 * An LMDB folder, for backups. Each read transaction covers one room at most, so a slow export does not make a running
 * server's file grow.
 */
export class LmdbArchive implements Archive {
  readonly description: string;
  readonly #folder: Folder;
  readonly #commits: GroupCommit;

  constructor(folder: Folder) {
    this.description = folder.description;
    this.#folder = folder;
    this.#commits = new GroupCommit(folder.root);
  }

  async clock(): Promise<ArchivedClock> {
    const { meta } = this.#folder;
    return { at: Number(meta.get('heartbeat') ?? Date.now()), downtime: Number(meta.get('downtime') ?? 0) };
  }

  codes(): AsyncIterable<string> {
    return walk((from) => roomsBefore(this.#folder.logs, from, PAGE));
  }

  gameIds(): AsyncIterable<string> {
    return walk((from) => keysAfter(this.#folder.games, from, PAGE));
  }

  async *items(): AsyncIterable<ArchivedItem> {
    const { items } = this.#folder;
    if (!items) return;
    for await (const key of walk((from) => keysAfter(items, from, PAGE))) {
      const item = items.get(key);
      if (item) yield { key, ...item };
    }
  }

  async room(code: string): Promise<ArchivedRoom | null> {
    const entries = [
      ...this.#folder.logs
        .getRange(wholeLog(code))
        .map(({ key, value }) => ({ seq: key[1], nonce: nonceOf(value), at: timeOf(value), body: bodyOf(value) })),
    ];
    const fields = this.#folder.books?.getRange(wholeBook(code)).map(({ key, value }) => [key[1], value] as const);
    return archivedRoom(code, entries, [...(fields ?? [])], this.#folder.due?.byRoom.get(code)?.at);
  }

  async game(id: string): Promise<ArchivedGame | null> {
    const record = this.#folder.games.get(id);
    return record ? { id, at: timeOf(record), body: bodyOf(record) } : null;
  }

  async setPlayTime(playTime: number): Promise<void> {
    await this.#commits.add(Symbol('clock'), () => () => {
      const now = Date.now();
      this.#folder.meta.put('heartbeat', String(now));
      this.#folder.meta.put('downtime', String(now - playTime));
      this.#folder.items?.remove(LAGS_ITEM);
    });
  }

  async putItem({ key, ...item }: ArchivedItem): Promise<void> {
    await this.#commits.add(`item ${key}`, () => () => void this.#folder.items?.put(key, item));
  }

  async addRoom({ code, entries, book = {}, dueAt }: ArchivedRoom): Promise<boolean> {
    const { logs, books, due } = this.#folder;
    if (due && dueAt !== undefined) {
      const index = lmdbDueIndex(due, {
        read: (lookUp) => lookUp(),
        write: (...change) => this.#commits.add(...change),
      });
      await index.mark(code, dueAt, '');
    }
    const write = (): void => {
      for (const { seq, nonce, at, body } of entries) logs.put([code, seq], encodeRecord(body, nonce, at));
      for (const [field, value] of Object.entries(book)) books?.put([code, field], value);
    };
    return this.#commits.add(code, () => (lastEntry(logs, code) ? null : write));
  }

  addGame({ id, at, body }: ArchivedGame): Promise<boolean> {
    const { games } = this.#folder;
    const write = (): void => void games.put(id, encodeRecord(body, 0, at));
    return this.#commits.add(`game ${id}`, () => (games.doesExist(id) ? null : write));
  }

  async close(): Promise<void> {
    await this.#commits.drained();
    await this.#folder.close();
  }
}

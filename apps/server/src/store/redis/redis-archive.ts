import {
  type Archive,
  type ArchivedClock,
  type ArchivedGame,
  type ArchivedItem,
  type ArchivedRoom,
  archivedRoom,
} from '../archive.ts';
import { LAGS_ITEM, StoreUnavailable } from '../store.ts';
import { parseAddress, type RedisAddress } from './address.ts';
import { CLOCK_KEY, GAME_PATTERN, gameKey, ITEM_PATTERN, itemKey, LOG_PATTERN, nameIn, roomKeys } from './keys.ts';
import { Primaries } from './primaries.ts';
import { dueIndexesOf, redisDueIndex } from './redis-due.ts';
import { clearShardClocks, lagsWithImported, readShardClocks } from './shard-clocks.ts';

type RoomReply = [entries: [id: string, fields: string[]][], book: string[]];

/** Redis gives a script's names and values as one list. */
function inPairs(list: readonly string[]): [string, string][] {
  return Array.from({ length: list.length / 2 }, (_, pair) => [list[2 * pair] ?? '', list[2 * pair + 1] ?? '']);
}

/** A Redis or a Redis Cluster, for backups. It does not reconnect: a backup that is cut off is run again. */
export class RedisArchive implements Archive {
  readonly description: string;
  readonly #database: number;
  readonly #primaries: Primaries;

  private constructor(address: RedisAddress, access: 'read' | 'write') {
    this.description = address.description;
    this.#database = address.database;
    this.#primaries = new Primaries(address, access);
  }

  static async open(url: string, access: 'read' | 'write'): Promise<RedisArchive> {
    const archive = new RedisArchive(parseAddress(url), access);
    await archive.#primaries.open();
    return archive;
  }

  async clock(): Promise<ArchivedClock> {
    const connection = this.#primaries.connectionFor(CLOCK_KEY);
    const [at, downtime] = await connection.limit(connection.reader.hmGet(CLOCK_KEY, ['at', 'downtime']));
    const last = at ?? (await readShardClocks(this.#primaries)).lastHeartbeat;
    return { at: Number(last ?? (await connection.now())), downtime: Number(downtime ?? 0) };
  }

  codes(): AsyncIterable<string> {
    return this.#names(LOG_PATTERN, nameIn);
  }

  gameIds(): AsyncIterable<string> {
    return this.#names(GAME_PATTERN, nameIn);
  }

  async *items(): AsyncIterable<ArchivedItem> {
    const lags = await lagsWithImported(this.#primaries);
    if (lags !== null) yield { key: LAGS_ITEM, value: JSON.stringify(lags), expiresAt: null };
    for await (const key of this.#names(ITEM_PATTERN, (name) => name.slice(itemKey('').length))) {
      const connection = this.#primaries.connectionFor(itemKey(key));
      const [expiresAt, value] = await connection.limit(
        Promise.all([connection.reader.pExpireTime(itemKey(key)), connection.reader.get(itemKey(key))]),
      );
      if (value !== null && key !== LAGS_ITEM) yield { key, value, expiresAt: expiresAt < 0 ? null : expiresAt };
    }
  }

  async room(code: string): Promise<ArchivedRoom | null> {
    const { log, book } = roomKeys(code, this.#database);
    const connection = this.#primaries.connectionFor(log);
    // The due index is in another slot, and can change either way while the log is read. Too early does no harm.
    const dueBefore = await this.#dueTimes(code);
    const [stream, hash] = (await connection.limit(connection.reader.readRoom([log, book], []))) as RoomReply;
    const entries = stream.map(([id, fields]) => {
      const [seq, nonce] = id.split('-');
      const { at, body = '' } = Object.fromEntries(inPairs(fields));
      return { seq: Number(seq), nonce: Number(nonce), at: Number(at), body };
    });
    const dueTimes = [...dueBefore, ...(await this.#dueTimes(code))];
    return archivedRoom(code, entries, inPairs(hash), dueTimes.length > 0 ? Math.min(...dueTimes) : undefined);
  }

  async game(id: string): Promise<ArchivedGame | null> {
    const connection = this.#primaries.connectionFor(gameKey(id));
    const [at, body] = await connection.limit(connection.reader.hmGet(gameKey(id), ['at', 'body']));
    return typeof body === 'string' ? { id, at: Number(at), body } : null;
  }

  async setPlayTime(playTime: number): Promise<void> {
    const connection = this.#primaries.connectionFor(CLOCK_KEY);
    await clearShardClocks(this.#primaries);
    const now = await connection.now();
    await connection.limit(connection.writer.hSet(CLOCK_KEY, { at: now, downtime: now - playTime }));
  }

  async putItem({ key, value, expiresAt }: ArchivedItem): Promise<void> {
    const connection = this.#primaries.connectionFor(itemKey(key));
    const options = expiresAt === null ? {} : ({ expiration: { type: 'PXAT', value: expiresAt } } as const);
    await connection.limit(connection.writer.set(itemKey(key), value, options));
  }

  async addRoom({ code, entries, book: fields = {}, dueAt }: ArchivedRoom): Promise<boolean> {
    if (dueAt !== undefined) await redisDueIndex(this.#primaries).mark(code, dueAt, '');
    const { log, book } = roomKeys(code, this.#database);
    const connection = this.#primaries.connectionFor(log);
    const values = entries.flatMap(({ seq, nonce, at, body }) => [`${seq}-${nonce}`, String(at), body]);
    return (
      (await connection.limit(
        connection.writer.addRoom([log, book], [String(entries.length), ...values, ...Object.entries(fields).flat()]),
      )) === 1
    );
  }

  async addGame({ id, at, body }: ArchivedGame): Promise<boolean> {
    const connection = this.#primaries.connectionFor(gameKey(id));
    return (await connection.limit(connection.writer.addGame([gameKey(id)], [String(at), body]))) === 1;
  }

  async close(): Promise<void> {
    this.#primaries.end();
  }

  /** A room's times in the due indexes. */
  async #dueTimes(code: string): Promise<number[]> {
    const times = await Promise.all(
      dueIndexesOf(this.#primaries.layout).map(([key]) => {
        const connection = this.#primaries.connectionFor(key);
        return connection.limit(connection.reader.zScore(key, code));
      }),
    );
    return times.filter((at) => at !== null);
  }

  async *#names(pattern: string, nameOf: (key: string) => string): AsyncGenerator<string> {
    // Otherwise a backup would quietly pass over a part of the data.
    if (!this.#primaries.isWhole) throw new StoreUnavailable('the connection was lost');
    const seen = new Set<string>();
    for (const connection of this.#primaries.connections) {
      for await (const keys of connection.scan(pattern)) {
        for (const name of keys.map(nameOf)) {
          if (!seen.has(name)) yield name;
          seen.add(name);
        }
      }
    }
  }
}

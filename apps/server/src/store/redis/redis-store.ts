import { setTimeout as delay } from 'node:timers/promises';
import { reasonOf } from '../call-timeouts.ts';
import {
  type AppendEffects,
  type Counts,
  type DueIndex,
  type EntryId,
  type Retention,
  type RoomFollower,
  type Shard,
  type Store,
  type StoredEntry,
  StoreRefused,
} from '../store.ts';
import { parseAddress, type RedisAddress } from './address.ts';
import type { RedisConnection } from './connection.ts';
import { expireOn } from './expiry.ts';
import { Hints } from './hints.ts';
import { gameKey } from './keys.ts';
import { Primaries } from './primaries.ts';
import { redisDueIndex } from './redis-due.ts';
import { redisItems } from './redis-items.ts';
import { openShards, type Shards } from './shards.ts';

const RETRY_MS = 200;

/** Logs in the streams of a Redis or a Redis Cluster, shared by any number of nodes. */
export class RedisStore implements Store {
  readonly description: string;
  readonly due: DueIndex;
  readonly items = redisItems((key) => this.#connectionFor(key));
  readonly #primaries: Primaries;
  readonly #hints: Hints;
  #shards: Shards = () => [];
  #isRepairing = false;
  #isOpen = false;

  private constructor(address: RedisAddress) {
    this.description = address.description;
    this.#primaries = new Primaries(address, 'serve', {
      onLoss: () => void this.#repair(),
      onConnect: () => this.#hints.renew(),
    });
    this.#hints = new Hints(this.#primaries, address.database);
    this.due = redisDueIndex(this.#primaries);
  }

  /** Connects, waiting for as long as Redis says that it is loading its data. */
  static async open(url: string): Promise<RedisStore> {
    const address = parseAddress(url);
    for (;;) {
      const store = new RedisStore(address);
      try {
        await store.#primaries.open();
        store.#shards = await openShards(store.#primaries, store.description);
        store.#isOpen = true;
        void store.#repair();
        return store;
      } catch (error) {
        store.#primaries.end();
        if (!(error instanceof StoreRefused))
          throw new StoreRefused(`Cannot use ${store.description} (${reasonOf(error)}).`);
        if (!error.message.includes('(LOADING ')) throw error;
        await delay(RETRY_MS);
      }
    }
  }

  async append(code: string, after: EntryId | null, entry: StoredEntry, effects?: AppendEffects): Promise<boolean> {
    const { log, channel, book } = this.#hints.keys(code);
    const connection = this.#connectionFor(log);
    const keys = [log, channel];
    const values = [
      this.#hints.node,
      this.#hints.ownSubscriptions(code, connection),
      after ? `${after.seq}-${after.nonce}` : '0-0',
      `${entry.seq}-${entry.nonce}`,
      entry.body,
      String(Math.max(0, Math.min(effects?.keepFrom ?? 0, entry.seq))),
    ];
    if (effects?.save || effects?.book) {
      keys.push(book, ...(effects.save ? [gameKey(effects.save.id)] : []));
      values.push(
        effects.save?.body ?? '',
        ...Object.entries(effects.book ?? {}).flatMap(([field, value]) => [field, value ?? '']),
      );
    }
    return (await connection.limit(connection.writer.appendEntry(keys, values))) === 1;
  }

  async read(code: string, fromSeq: number, limit?: number): Promise<StoredEntry[]> {
    const { log } = this.#hints.keys(code);
    const connection = this.#connectionFor(log);
    const entries = await connection.limit(
      connection.reader.xRange(log, String(Math.max(0, fromSeq)), '+', { COUNT: limit }),
    );
    return (entries ?? []).map(({ id, message }) => {
      const [seq, nonce] = id.split('-');
      return { seq: Number(seq), nonce: Number(nonce), body: message.body ?? '' };
    });
  }

  follow(code: string, follower: RoomFollower): Promise<() => void> {
    return this.#hints.follow(code, follower);
  }

  async savedGame(id: string): Promise<string | null> {
    const connection = this.#connectionFor(gameKey(id));
    return connection.limit(connection.reader.hGet(gameKey(id), 'body'));
  }

  async readBook(code: string, fields: readonly string[]): Promise<(string | null)[]> {
    const { book } = this.#hints.keys(code);
    const connection = this.#connectionFor(book);
    return fields.length > 0 ? connection.limit(connection.reader.hmGet(book, [...fields])) : [];
  }

  async deleteRoom(code: string): Promise<boolean> {
    const { log, channel, book } = this.#hints.keys(code);
    const connection = this.#connectionFor(log);
    return (
      (await connection.limit(
        connection.writer.deleteRoom(
          [log, channel, book],
          [this.#hints.node, this.#hints.ownSubscriptions(code, connection)],
        ),
      )) === 1
    );
  }

  async deleteGame(id: string): Promise<boolean> {
    const connection = this.#connectionFor(gameKey(id));
    return (await connection.limit(connection.writer.unlink(gameKey(id)))) === 1;
  }

  async expire(retention: Retention): Promise<Counts> {
    const counts = await Promise.all(this.#primaries.connections.map((connection) => expireOn(connection, retention)));
    return counts.reduce((a, b) => ({ rooms: a.rooms + b.rooms, games: a.games + b.games }), { rooms: 0, games: 0 });
  }

  async announce(code: string, record: string | null, ttlMs: number): Promise<string[]> {
    const { presence, channel } = this.#hints.keys(code);
    const connection = this.#connectionFor(presence);
    const values = [this.#hints.node, this.#hints.ownSubscriptions(code, connection), String(Math.ceil(ttlMs))];
    if (record !== null) values.push(record);
    return connection.limit(connection.writer.announce([presence, channel], values));
  }

  shards(): readonly Shard[] {
    return this.#shards();
  }

  async close(): Promise<void> {
    this.#isOpen = false;
    await Promise.allSettled(this.#primaries.connections.map((connection) => connection.ping()));
    this.#primaries.end();
  }

  #connectionFor(key: string): RedisConnection {
    return this.#primaries.connectionFor(key);
  }

  /** Meanwhile, calls to a primary that is away fail as unavailable, which is how the outage is reported. */
  async #repair(): Promise<void> {
    if (this.#isRepairing) return;
    this.#isRepairing = true;
    while (this.#isOpen && !this.#primaries.isWhole) {
      await delay(RETRY_MS * (0.5 + Math.random()));
      await this.#primaries.repair();
      // A slot may have moved to a primary that was connected all along.
      this.#hints.renew();
    }
    this.#isRepairing = false;
  }
}

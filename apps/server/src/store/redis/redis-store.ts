import { randomBytes } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import {
  type AppendEffects,
  type Counts,
  type EntryId,
  type Retention,
  type RoomFollower,
  type Store,
  type StoredEntry,
  StoreRefused,
  StoreUnavailable,
} from '../store.ts';
import { parseAddress, type RedisAddress } from './address.ts';
import type { RedisConnection } from './connection.ts';
import { expireOn } from './expiry.ts';
import { CLOCK_KEY, gameKey, type RoomKeys, roomKeys } from './keys.ts';
import { Primaries } from './primaries.ts';
import { redisDueIndex } from './redis-due.ts';
import { redisItems } from './redis-items.ts';

const RETRY_MS = 200;
const ENTRY_HINT = /^\S+ \d+-(\d+) (\d+)-(\d+) /;

interface Subscription {
  readonly keys: RoomKeys;
  readonly followers: Set<RoomFollower>;
  readonly listener: (message: string) => void;
  /** The connection on which Redis has confirmed it. */
  confirmedOn: RedisConnection | null;
}

/** Logs in the streams of a Redis or a Redis Cluster, shared by any number of nodes. */
export class RedisStore implements Store {
  readonly description: string;
  readonly due = redisDueIndex((key) => this.#connectionFor(key));
  readonly items = redisItems((key) => this.#connectionFor(key));
  readonly #address: RedisAddress;
  readonly #node = randomBytes(9).toString('base64url');
  readonly #subscriptions = new Map<string, Subscription>();
  #primaries: Primaries | null = null;
  #connecting: Primaries | null = null;
  #clusterNodes: readonly string[] = [];
  #closed = false;

  private constructor(address: RedisAddress) {
    this.#address = address;
    this.description = address.description;
  }

  /** Connects, waiting for as long as Redis says that it is loading its data. */
  static async open(url: string): Promise<RedisStore> {
    const store = new RedisStore(parseAddress(url));
    for (;;) {
      try {
        await store.#connect(url);
        return store;
      } catch (error) {
        if (!(error instanceof StoreRefused))
          throw new StoreRefused(`Cannot use ${store.description}. Check REDIS_URL.`);
        if (!error.message.includes('(LOADING ')) throw error;
        await delay(RETRY_MS);
      }
    }
  }

  async append(code: string, after: EntryId | null, entry: StoredEntry, effects?: AppendEffects): Promise<boolean> {
    const { log, channel, book } = this.#keys(code);
    const connection = this.#connectionFor(log);
    const keys = [log, channel];
    const values = [
      this.#node,
      this.#ownSubscriptions(code, connection),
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
    const { log } = this.#keys(code);
    const connection = this.#connectionFor(log);
    const entries = await connection.limit(
      connection.reader.xRange(log, String(Math.max(0, fromSeq)), '+', { COUNT: limit }),
    );
    return (entries ?? []).map(({ id, message }) => {
      const [seq, nonce] = id.split('-');
      return { seq: Number(seq), nonce: Number(nonce), body: message.body ?? '' };
    });
  }

  async follow(code: string, follower: RoomFollower): Promise<() => void> {
    const primaries = this.#connected();
    const subscription = this.#subscriptions.get(code) ?? this.#addSubscription(code);
    subscription.followers.add(follower);
    const stop = (): void => {
      if (!subscription.followers.delete(follower) || subscription.followers.size > 0) return;
      this.#subscriptions.delete(code);
      if (this.#primaries !== null) this.#unsubscribe(this.#primaries, subscription);
    };
    try {
      await this.#subscribe(primaries, subscription);
    } catch (error) {
      stop();
      throw error;
    }
    return stop;
  }

  async savedGame(id: string): Promise<string | null> {
    const connection = this.#connectionFor(gameKey(id));
    return connection.limit(connection.reader.hGet(gameKey(id), 'body'));
  }

  async readBook(code: string, fields: readonly string[]): Promise<(string | null)[]> {
    const { book } = this.#keys(code);
    const connection = this.#connectionFor(book);
    return fields.length > 0 ? connection.limit(connection.reader.hmGet(book, [...fields])) : [];
  }

  async deleteRoom(code: string): Promise<boolean> {
    const { log, channel, book } = this.#keys(code);
    const connection = this.#connectionFor(log);
    return (
      (await connection.limit(
        connection.writer.deleteRoom([log, channel, book], [this.#node, this.#ownSubscriptions(code, connection)]),
      )) === 1
    );
  }

  async deleteGame(id: string): Promise<boolean> {
    const connection = this.#connectionFor(gameKey(id));
    return (await connection.limit(connection.writer.unlink(gameKey(id)))) === 1;
  }

  async expire(retention: Retention): Promise<Counts> {
    const counts = await Promise.all(
      this.#connected().connections.map((connection) => expireOn(connection, retention)),
    );
    return counts.reduce((a, b) => ({ rooms: a.rooms + b.rooms, games: a.games + b.games }));
  }

  async announce(code: string, record: string | null, ttlMs: number): Promise<string[]> {
    const { presence, channel } = this.#keys(code);
    const connection = this.#connectionFor(presence);
    const values = [this.#node, this.#ownSubscriptions(code, connection), String(Math.ceil(ttlMs))];
    if (record !== null) values.push(record);
    return connection.limit(connection.writer.announce([presence, channel], values));
  }

  async heartbeat(gapMs: number): Promise<{ now: number; downtime: number }> {
    const connection = this.#connectionFor(CLOCK_KEY);
    const [now, downtime] = await connection.limit(connection.writer.heartbeat([CLOCK_KEY], [String(gapMs)]));
    return { now: Number(now), downtime: Number(downtime) };
  }

  async close(): Promise<void> {
    const primaries = this.#primaries;
    this.#closed = true;
    this.#primaries = null;
    this.#connecting?.end();
    if (primaries === null) return;
    await Promise.allSettled(primaries.connections.map((connection) => connection.ping()));
    primaries.end();
  }

  #connected(): Primaries {
    if (this.#primaries === null) throw new StoreUnavailable(`not connected to ${this.description}`);
    return this.#primaries;
  }

  #connectionFor(key: string): RedisConnection {
    return this.#connected().connectionFor(key);
  }

  #keys(code: string): RoomKeys {
    return this.#subscriptions.get(code)?.keys ?? roomKeys(code, this.#address.database);
  }

  #ownSubscriptions(code: string, connection: RedisConnection): string {
    return this.#subscriptions.get(code)?.confirmedOn === connection ? '1' : '0';
  }

  #addSubscription(code: string): Subscription {
    const followers = new Set<RoomFollower>();
    const listener = (message: string): void => {
      if (message.startsWith(this.#node)) return;
      const hint = ENTRY_HINT.exec(message);
      const entry = hint && { seq: Number(hint[2]), nonce: Number(hint[3]), body: message.slice(hint[0].length) };
      for (const follower of followers) {
        if (entry) follower.onEntry(entry, Number(hint[1]));
        else if (message.endsWith(' deleted')) follower.onGap();
        else follower.onPresence();
      }
    };
    const subscription = { keys: this.#keys(code), followers, listener, confirmedOn: null };
    this.#subscriptions.set(code, subscription);
    return subscription;
  }

  async #subscribe(primaries: Primaries, subscription: Subscription): Promise<void> {
    const connection = primaries.connectionFor(subscription.keys.channel);
    await connection.limit(connection.writer.sSubscribe(subscription.keys.channel, subscription.listener));
    subscription.confirmedOn = connection;
  }

  #unsubscribe(primaries: Primaries, { keys }: Subscription): void {
    const connection = primaries.connectionFor(keys.channel);
    connection.limit(connection.writer.sUnsubscribe(keys.channel)).catch(() => connection.end());
  }

  async #connect(url: string): Promise<void> {
    let ended = false;
    const primaries = new Primaries(this.#address, () => {
      ended = true;
      if (this.#primaries !== primaries) return;
      this.#primaries = null;
      void this.#reconnect();
    });
    this.#connecting = primaries;
    try {
      await primaries.open(url);
      const subscriptions = [...this.#subscriptions.values()];
      await Promise.all(subscriptions.map((subscription) => this.#subscribe(primaries, subscription)));
      for (const left of subscriptions) if (left.followers.size === 0) this.#unsubscribe(primaries, left);
      if (ended) throw new StoreUnavailable('the connection was lost');
      this.#primaries = primaries;
      this.#clusterNodes = primaries.nodes;
    } catch (error) {
      primaries.end();
      throw error;
    } finally {
      this.#connecting = null;
    }
  }

  async #reconnect(): Promise<void> {
    // The node that REDIS_URL names may be the one that has gone.
    const urls = [this.#address.url, ...this.#clusterNodes];
    for (let attempt = 0; this.#primaries === null; attempt++) {
      await delay(RETRY_MS * (0.5 + Math.random()));
      if (this.#closed) return;
      // Meanwhile every call fails as unavailable, which is how the outage is reported.
      await this.#connect(urls[attempt % urls.length] ?? this.#address.url).catch(() => undefined);
    }
    for (const follower of [...this.#subscriptions.values()].flatMap(({ followers }) => [...followers]))
      follower.onGap();
  }
}

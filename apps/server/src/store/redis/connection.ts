import { isIP } from 'node:net';
import { createClient } from 'redis';
import { CallTimeouts, reasonOf } from '../call-timeouts.ts';
import { StoreRefused } from '../store.ts';
import { callsNeeded, forbiddenAdvice } from './permissions.ts';
import { scripts } from './scripts.ts';

const OLDEST_REDIS = 7;
const PING_MS = 2000;
const KEYS_PER_PAGE = 100;
/** Refusals that mean this is the wrong server now, or that the user has lost a permission. Connecting again finds out which. */
const ENDS_CONNECTION = /^(MOVED|READONLY|MASTERDOWN|CLUSTERDOWN|NOPERM) |user executing the script|ACL failure/;

/** What a Redis says of itself. */
export interface RedisRole {
  readonly isCluster: boolean;
  /** The server that it copies, if it is a replica. */
  readonly replicaOf: { readonly host: string; readonly port: number } | null;
}

/** Node names the host in a TLS handshake only if told to, and hosted Redis may route by that name. An address is no name. */
function tlsOptions(url: string): { tls: true; servername?: string } | { tls?: false } {
  const { protocol, hostname } = new URL(url);
  if (protocol !== 'rediss:') return {};
  return isIP(hostname) || hostname.startsWith('[') ? { tls: true } : { tls: true, servername: hostname };
}

function createRedisClient(url: string) {
  return createClient({
    url,
    scripts,
    RESP: 3,
    disableOfflineQueue: true,
    maintNotifications: 'disabled',
    socket: { reconnectStrategy: false, ...tlsOptions(url) },
    // The client's own timeout covers only the wait to be sent. `CallTimeouts` covers the reply too.
    commandOptions: { timeout: 0 },
  });
}

/**
 * Three clients connected to one Redis. Any error or silence ends it for good, and the store makes another: the
 * client's own reconnection would never notice a peer that has vanished without closing the socket.
 */
export class RedisConnection {
  readonly writer: ReturnType<typeof createRedisClient>;
  /** Reads have their own client, so that no append waits behind a long log. */
  readonly reader: ReturnType<typeof createRedisClient>;
  /**
   * When a slot moves, Redis unsubscribes its clients unasked. The library can take that for the reply to a command in flight,
   * and then gives each later command the reply to the one before. So nothing whose reply matters is sent on this one.
   */
  readonly subscriber: ReturnType<typeof createRedisClient>;
  readonly #description: string;
  readonly #timeouts = new CallTimeouts(
    () => this.end(),
    (reason) => {
      if (ENDS_CONNECTION.test(reason)) this.#endSoon();
    },
  );
  readonly #onEnd: () => void;
  #pings: NodeJS.Timeout | undefined;
  #ended = false;

  constructor(url: string, description: string, onEnd: () => void) {
    this.#description = description;
    this.#onEnd = onEnd;
    const end = (): void => this.#endSoon();
    this.subscriber = createRedisClient(url).on('error', end).on('sharded-channel-moved', end);
    this.writer = createRedisClient(url).on('error', end);
    this.reader = createRedisClient(url).on('error', end);
  }

  /** Connects, checks the server's version, and says what it is. */
  async open(): Promise<RedisRole> {
    const tooOld = `${this.#description} is too old: Taproom needs Redis ${OLDEST_REDIS} or later.`;
    let info: string;
    try {
      await this.limit(Promise.all(this.#clients.map((client) => client.connect())));
      info = await this.limit(this.reader.info());
    } catch (cause) {
      // Redis before 6 has no HELLO, and its error repeats the arguments, password included.
      throw /unknown command/i.test(reasonOf(cause)) ? new StoreRefused(tooOld) : cause;
    }
    if (Number(/redis_version:(\d+)/.exec(info)?.[1]) < OLDEST_REDIS) throw new StoreRefused(tooOld);
    if (!this.#ended) this.#pings = setInterval(() => this.ping().catch(() => this.end()), PING_MS).unref();
    const [, host, port] = /^role:slave\s+master_host:(\S+)\s+master_port:(\d+)/m.exec(info) ?? [];
    return { isCluster: info.includes('_mode:cluster'), replicaOf: host ? { host, port: Number(port) } : null };
  }

  /** Refuses a Redis that runs no scripts, or that forbids this user something which a server needs. */
  async checkPermissions(database: number): Promise<void> {
    const calls = JSON.stringify(callsNeeded(database));
    const forbidden = await this.limit(this.reader.firstForbidden([], [calls])).catch((error: unknown) => {
      if (/^NOPERM|unknown command/.test(reasonOf(error))) return ['Lua scripts (EVAL and EVALSHA)'];
      throw error;
    });
    if (forbidden.length > 0) throw new StoreRefused(`${this.#description} ${forbiddenAdvice(forbidden)}`);
  }

  get hasEnded(): boolean {
    return this.#ended;
  }

  /** Replies come in order, so this resolves after all the commands in flight. */
  async ping(): Promise<void> {
    await this.limit(Promise.all(this.#clients.map((client) => client.ping())));
  }

  /** The reply to a command, or `StoreUnavailable`. */
  limit<T>(command: Promise<T>): Promise<T> {
    return this.#timeouts.limit(command);
  }

  /** Redis's clock, in ms since the epoch. */
  async now(): Promise<number> {
    const [seconds, microseconds] = await this.limit(this.reader.time());
    return Number(seconds) * 1000 + Math.floor(Number(microseconds) / 1000);
  }

  /** The keys that match, in small pages. A key can come twice. */
  async *scan(pattern: string): AsyncGenerator<string[]> {
    let cursor = '0';
    do {
      const page = await this.limit(this.reader.scan(cursor, { MATCH: pattern, COUNT: KEYS_PER_PAGE }));
      cursor = page.cursor;
      yield page.keys;
    } while (cursor !== '0');
  }

  /** Drops all three, which fails whatever is in flight. */
  end(): void {
    if (this.#ended) return;
    this.#ended = true;
    clearInterval(this.#pings);
    this.#timeouts.stop();
    for (const client of this.#clients) if (client.isOpen) client.destroy();
    this.#onEnd();
  }

  get #clients(): ReturnType<typeof createRedisClient>[] {
    return [this.writer, this.reader, this.subscriber];
  }

  /** Ends on the event loop's next turn, so that what is in flight fails with the real cause. */
  #endSoon(): void {
    setImmediate(() => this.end());
  }
}

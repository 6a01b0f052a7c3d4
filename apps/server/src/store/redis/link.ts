import { createClient } from 'redis';
import { Deadlines, reasonOf } from '../deadlines.ts';
import { checkFormat } from '../format.ts';
import { STORE_FORMAT, StoreRefused } from '../store.ts';
import type { RedisAddress } from './address.ts';
import { FORMAT_KEY } from './keys.ts';
import { scripts } from './scripts.ts';

const OLDEST_REDIS = 7;
const PING_MS = 2000;
const KEYS_PER_PAGE = 100;

function connection(url: string) {
  return createClient({
    url,
    scripts,
    RESP: 3,
    disableOfflineQueue: true,
    maintNotifications: 'disabled',
    socket: { reconnectStrategy: false },
    // The client's own timeout covers only the wait to be sent. `Deadlines` covers the reply too.
    commandOptions: { timeout: 0 },
  });
}

/**
 * One spell of being connected to Redis. Any error or silence ends it for good, and the store makes another: the
 * client's own reconnection would never notice a peer that has vanished without closing the socket.
 */
export class Link {
  /** Scripts and subscriptions share a connection, so a script knows exactly whether its caller is subscribed. */
  readonly writer: ReturnType<typeof connection>;
  /** Long replies come apart from subscriptions, whose output buffer Redis caps. */
  readonly reader: ReturnType<typeof connection>;
  readonly #address: RedisAddress;
  readonly #deadlines = new Deadlines(() => this.end());
  readonly #onEnd: () => void;
  #pings: NodeJS.Timeout | undefined;
  #ended = false;

  constructor(address: RedisAddress, onEnd: () => void) {
    this.#address = address;
    this.#onEnd = onEnd;
    // Ended a turn later, so that what is in flight fails with the real cause.
    const onError = (): void => void setImmediate(() => this.end());
    this.writer = connection(address.url).on('error', onError);
    this.reader = connection(address.url).on('error', onError);
  }

  /** Connects, and checks the server's version and the data's format. A failure is `StoreRefused`. */
  async open(): Promise<void> {
    const { description } = this.#address;
    const tooOld = `${description} is too old: Taproom needs Redis ${OLDEST_REDIS} or later.`;
    try {
      await this.limit(Promise.all([this.writer.connect(), this.reader.connect()]));
      const version = /redis_version:(\d+)/.exec(await this.limit(this.reader.info('server')));
      if (Number(version?.[1]) < OLDEST_REDIS) throw new StoreRefused(tooOld);
      const format = await this.limit(this.reader.get(FORMAT_KEY));
      if (format !== null) checkFormat(format, description);
      else await this.limit(this.writer.set(FORMAT_KEY, STORE_FORMAT, { condition: 'NX' }));
    } catch (cause) {
      this.end();
      if (cause instanceof StoreRefused) throw cause;
      // Redis before 6 has no HELLO, and its error repeats the arguments, password included.
      if (/unknown command/i.test(reasonOf(cause))) throw new StoreRefused(tooOld);
      throw new StoreRefused(`Cannot use ${description} (${reasonOf(cause)}). Check REDIS_URL, and that Redis is up.`);
    }
    if (this.#ended) return;
    this.#pings = setInterval(() => {
      this.limit(Promise.all([this.writer.ping(), this.reader.ping()])).catch(() => this.end());
    }, PING_MS).unref();
  }

  /** The reply to a command, or `StoreUnavailable`. */
  limit<T>(command: Promise<T>): Promise<T> {
    return this.#deadlines.limit(command);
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

  /** Drops both connections, which fails whatever is in flight. */
  end(): void {
    if (this.#ended) return;
    this.#ended = true;
    clearInterval(this.#pings);
    this.#deadlines.stop();
    for (const client of [this.writer, this.reader]) if (client.isOpen) client.destroy();
    this.#onEnd();
  }
}

/** Sends Web Push messages, in the background. Endpoints are secrets, so only their hosts are ever logged. */
import type { Notice } from '@taproom/rules';
import pLimit, { type LimitFunction } from 'p-limit';
import type { VapidKeys } from 'web-push';
import { explain } from '../failures.ts';
import type { Services } from '../rooms/services.ts';
import type { Settings } from '../settings.ts';
import { pause, Timer } from '../timers.ts';
import { isPushEndpoint } from './endpoints.ts';
import { pushRequest } from './request.ts';
import { vapidKeyIn } from './vapid-key.ts';

/** For each push service, so that one that hangs holds up no other. */
const MOST_AT_ONCE = 16;
const MOST_WAITING = 20_000;
const PATIENCE_MS = 10_000;
/** The waits before each further try. A service can ask for longer, up to the last of them. */
const RETRY_MS = [1000, 5000, 30_000];
/** A backup can bring another key to a running server's store. */
const KEY_REFRESH_MS = { usual: 60_000, missing: 1000 };
/** How long a node that is closing waits for the pushes on their way. */
const CLOSING_MS = 2000;
/** Failures that come before a connection is made, so that nothing can have arrived. */
const NEVER_CONNECTED = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT)$/;

type Outcome = 'done' | 'gone' | { readonly retryAfterMs: number };

/** One node's sender. */
export class Pusher {
  readonly #services: Pick<Services, 'store' | 'timers' | 'log'>;
  readonly #settings: Pick<Settings, 'publicOrigin' | 'pushOrigins'>;
  readonly #queues = new Map<string, LimitFunction>();
  /** The newest notice on its way from each room to each browser. An older one is not worth another try. */
  readonly #newest = new Map<string, Notice>();
  readonly #onTheirWay = new Set<Promise<Outcome>>();
  readonly #abandon = new AbortController();
  readonly #nextRefresh: Timer;
  #key: VapidKeys | null = null;
  #isClosing = false;

  constructor(
    services: Pick<Services, 'store' | 'timers' | 'log'>,
    settings: Pick<Settings, 'publicOrigin' | 'pushOrigins'>,
  ) {
    this.#services = services;
    this.#settings = settings;
    this.#nextRefresh = new Timer(services.timers, () => void this.loadKey());
  }

  /** What browsers subscribe with. Null until the store has answered. */
  get publicKey(): string | null {
    return this.#key?.publicKey ?? null;
  }

  readonly accepts = (endpoint: string): boolean => isPushEndpoint(endpoint, this.#settings.pushOrigins);

  /** Reads the site's key from the store, now and from time to time. */
  async loadKey(): Promise<void> {
    try {
      this.#key = await vapidKeyIn(this.#services.store.items);
    } catch (error) {
      explain(error, this.#services.log);
    }
    if (!this.#isClosing) this.#nextRefresh.set(this.#key ? KEY_REFRESH_MS.usual : KEY_REFRESH_MS.missing);
  }

  /** Sends a room's notice soon. `onGone` is called if the browser's subscription no longer exists. */
  send(code: string, notice: Notice, onGone: () => Promise<unknown>): void {
    const { endpoint } = notice.subscription;
    // The host may have taken an origin off the list since it was accepted.
    if (!this.accepts(endpoint)) return;
    const route = `${code} ${endpoint}`;
    this.#newest.set(route, notice);
    void this.#deliver(code, notice, () => this.#newest.get(route) === notice)
      .then((isGone) => isGone && !this.#isClosing && onGone())
      .catch((error: unknown) => explain(error, this.#services.log))
      .finally(() => this.#newest.get(route) === notice && this.#newest.delete(route));
  }

  /** Tries nothing again, and gives the pushes on their way a moment to arrive. */
  async close(): Promise<void> {
    this.#isClosing = true;
    this.#nextRefresh.clear();
    const limit = setTimeout(() => this.#abandon.abort(), CLOSING_MS);
    await Promise.allSettled(this.#onTheirWay);
    clearTimeout(limit);
  }

  /** Resolves with whether the subscription is gone. */
  async #deliver(code: string, notice: Notice, isNewest: () => boolean): Promise<boolean> {
    const { timers, log } = this.#services;
    const { host } = new URL(notice.subscription.endpoint);
    for (const waitMs of [...RETRY_MS, null]) {
      const outcome = await this.#inQueue(host, async () => (isNewest() ? this.#post(code, notice) : 'done'));
      if (typeof outcome === 'string') return outcome === 'gone';
      if (waitMs === null) break;
      await pause(timers, Math.max(waitMs, Math.min(outcome.retryAfterMs, ...RETRY_MS.slice(-1))));
      if (this.#isClosing) return false;
    }
    log.warn({ host }, 'a push was given up');
    return false;
  }

  async #inQueue(host: string, post: () => Promise<Outcome>): Promise<Outcome> {
    const queue = this.#queues.get(host) ?? pLimit(MOST_AT_ONCE);
    if (queue.pendingCount >= MOST_WAITING) return { retryAfterMs: 0 };
    this.#queues.set(host, queue);
    const outcome = queue(post);
    this.#onTheirWay.add(outcome);
    try {
      return await outcome;
    } finally {
      this.#onTheirWay.delete(outcome);
      if (queue.activeCount + queue.pendingCount === 0) this.#queues.delete(host);
    }
  }

  async #post(code: string, notice: Notice): Promise<Outcome> {
    if (this.#abandon.signal.aborted) return 'done';
    if (!this.#key) return { retryAfterMs: 0 };
    const request = await pushRequest(code, notice, this.#key, this.#settings.publicOrigin);
    if (!request) return 'gone';
    const { log } = this.#services;
    const { host } = new URL(notice.subscription.endpoint);
    try {
      const signal = AbortSignal.any([this.#abandon.signal, AbortSignal.timeout(PATIENCE_MS)]);
      const response = await fetch(notice.subscription.endpoint, {
        ...request,
        method: 'POST',
        redirect: 'manual',
        signal,
      });
      await response.body?.cancel();
      const { status, headers } = response;
      if (status === 404 || status === 410) return 'gone';
      if (status === 429 || status >= 500) return { retryAfterMs: 1000 * (Number(headers.get('retry-after')) || 0) };
      if (status >= 300) log.warn({ host, status }, 'a push was refused');
      return 'done';
    } catch (error) {
      const cause = (error as { cause?: { code?: string } }).cause?.code;
      if (NEVER_CONNECTED.test(cause ?? '')) return { retryAfterMs: 0 };
      log.warn({ host, cause }, 'a push got no answer');
      // It may have arrived, and a turn must not be announced twice. The reminder covers one that did not.
      return 'done';
    }
  }
}

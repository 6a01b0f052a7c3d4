import { StoreUnavailable } from './store.ts';

const SWEEP_MS = 500;
const SWEEPS_ALLOWED = 6;

interface Waiter {
  readonly since: number;
  readonly reject: (error: StoreUnavailable) => void;
}

/** The first line of what went wrong. */
export function reasonOf(error: unknown): string {
  if (error instanceof AggregateError) return reasonOf(error.errors[0]);
  return (error instanceof Error ? error.message : String(error)).split('\n')[0] ?? '';
}

/**
 * Fails any call to a store that has had no answer for about three seconds. One periodic sweep costs less than a timer
 * for each call. It counts sweeps rather than time, so that calls do not time out just because this process was frozen.
 */
export class CallTimeouts {
  readonly #waiters = new Set<Waiter>();
  readonly #timer = setInterval(() => this.#sweep(), SWEEP_MS).unref();
  readonly #onTimeout: (() => void) | undefined;
  readonly #onFailure: ((reason: string) => void) | undefined;
  #sweeps = 0;
  #stopped = false;

  constructor(onTimeout?: () => void, onFailure?: (reason: string) => void) {
    this.#onFailure = onFailure;
    this.#onTimeout = onTimeout;
  }

  /** The outcome of `work`, with any failure or long silence as `StoreUnavailable`. */
  limit<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const waiter = { since: this.#sweeps, reject };
      this.#waiters.add(waiter);
      work.then(
        (value) => {
          this.#waiters.delete(waiter);
          resolve(value);
        },
        (cause: unknown) => {
          this.#waiters.delete(waiter);
          reject(new StoreUnavailable(reasonOf(cause), { cause }));
          this.#onFailure?.(reasonOf(cause));
        },
      );
      if (this.#stopped) this.stop();
    });
  }

  /** Fails all work, now and later. A driver that has lost its connection may never settle what it had yet to send. */
  stop(): void {
    this.#stopped = true;
    clearInterval(this.#timer);
    for (const { reject } of this.#waiters) reject(new StoreUnavailable('the connection to the store has ended'));
    this.#waiters.clear();
  }

  #sweep(): void {
    this.#sweeps += 1;
    let timedOut = false;
    for (const waiter of this.#waiters) {
      if (this.#sweeps - waiter.since <= SWEEPS_ALLOWED) break;
      this.#waiters.delete(waiter);
      waiter.reject(new StoreUnavailable(`no answer in ${(SWEEP_MS * SWEEPS_ALLOWED) / 1000} seconds`));
      timedOut = true;
    }
    if (timedOut) this.#onTimeout?.();
  }
}

/** How much each address may add to the store. It is counted on each node, in memory. */
import type { Failure } from '@taproom/protocol';
import { LRUCache } from 'lru-cache';
import { rateLimited } from './rate-limits.ts';
import type { Timers } from './timers.ts';

const DAY_MS = 86_400_000;
const MOST_REMEMBERED = 100_000;
const USED_UP = 'Your address has stored all that this server allows for now. Wait a little, and try again.';

/** An address may store `bytes` at once, and gets `bytesPerDay` back, evenly. */
export interface StorageLimit {
  readonly bytes: number;
  readonly bytesPerDay: number;
}

interface Account {
  bytes: number;
  at: number;
}

/** What each address has stored, less what has been freed or forgiven since. */
export class StorageAllowance {
  /** By a room's code, the address that pays for what it does by itself. This outlasts the room's stay in memory. */
  readonly sponsors = new LRUCache<string, string>({ maxSize: MOST_REMEMBERED, sizeCalculation: () => 1 });
  readonly #accounts = new LRUCache<string, Account>({ maxSize: MOST_REMEMBERED, sizeCalculation: () => 1 });
  readonly #limit: StorageLimit | null;
  readonly #timers: Pick<Timers, 'elapsed'>;

  /** A null limit allows anything. */
  constructor(limit: StorageLimit | null, timers: Pick<Timers, 'elapsed'>) {
    this.#limit = limit;
    this.#timers = timers;
  }

  /** The refusal for an address that may store no more just now, or null. */
  refusal(address: string): Failure | null {
    const limit = this.#limit;
    const account = limit && this.#accounts.peek(address);
    if (!limit || !account || account.bytes < limit.bytes) return null;
    const excess = this.#settle(account, limit).bytes - limit.bytes;
    return excess < 0 ? null : rateLimited(USED_UP, (excess / limit.bytesPerDay) * DAY_MS);
  }

  /** Counts bytes that an address has stored, or with a negative number that have been freed. */
  charge(address: string, bytes: number): void {
    if (!this.#limit) return;
    const account = this.#accounts.get(address);
    if (account) account.bytes = Math.max(0, this.#settle(account, this.#limit).bytes + bytes);
    else if (bytes > 0) this.#accounts.set(address, { bytes, at: this.#timers.elapsed() });
  }

  #settle(account: Account, { bytesPerDay }: StorageLimit): Account {
    const now = this.#timers.elapsed();
    account.bytes = Math.max(0, account.bytes - ((now - account.at) / DAY_MS) * bytesPerDay);
    account.at = now;
    return account;
  }
}

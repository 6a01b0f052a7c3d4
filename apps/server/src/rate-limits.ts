/** How often a client may ask for things, by what they cost. Rates are counted on each node. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Failure } from '@taproom/protocol';
import ipaddr from 'ipaddr.js';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { MAX_SPECTATORS } from './limits.ts';

/** Past the limit on misses, every refusal takes this long, so that its speed does not tell whether the code was right. */
const REFUSAL_MS = 250;

/** The refusal for something that will be allowed again in so many ms. */
export function rateLimited(message: string, waitMs: number): Failure {
  return { ok: false, error: { code: 'rate-limited', message, retryAfter: Math.max(1, Math.ceil(waitMs / 1000)) } };
}

/** What an address's limits are counted under. One IPv6 subscriber has a whole /64. */
export function addressKey(address = ''): string {
  if (!ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}

const MESSAGES = { count: 400, withinMs: 5000, refusal: 'That is too many messages at once. Wait a moment.' };

const RATES = {
  /** In kB, of large views, histories and saved games. */
  downloads: { points: 256_000, duration: 60, refusal: 'Your address has fetched too many long games. Wait a minute.' },
  /** A picture counts once, and once more for each 500 kB of its game. */
  pictures: {
    points: 60,
    duration: 60,
    refusal: "Your address has asked for too many replays' pictures. Wait a minute.",
  },
  /** In messages sent to a crowd, for its spectators' chat and reactions. */
  crowdChatter: {
    points: 2 * MAX_SPECTATORS,
    duration: 1,
    refusal: 'The crowd is too loud just now. Try again in a moment.',
  },
  /** The same for their other commands, which chatter must not drown out. */
  crowdCommands: { points: 2 * MAX_SPECTATORS, duration: 1, refusal: 'This room is too busy. Try again in a moment.' },
  roomLists: { points: 10_000, duration: 60, refusal: 'Your address has asked about too many rooms. Wait a minute.' },
  deviceRequests: { points: 600, duration: 60, refusal: 'Your address has synced too often. Wait a minute.' },
  /** In kB, read or written. */
  vaultTraffic: { points: 20_000, duration: 60, refusal: 'Your address has synced too much. Wait a minute.' },
  newVaults: {
    points: 40,
    duration: 86_400,
    refusal: 'Too many recovery keys have been made from your address today. Try again tomorrow.',
  },
  allNewVaults: {
    points: 4000,
    duration: 86_400,
    refusal: 'This server has made too many recovery keys today. Try again tomorrow.',
  },
  newLinks: { points: 60, duration: 600, refusal: 'Your address has made too many links. Wait a few minutes.' },
  chat: { points: 20, duration: 10, refusal: 'You are chatting too fast. Wait a moment.' },
  newRooms: {
    points: 120,
    duration: 600,
    refusal: 'Too many rooms have been opened from your address. Wait a few minutes.',
  },
  misses: {
    points: 120,
    duration: 60,
    refusal: 'Too many unknown links have been tried from your address. Wait a minute.',
  },
  guesses: {
    points: 120,
    duration: 60,
    refusal: 'Too many wrong passwords or link codes have been tried from your address. Wait a minute.',
  },
} as const;

type Rate = keyof typeof RATES;

/** Even a short history or saved game is some work. */
const LEAST_DOWNLOAD_KB = 64;

/** What was found, or why not. */
export type Lookup<Found> = { readonly ok: true; readonly found: Found } | Failure;

/** Counts what each socket or address does. */
export class RateLimits {
  readonly #limiters = new Map<string, RateLimiterMemory>();

  constructor(enabled: boolean) {
    if (!enabled) return;
    for (const [rate, { points, duration }] of Object.entries(RATES)) {
      this.#limiters.set(rate, new RateLimiterMemory({ points, duration }));
    }
  }

  /** Counts one socket's messages, and gives the refusal for one too many. Every move passes here, so it never waits. */
  messageCounter(): () => Failure | null {
    if (this.#limiters.size === 0) return () => null;
    let [count, endsAt] = [0, 0];
    return () => {
      const now = performance.now();
      if (now >= endsAt) [count, endsAt] = [0, now + MESSAGES.withinMs];
      return ++count > MESSAGES.count ? rateLimited(MESSAGES.refusal, endsAt - now) : null;
    };
  }

  /** Counts a use at its cost, and gives the refusal if it was too much. */
  async spend(rate: Rate, key: string, cost = 1): Promise<Failure | null> {
    const used = await this.#limiters.get(rate)?.penalty(key, cost);
    return used && used.consumedPoints > RATES[rate].points
      ? rateLimited(RATES[rate].refusal, used.msBeforeNext)
      : null;
  }

  /** Counts something large that is read or sent for an address. */
  download(address: string, bytes: number): Promise<Failure | null> {
    return this.spend('downloads', address, Math.max(LEAST_DOWNLOAD_KB, Math.ceil(bytes / 1000)));
  }

  /** The refusal for a key that has nothing left, without counting a use. */
  async usedUp(rate: Rate, key: string): Promise<Failure | null> {
    const used = await this.#limiters.get(rate)?.get(key);
    const isUsedUp = used && used.msBeforeNext > 0 && used.consumedPoints >= RATES[rate].points;
    return isUsedUp ? rateLimited(RATES[rate].refusal, used.msBeforeNext) : null;
  }

  /**
   * Looks up a link for an address. Only misses count. Past the limit a right guess is refused too, but not what
   * `isNoGuess`, so that one person's wrong codes don't shut their neighbours out of their own rooms.
   */
  async lookUp<Found>(
    address: string,
    missing: Failure,
    find: () => Promise<Found | null>,
    isNoGuess: (found: Found) => boolean,
  ): Promise<Lookup<Found>> {
    const refusal = await this.usedUp('misses', address);
    if (!refusal) return this.#counted('misses', address, missing, await find());
    const refusalDue = sleep(REFUSAL_MS, refusal);
    const found = await find();
    return found !== null && isNoGuess(found) ? { ok: true, found } : refusalDue;
  }

  /** Tries a secret for an address. Only wrong ones count, but past the limit even the right one is refused. */
  async guess<Found>(address: string, wrong: Failure, find: () => Promise<Found | null>): Promise<Lookup<Found>> {
    return (await this.usedUp('guesses', address)) ?? this.#counted('guesses', address, wrong, await find());
  }

  async #counted<Found>(rate: Rate, address: string, missing: Failure, found: Found | null): Promise<Lookup<Found>> {
    return found !== null ? { ok: true, found } : ((await this.spend(rate, address)) ?? missing);
  }
}

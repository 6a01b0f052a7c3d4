/** What one client may ask of the server. Rates are counted on each node. docs/hosting.md lists them. */
import { type Failure, fail } from '@taproom/protocol';
import ipaddr from 'ipaddr.js';
import { RateLimiterMemory } from 'rate-limiter-flexible';

/** The largest message or request body that is read, in bytes. */
export const MAX_MESSAGE_BYTES = 16 * 1024;

/** A frame beyond this is not even buffered: the connection is closed. */
export const MAX_FRAME_BYTES = 1024 * 1024 * 2;

const MAX_NESTING = 8;

/** A client with more than this waiting to be sent to it has stopped reading. */
export const MAX_BACKLOG_BYTES = 512 * 1024;

/** A socket with more messages than this awaiting their answers is not waiting for them. */
export const MAX_UNANSWERED = 500;

/** Twenty friends behind one router, with ten tabs each, fit twice over. */
export const MAX_SOCKETS_PER_ADDRESS = 400;

/** People without a seat in one room, on all nodes together. Players always get in. */
export const MAX_SPECTATORS = 2000;

/** One game's share of a log, chat included. It is about an hour of the busiest maze. */
export const MAX_LOG = { entries: 100_000, bytes: 24 * 1024 * 1024 };

/** What an address's limits are counted under. One IPv6 subscriber has a whole /64. */
export function addressKey(address = ''): string {
  if (!ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}

const RATES = {
  messages: { points: 400, duration: 5, refusal: 'That is too many messages at once. Wait a moment.' },
  history: { points: 60, duration: 60, refusal: 'Your address has asked for too many histories. Wait a minute.' },
  pictures: {
    points: 60,
    duration: 60,
    refusal: "Your address has asked for too many replays' pictures. Wait a minute.",
  },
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
    refusal: 'Too many unknown links or wrong passwords have been tried from your address. Wait a minute.',
  },
} as const;

type Rate = keyof typeof RATES;

/** Counts what each socket or address does. */
export class RateLimits {
  readonly #limiters = new Map<string, RateLimiterMemory>();

  constructor(enabled: boolean) {
    if (!enabled) return;
    for (const [rate, { points, duration }] of Object.entries(RATES)) {
      this.#limiters.set(rate, new RateLimiterMemory({ points, duration }));
    }
  }

  /** Counts a use at its cost, and gives the refusal if it was too much. */
  async spend(rate: Rate, key: string, cost = 1): Promise<Failure | null> {
    const used = await this.#limiters.get(rate)?.penalty(key, cost);
    return used && used.consumedPoints > RATES[rate].points ? fail('rate-limited', RATES[rate].refusal) : null;
  }

  /** Looks something up for an address. Only misses count, but past the limit even a right guess is refused. */
  async lookUp<Found>(
    address: string,
    missing: Failure,
    find: () => Promise<Found | null>,
  ): Promise<{ ok: true; found: Found } | Failure> {
    const used = await this.#limiters.get('misses')?.get(address);
    if (used && used.consumedPoints >= RATES.misses.points) return fail('rate-limited', RATES.misses.refusal);
    const found = await find();
    if (found !== null) return { ok: true, found };
    return (await this.spend('misses', address)) ?? missing;
  }
}

/** About how long a value's JSON is; infinite if it nests too deeply. */
function weigh(value: unknown, depth: number): number {
  if (typeof value === 'string') return value.length + 2;
  if (typeof value !== 'object' || value === null) return 2;
  if (ArrayBuffer.isView(value)) return value.byteLength;
  if (depth > MAX_NESTING) return Number.POSITIVE_INFINITY;
  let weight = 2;
  for (const key in value) {
    weight += key.length + weigh((value as Record<string, unknown>)[key], depth + 1);
    if (weight > MAX_MESSAGE_BYTES) break;
  }
  return weight;
}

/** The refusal for a message that is too large. */
export const TOO_LARGE = fail(
  'invalid',
  `That message is too large: the limit is ${MAX_MESSAGE_BYTES / 1024} kB and ${MAX_NESTING} levels.`,
);

/** Whether a message is beyond the size or nesting limit. */
export function isTooLarge(payload: unknown): boolean {
  return weigh(payload, 1) > MAX_MESSAGE_BYTES;
}

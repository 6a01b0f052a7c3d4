/** The rooms that this node follows, and their subscriptions, which are made again on whichever primary has the room. */
import { randomBytes } from 'node:crypto';
import type { RoomFollower } from '../store.ts';
import type { RedisConnection } from './connection.ts';
import { type RoomKeys, roomKeys } from './keys.ts';
import type { Primaries } from './primaries.ts';

const ENTRY_HINT = /^\S+ \d+-(\d+) (\d+)-(\d+) /;

interface Subscription {
  readonly keys: RoomKeys;
  readonly followers: Set<RoomFollower>;
  readonly listener: (message: string) => void;
  /** The connection on which it was last asked for, and the one on which Redis has confirmed it. */
  askedOn: RedisConnection | null;
  confirmedOn: RedisConnection | null;
}

/** One node's hints from the others. */
export class Hints {
  /** What this node signs its own hints and presence records with. */
  readonly node = randomBytes(9).toString('base64url');
  readonly #primaries: Primaries;
  readonly #database: number;
  readonly #subscriptions = new Map<string, Subscription>();

  constructor(primaries: Primaries, database: number) {
    this.#primaries = primaries;
    this.#database = database;
  }

  /** A room's names, which are worked out only once for a room that is followed. */
  keys(code: string): RoomKeys {
    return this.#subscriptions.get(code)?.keys ?? roomKeys(code, this.#database);
  }

  /** How many of a room's subscribers are this node, as a script wants it. */
  ownSubscriptions(code: string, connection: RedisConnection): string {
    return this.#subscriptions.get(code)?.confirmedOn === connection ? '1' : '0';
  }

  async follow(code: string, follower: RoomFollower): Promise<() => void> {
    const connection = this.#primaries.connectionFor(this.keys(code).channel);
    const subscription = this.#subscriptions.get(code) ?? this.#add(code);
    subscription.followers.add(follower);
    const stop = (): void => {
      if (!subscription.followers.delete(follower) || subscription.followers.size > 0) return;
      this.#subscriptions.delete(code);
      const { askedOn, keys } = subscription;
      if (askedOn && !askedOn.hasEnded)
        askedOn.limit(askedOn.subscriber.sUnsubscribe(keys.channel)).catch(() => askedOn.end());
    };
    try {
      await this.#subscribe(connection, subscription);
    } catch (error) {
      stop();
      throw error;
    }
    return stop;
  }

  /** Subscribes again for the rooms whose primary is back or has changed, and tells their followers of the gap. */
  renew(): void {
    for (const subscription of this.#subscriptions.values()) {
      const connection = this.#primaries.find(subscription.keys.channel);
      if (!connection || connection === subscription.askedOn) continue;
      this.#subscribe(connection, subscription).then(
        () => {
          for (const follower of [...subscription.followers]) follower.onGap();
        },
        () => connection.end(),
      );
    }
  }

  #add(code: string): Subscription {
    const followers = new Set<RoomFollower>();
    const listener = (message: string): void => {
      if (message.startsWith(this.node)) return;
      const hint = ENTRY_HINT.exec(message);
      const entry = hint && { seq: Number(hint[2]), nonce: Number(hint[3]), body: message.slice(hint[0].length) };
      for (const follower of followers) {
        if (entry) follower.onEntry(entry, Number(hint[1]));
        else if (message.endsWith(' deleted')) follower.onGap();
        else follower.onPresence();
      }
    };
    const subscription = { keys: this.keys(code), followers, listener, askedOn: null, confirmedOn: null };
    this.#subscriptions.set(code, subscription);
    return subscription;
  }

  async #subscribe(connection: RedisConnection, subscription: Subscription): Promise<void> {
    subscription.askedOn = connection;
    await connection.limit(connection.subscriber.sSubscribe(subscription.keys.channel, subscription.listener));
    subscription.confirmedOn = connection;
  }
}

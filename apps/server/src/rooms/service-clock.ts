/**
 * Time, the same on every node: the monotonic clock plus an offset to the store's. A room's play time is that less all
 * the time for which no node could reach its shard of the store, so an outage is never charged to a player.
 */
import type { Clocks } from '@taproom/protocol';
import type { Logger } from 'pino';
import { roomTag } from '../store/room-tag.ts';
import { LAGS_ITEM, type Lags, type Shard, type Store } from '../store/store.ts';
import type { Timers } from '../timers.ts';
import { ShardClock } from './shard-clock.ts';

/** The time for one room, or for the node as a whole. */
export interface PlayClock {
  /** Whether the store is taking writes: for a room its own shard, and for the node any. */
  readonly isStoring: boolean;
  read(): Clocks;
  /** Asks the store now, and says whether it answered. */
  beat(): Promise<boolean>;
}

/** A room's clock, which is that of whichever shard holds its tag. */
export class RoomClock implements PlayClock {
  readonly #tag: string;
  readonly #byTag: ReadonlyMap<string, ShardClock>;
  readonly #importedLag: number;

  constructor(tag: string, byTag: ReadonlyMap<string, ShardClock>, importedLag: number) {
    this.#tag = tag;
    this.#byTag = byTag;
    this.#importedLag = importedLag;
  }

  get isStoring(): boolean {
    return this.#shard.isStoring;
  }

  /** How far its play time is behind the node's, which the due index goes by. It never shrinks. */
  get lag(): number {
    return this.#shard.lagOf(this.#tag) + this.#importedLag;
  }

  read(): Clocks {
    const { time, now } = this.#shard.read();
    return { time, now: now - this.lag };
  }

  beat(): Promise<boolean> {
    return this.#shard.beat();
  }

  get #shard(): ShardClock {
    return this.#byTag.get(this.#tag) as ShardClock;
  }
}

/** The node's clocks, one for each shard of its store. */
export class ServiceClock implements PlayClock {
  readonly #store: Store;
  readonly #log: Logger;
  readonly #timers: Timers;
  readonly #byShard = new Map<Shard, ShardClock>();
  readonly #byTag = new Map<string, ShardClock>();
  #importedLags: Lags = {};
  #isRunning = false;

  constructor(store: Store, timers: Timers, log: Logger) {
    this.#store = store;
    this.#timers = timers;
    this.#log = log;
    for (const shard of store.shards()) this.#assignTags(shard, this.#add(shard));
  }

  get isStoring(): boolean {
    return this.shareStoring > 0;
  }

  /** The share of the store's shards that are answering, from 0 to 1. */
  get shareStoring(): number {
    return this.#clocks.filter(({ isStoring }) => isStoring).length / this.#byShard.size;
  }

  /** The node's clocks. They run while any shard answers. */
  read(): Clocks {
    return this.#clocks.map((clock) => clock.read()).reduce((a, b) => (b.now > a.now ? b : a));
  }

  async beat(): Promise<boolean> {
    return (await Promise.all(this.#clocks.map((clock) => clock.beat()))).includes(true);
  }

  /** The clock of the room with a code. */
  of(code: string): RoomClock {
    const tag = roomTag(code);
    return new RoomClock(tag, this.#byTag, this.#importedLags[tag] ?? 0);
  }

  /** Resolves after the first heartbeats, and keeps beating. */
  async start(): Promise<void> {
    this.#importedLags = JSON.parse((await this.#store.items.get(LAGS_ITEM)) ?? '{}');
    this.#isRunning = true;
    await Promise.all(this.#clocks.map((clock) => clock.start()));
  }

  /** Holds play time still for so many ms, on every node. */
  async hold(ms: number): Promise<void> {
    await Promise.all(this.#clocks.map((clock) => clock.hold(ms)));
  }

  stop(): void {
    this.#isRunning = false;
    for (const clock of this.#clocks) clock.stop();
  }

  get #clocks(): ShardClock[] {
    return [...this.#byShard.values()];
  }

  #add(shard: Shard): ShardClock {
    const clock = new ShardClock(shard, this.#timers, this.#log, () => {
      // Rooms that have moved keep their old clock, stopped, until the new one knows the time.
      if (clock.isStoring && this.#byTag.get(shard.tags[0] ?? '') !== clock) this.#assignTags(shard, clock);
      if (this.#isRunning) this.#followShards();
    });
    this.#byShard.set(shard, clock);
    return clock;
  }

  #assignTags({ tags }: Shard, clock: ShardClock): void {
    for (const tag of tags) this.#byTag.set(tag, clock);
  }

  #followShards(): void {
    const shards = this.#store.shards();
    const added = shards.filter((shard) => !this.#byShard.has(shard)).map((shard) => this.#add(shard));
    for (const [shard, clock] of this.#byShard) {
      if (shards.includes(shard)) continue;
      clock.stop();
      this.#byShard.delete(shard);
    }
    for (const clock of added) void clock.start();
  }
}

import type { ListedRoom } from '@taproom/protocol';
import { newRoom, newRoomCode, parseRoomCode, type Room } from '@taproom/rules';
import { personId, secureRandom } from '../secrets.ts';
import { StoreUnavailable } from '../store/store.ts';
import { Timer } from '../timers.ts';
import { LiveRoom } from './live-room.ts';
import { createLog } from './room-log.ts';
import type { Woken } from './run-unwatched.ts';
import type { Services } from './services.ts';

/** A room leaves memory at the second sweep that finds it idle. */
const SWEEP_MS = 15_000;
const MOST_CODES_SKIPPED = 100;

/** A room that exists, and its state when it was looked up. */
export interface FoundRoom {
  readonly live: LiveRoom;
  readonly room: Room;
}

/** The rooms in this node's memory. They are loaded on demand and dropped when idle. */
export class Rooms {
  readonly #services: Services;
  readonly #held = new Map<string, { readonly live: LiveRoom; wasIdle: boolean }>();
  readonly #nextSweep: Timer;

  constructor(services: Services) {
    this.#services = services;
    this.#nextSweep = new Timer(services.timers, () => this.#sweep());
    this.#nextSweep.set(SWEEP_MS);
  }

  /** Opens a room with checked options, and gives its code. */
  async create(tokenDigest: string, game: string, options: unknown): Promise<string> {
    const { store, clocks } = this.#services;
    for (let skipped = 0; ; ) {
      const code = newRoomCode(secureRandom);
      const clock = clocks.of(code);
      // While a shard of the store is away, new rooms go to the others.
      if (!clock.isStoring && this.#services.clock.isStoring && ++skipped < MOST_CODES_SKIPPED) continue;
      if (!clock.isStoring && !(await clock.beat())) throw new StoreUnavailable('the store is away');
      if (await createLog(store, newRoom(code, personId(tokenDigest, code), game, options), clock.read().now))
        return code;
    }
  }

  /** The room that a code, as anyone might type it, names. */
  async find(typed: string): Promise<FoundRoom | null> {
    const code = parseRoomCode(typed);
    if (!code) return null;
    const held = this.#held.get(code) ?? { live: this.#load(code), wasIdle: false };
    held.wasIdle = false;
    this.#held.set(code, held);
    const room = await held.live.current();
    if (!room && held.live.isIdle) this.#drop(held.live);
    this.#services.metrics.rooms.set(this.#held.size);
    return room && { live: held.live, room };
  }

  /** Lets a room do what is due. */
  wake(code: string): Promise<Woken> {
    return this.#borrow(code, (live) => live.wake());
  }

  /** A room as it stands. */
  peek(code: string): Promise<Room | null> {
    return this.#borrow(code, (live) => live.current());
  }

  /**
   * A room that was not in memory leaves it again at once, unless someone has asked for it meanwhile. A long one stays
   * until a sweep, so that asking again and again does not load it each time.
   */
  async #borrow<Result>(code: string, use: (live: LiveRoom) => Promise<Result>): Promise<Result> {
    const held = this.#held.get(code) ?? { live: this.#load(code), wasIdle: true };
    this.#held.set(code, held);
    try {
      return await use(held.live);
    } finally {
      if (held.wasIdle && held.live.isIdle && !held.live.isLong && this.#held.get(code) === held) this.#drop(held.live);
    }
  }

  /** This node's rooms for "Live now". */
  listed(): ListedRoom[] {
    return [...this.#held.values()].flatMap(({ live }) => live.listing() ?? []);
  }

  /** Resolves once every room has finished what it was doing. */
  async close(): Promise<void> {
    this.#nextSweep.clear();
    await Promise.all([...this.#held.values()].map(({ live }) => live.close()));
  }

  #load(code: string): LiveRoom {
    return new LiveRoom({ ...this.#services, clock: this.#services.clocks.of(code) }, code);
  }

  #sweep(): void {
    this.#nextSweep.set(SWEEP_MS);
    for (const held of this.#held.values()) {
      if (held.wasIdle && held.live.isIdle) this.#drop(held.live);
      held.wasIdle = held.live.isIdle;
    }
    this.#services.metrics.rooms.set(this.#held.size);
  }

  #drop(live: LiveRoom): void {
    this.#held.delete(live.code);
    void live.close();
  }
}

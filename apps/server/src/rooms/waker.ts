/** Wakes the rooms whose time has come while nobody is in them. Any node may take any room; the conditional append settles races. */
import { dueAt } from '@taproom/rules';
import { explain } from '../failures.ts';
import type { DueRoom } from '../store/store.ts';
import { pause, Timer } from '../timers.ts';
import { recheckAt } from './due-marks.ts';
import type { Rooms } from './rooms.ts';
import type { Services } from './services.ts';

const POLL_MS = 500;
/** Rooms are woken this far apart, 125 a second, so that a backlog leaves the event loop room for live play. */
const SPACING_MS = 8;
const BATCH = 16;
/** A wake mostly waits for the store, so on a slow disk many must be under way to keep that pace. */
const MOST_AT_ONCE = 80;
/** If a node dies with a room that it has taken, another takes it after this long. */
const LEASE_MS = 8000;
/** How soon to look again at a room that is still due. One with visitors has a node running it already. */
const AGAIN_MS = { unwatched: 500, watched: 4000 };

/** One node's share of the waking. */
export class Waker {
  readonly #services: Services;
  readonly #rooms: Rooms;
  readonly #nextPoll: Timer;
  #waking = 0;
  #isStopped = false;

  constructor(services: Services, rooms: Rooms) {
    this.#services = services;
    this.#rooms = rooms;
    this.#nextPoll = new Timer(services.timers, () => void this.#poll());
    this.#nextPoll.set(POLL_MS);
  }

  /** Takes no more rooms. Those under way are finished by `Rooms.close`, or else taken by another node. */
  stop(): void {
    this.#isStopped = true;
    this.#nextPoll.clear();
  }

  /** A node that is closing ends its bots' threads, and with them the wakes that were waiting for a move. */
  #report(error: unknown): void {
    if (!this.#isStopped) explain(error, this.#services.log);
  }

  async #poll(): Promise<void> {
    const { timers } = this.#services;
    const startedAt = timers.elapsed();
    const hasBacklog = await this.#takeBatch().catch((error: unknown) => this.#report(error));
    if (this.#isStopped) return;
    this.#nextPoll.set(hasBacklog ? Math.max(0, startedAt + BATCH * SPACING_MS - timers.elapsed()) : POLL_MS);
  }

  /** Starts to wake some rooms, and says whether more may be due. */
  async #takeBatch(): Promise<boolean> {
    const { store, clock, timers } = this.#services;
    if (!clock.isStoring) return false;
    if (this.#waking + BATCH > MOST_AT_ONCE) return true;
    const { now } = clock.read();
    const taken = await store.due.take(now, now + LEASE_MS, BATCH);
    for (const [index, room] of taken.entries()) {
      this.#waking++;
      void pause(timers, index * SPACING_MS)
        .then(() => this.#wake(room))
        .catch((error: unknown) => this.#report(error))
        .finally(() => this.#waking--);
    }
    return taken.length === BATCH;
  }

  async #wake(taken: DueRoom): Promise<void> {
    const { store, clocks } = this.#services;
    const clock = clocks.of(taken.code);
    if (this.#isStopped || !clock.isStoring) return;
    const { room, isWatched } = await this.#rooms.wake(taken.code);
    const { now } = clock.read();
    const times = room ? [dueAt(room, this.#services), recheckAt(taken.stamp, room.seq, now)] : [];
    const next = Math.min(...times.filter((time) => time !== null));
    const soonest = now + (isWatched ? AGAIN_MS.watched : AGAIN_MS.unwatched);
    await store.due.settle(taken, next === Number.POSITIVE_INFINITY ? null : (next > now ? next : soonest) + clock.lag);
  }
}

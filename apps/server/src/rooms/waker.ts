/** Wakes the rooms whose time has come while nobody is in them. Any node may take any room; the conditional append settles races. */
import { dueAt } from '@taproom/rules';
import { explain } from '../failures.ts';
import type { DueRoom } from '../store/store.ts';
import { Timer } from '../timers.ts';
import { recheckAt } from './due-marks.ts';
import type { Rooms } from './rooms.ts';
import type { Services } from './services.ts';

const POLL_MS = 500;
/** Few at once, so that a backlog shares the event loop with live play. */
const MOST_AT_ONCE = 12;
/** If a node dies with a room that it has taken, another takes it after this long. */
const LEASE_MS = 8000;
/** How soon to look again at a room that is still due. One with visitors has a node running it already. */
const AGAIN_MS = { unwatched: 500, watched: 4000 };

/** One node's share of the waking. */
export class Waker {
  readonly #services: Services;
  readonly #rooms: Rooms;
  readonly #nextPoll: Timer;
  readonly #waking = new Set<Promise<void>>();
  #polling: Promise<void> | null = null;
  #hasBacklog = false;
  #isStopped = false;

  constructor(services: Services, rooms: Rooms) {
    this.#services = services;
    this.#rooms = rooms;
    this.#nextPoll = new Timer(services.timers, () => this.#pollOnce());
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

  #pollOnce(): void {
    this.#polling ??= this.#poll()
      .catch((error: unknown) => this.#report(error))
      .finally(() => {
        this.#polling = null;
        if (!this.#isStopped) this.#nextPoll.set(POLL_MS);
      });
  }

  async #poll(): Promise<void> {
    const { store, clock } = this.#services;
    const free = MOST_AT_ONCE - this.#waking.size;
    if (this.#isStopped || free === 0 || !clock.isStoring) return;
    const { now } = clock.read();
    const taken = await store.due.take(now, now + LEASE_MS, free);
    this.#hasBacklog = taken.length === free;
    for (const room of taken) {
      const waking = this.#wake(room)
        .catch((error: unknown) => this.#report(error))
        .finally(() => {
          this.#waking.delete(waking);
          if (this.#hasBacklog && this.#waking.size <= MOST_AT_ONCE / 2) this.#pollOnce();
        });
      this.#waking.add(waking);
    }
  }

  async #wake(taken: DueRoom): Promise<void> {
    const { store, clock } = this.#services;
    if (this.#isStopped) return;
    const { room, isWatched } = await this.#rooms.wake(taken.code);
    const { now } = clock.read();
    const times = room ? [dueAt(room, this.#services), recheckAt(taken.stamp, room.seq, now)] : [];
    const next = Math.min(...times.filter((time) => time !== null));
    const soonest = now + (isWatched ? AGAIN_MS.watched : AGAIN_MS.unwatched);
    await store.due.settle(taken, next === Number.POSITIVE_INFINITY ? null : next > now ? next : soonest);
  }
}

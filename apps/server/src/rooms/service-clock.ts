/**
 * Time, the same on every node: the monotonic clock plus an offset to the store's. Play time is that less all the time
 * for which no node could reach the store, so an outage is never charged to a player.
 */
import type { Clocks } from '@taproom/protocol';
import type { Logger } from 'pino';
import type { Store } from '../store/store.ts';
import { pause, Timer, type Timers } from '../timers.ts';

const BEAT_MS = 1000;
const OUTAGE_MS = 2500;
const HOLDING_BEAT_MS = 25;

/** A slow answer says little about when the store read its clock, so small differences are left alone. */
const DRIFT_MS = 5;

/** The node's clocks, and whether its store is answering. */
export class ServiceClock {
  readonly #store: Store;
  readonly #log: Logger;
  readonly #timers: Timers;
  readonly #nextBeat: Timer;
  #offset: number;
  #downtime = 0;
  #lastBeat = Number.NEGATIVE_INFINITY;
  #isAnswering = false;
  #hasStarted = false;
  #isStopped = false;

  constructor(store: Store, timers: Timers, log: Logger) {
    this.#timers = timers;
    this.#nextBeat = new Timer(timers, () => void this.start());
    this.#offset = Date.now() - timers.elapsed();
    this.#store = store;
    this.#log = log;
  }

  /** Whether the store answered its last heartbeat, and lately. */
  get isStoring(): boolean {
    return this.#isAnswering && this.#timers.elapsed() - this.#lastBeat < OUTAGE_MS;
  }

  /** Both clocks. Play time stops when heartbeats do, so no deadline is settled before an outage is credited. */
  read(): Clocks {
    const local = this.#timers.elapsed();
    const counted = Math.min(local, this.#lastBeat + OUTAGE_MS);
    return { time: Math.round(local + this.#offset), now: Math.round(counted + this.#offset) - this.#downtime };
  }

  /** Resolves after the first heartbeat, and keeps beating. */
  async start(): Promise<void> {
    await this.beat();
    this.#hasStarted = true;
    if (!this.#isStopped) this.#nextBeat.set(this.#isAnswering ? BEAT_MS : BEAT_MS / 4);
  }

  /** Holds play time still for so many ms, on every node, by counting each gap between heartbeats as an outage. */
  async hold(ms: number): Promise<void> {
    if (!this.isStoring || !(await this.beat())) return;
    const goal = this.#downtime + ms;
    while (this.#downtime < goal && this.#isAnswering)
      await pause(this.#timers, HOLDING_BEAT_MS).then(() => this.beat(0));
  }

  /** Asks the store now, and says whether it answered. */
  async beat(outageMs = OUTAGE_MS): Promise<boolean> {
    const sentAt = this.#timers.elapsed();
    try {
      // After a start or a failure, even a short gap was an outage.
      const { now, downtime } = await this.#store.heartbeat(this.#isAnswering ? outageMs : 0);
      const receivedAt = this.#timers.elapsed();
      const offset = now - (sentAt + receivedAt) / 2;
      if (Math.abs(offset - this.#offset) > receivedAt - sentAt + DRIFT_MS) this.#offset = offset;
      if (!this.#isAnswering && this.#hasStarted) this.#log.info('the store is back');
      this.#downtime = downtime;
      this.#lastBeat = sentAt;
      this.#isAnswering = true;
    } catch (error) {
      if (this.#isAnswering && !this.#isStopped) this.#log.error({ err: error }, 'the store is away');
      this.#isAnswering = false;
    }
    return this.#isAnswering;
  }

  stop(): void {
    this.#isStopped = true;
    this.#nextBeat.clear();
  }
}

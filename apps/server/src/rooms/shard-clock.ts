/** The heartbeat of one shard of the store, and the time that it gives. */
import type { Clocks } from '@taproom/protocol';
import type { Logger } from 'pino';
import { logRefusal } from '../store/refusals.ts';
import type { Shard } from '../store/store.ts';
import { pause, Timer, type Timers } from '../timers.ts';

const BEAT_MS = 1000;
const OUTAGE_MS = 2500;
const HOLDING_BEAT_MS = 25;

/** A slow answer says little about when the store read its clock, so small differences are left alone. */
const DRIFT_MS = 5;

/** The monotonic clock plus an offset to a shard's, and whether that shard is answering. */
export class ShardClock {
  readonly #shard: Shard;
  readonly #log: Logger;
  readonly #timers: Timers;
  readonly #onBeat: () => void;
  readonly #nextBeat: Timer;
  #offset: number;
  #downtime = 0;
  #lags = new Map<string, number>();
  #lastBeat = Number.NEGATIVE_INFINITY;
  #state: 'starting' | 'answering' | 'away' = 'starting';
  #beating: Promise<boolean> | null = null;
  #isStopped = false;

  /** `onBeat` is called after every heartbeat, answered or not. */
  constructor(shard: Shard, timers: Timers, log: Logger, onBeat: () => void) {
    this.#shard = shard;
    this.#timers = timers;
    this.#log = log;
    this.#onBeat = onBeat;
    this.#nextBeat = new Timer(timers, () => void this.start());
    this.#offset = Date.now() - timers.elapsed();
  }

  /** Whether the shard answered its last heartbeat, and lately. */
  get isStoring(): boolean {
    return !this.#isStopped && this.#state === 'answering' && this.#timers.elapsed() - this.#lastBeat < OUTAGE_MS;
  }

  /** Both clocks, before any lag. Play time stops when heartbeats do, so no deadline is settled before an outage is credited. */
  read(): Clocks {
    const local = this.#timers.elapsed();
    const counted = Math.min(local, this.#lastBeat + OUTAGE_MS);
    return { time: Math.round(local + this.#offset), now: Math.round(counted + this.#offset) - this.#downtime };
  }

  /** How far the play time of a tag's rooms is behind. */
  lagOf(tag: string): number {
    return this.#lags.get(tag) ?? 0;
  }

  /** Resolves after the first heartbeat, and keeps beating. */
  async start(): Promise<void> {
    const hasAnswered = await this.beat();
    if (!this.#isStopped) this.#nextBeat.set(hasAnswered ? BEAT_MS : BEAT_MS / 4);
  }

  /** Holds play time still for so many ms, on every node, by counting each gap between heartbeats as an outage. */
  async hold(ms: number): Promise<void> {
    if (!this.isStoring || !(await this.beat())) return;
    const timeDown = (): number => this.#downtime + this.lagOf(this.#shard.tags[0] ?? '');
    const goal = timeDown() + ms;
    while (timeDown() < goal && this.isStoring) await pause(this.#timers, HOLDING_BEAT_MS).then(() => this.#ask(0));
  }

  /**
   * Asks the shard now, and says whether it answered. Callers share a heartbeat that is under way: after a stall every
   * room asks, and a heartbeat for each would keep the store too busy to answer any.
   */
  beat(): Promise<boolean> {
    this.#beating ??= this.#ask(OUTAGE_MS).finally(() => {
      this.#beating = null;
    });
    return this.#beating;
  }

  async #ask(outageMs: number): Promise<boolean> {
    if (this.#isStopped) return false;
    const sentAt = this.#timers.elapsed();
    try {
      // After a start or a failure, even a short gap was an outage.
      const { now, downtime, lags = {} } = await this.#shard.heartbeat(this.#state === 'answering' ? outageMs : 0);
      const receivedAt = this.#timers.elapsed();
      const offset = now - (sentAt + receivedAt) / 2;
      if (Math.abs(offset - this.#offset) > receivedAt - sentAt + DRIFT_MS) this.#offset = offset;
      if (this.#state === 'away') this.#log.info({ store: this.#shard.description }, 'the store is back');
      this.#downtime = downtime;
      this.#lags = new Map(Object.entries(lags));
      this.#lastBeat = sentAt;
      this.#state = 'answering';
    } catch (error) {
      if (this.#isStopped) return false;
      if (this.#state !== 'away') this.#log.error({ store: this.#shard.description }, 'the store is away');
      logRefusal(error, this.#log);
      this.#state = 'away';
    }
    this.#onBeat();
    return this.#state === 'answering';
  }

  stop(): void {
    this.#isStopped = true;
    this.#nextBeat.clear();
  }
}

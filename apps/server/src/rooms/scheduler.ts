/**
 * Timers and bots for one room. Every node with a viewer runs them and the conditional append picks one, so there is no
 * owner to fail over from. The node that wrote last goes first; the others wait a little, which spares most conflicts.
 */
import { nextAlarm, type Room, type RoomContext, rulesInPlay } from '@taproom/rules';
import { explain } from '../failures.ts';
import { pause, Timer } from '../timers.ts';
import { botMove, botPosition, dueEvents, type Proposal } from './proposals.ts';
import type { Services } from './services.ts';

const FOLLOWER_DELAY_MS = 50;
/** How soon to look again at an alarm that rang early, at one that met an outage, and at a bot that did. */
const RETRY_MS = { early: 10, alarm: 250, bot: 1000 };
const LONGEST_WAIT_MS = 60_000;

/** Keeps one room moving. */
export class Scheduler {
  readonly #services: Services;
  readonly #propose: (proposal: Proposal) => Promise<boolean>;
  readonly #timer: Timer;
  #room: Room | null = null;
  /** In play time. */
  #alarmAt: number | null = null;
  #delay = 0;
  #thinkingAbout: string | null = null;

  /** `propose` appends a proposal's events, and resolves with whether there were any. */
  constructor(services: Services, propose: (proposal: Proposal) => Promise<boolean>) {
    this.#services = services;
    this.#propose = propose;
    this.#timer = new Timer(services.timers, () => void this.#ring());
  }

  /** Replaces what was scheduled with what the room, as it now is, will do next. */
  schedule(room: Room, context: RoomContext, wroteLast: boolean): void {
    this.#room = room;
    this.#alarmAt = nextAlarm(room, context)?.at ?? null;
    this.#delay = wroteLast ? 0 : FOLLOWER_DELAY_MS;
    this.#setTimer(context.now, 0);
    if (botPosition(room) !== this.#thinkingAbout) void this.#playBot();
  }

  stop(): void {
    this.#room = null;
    this.#alarmAt = null;
    this.#timer.clear();
  }

  #setTimer(now: number, minimumWait: number): void {
    if (this.#alarmAt === null) this.#timer.clear();
    else this.#timer.set(Math.min(Math.max(this.#alarmAt - now, minimumWait) + this.#delay + 1, LONGEST_WAIT_MS));
  }

  async #ring(): Promise<void> {
    const { clock, log } = this.#services;
    try {
      // A stored entry schedules the next alarm itself.
      if (!(await this.#propose(dueEvents))) this.#setTimer(clock.read().now, RETRY_MS.early);
    } catch (error) {
      explain(error, log);
      this.#setTimer(clock.read().now, RETRY_MS.alarm);
    }
  }

  async #playBot(): Promise<void> {
    const { catalog, timers, log } = this.#services;
    const room = this.#room;
    const position = room && botPosition(room);
    this.#thinkingAbout = position;
    if (!room?.match || !position) return;
    const game = rulesInPlay(room, catalog);
    try {
      const pauseMs = (game.bot?.pause(game.view(room.match.state, [])) ?? 0) + this.#delay;
      const [move] = await Promise.all([botMove(room, this.#services), pause(timers, pauseMs)]);
      if (!this.#room) return;
      await this.#propose(move);
    } catch (error) {
      if (this.#room) explain(error, log);
      await pause(timers, RETRY_MS.bot);
    }
    // Play has not moved, so the move was not stored.
    if (this.#thinkingAbout === position) void this.#playBot();
  }
}

/**
 * Timers and bots for one room. Every node with a viewer runs them and the conditional append picks one, so there is no
 * owner to fail over from. The node that wrote last goes first; the others wait a little, which spares most conflicts.
 * A bot's thinking is costly, so a node first claims the position, and the others think only if its claim runs out.
 */
import { glanceAt, nextAlarm, type Room, type RoomContext, rulesInPlay } from '@taproom/rules';
import { THINKING_MS } from '../bots/bot-pool.ts';
import { explain } from '../failures.ts';
import { digest } from '../secrets.ts';
import { pause, Timer } from '../timers.ts';
import { botMove, botPosition, dueEvents, type Proposal } from './proposals.ts';
import type { RoomPresence } from './room-presence.ts';
import type { Services } from './services.ts';

const FOLLOWER_DELAY_MS = 50;
/** How soon to look again at an alarm that rang early, at one that met an outage, and at a bot that did. */
const RETRY_MS = { early: 10, alarm: 250, bot: 1000 };
const LONGEST_WAIT_MS = 60_000;
/** A claim outlasts the bot's pause and its thinking by this much, for the move to be stored and heard of. */
const CLAIM_MARGIN_MS = 1000;

/** Keeps one room moving. */
export class Scheduler {
  readonly #services: Services;
  readonly #presence: Pick<RoomPresence, 'isShared'>;
  readonly #propose: (proposal: Proposal) => Promise<boolean>;
  readonly #timer: Timer;
  /** In play time. */
  #alarmAt: number | null = null;
  #delay = 0;
  #thinking: { readonly position: string; readonly drop: AbortController } | null = null;

  /** `propose` appends a proposal's events, and resolves with whether there were any. */
  constructor(
    services: Services,
    presence: Pick<RoomPresence, 'isShared'>,
    propose: (proposal: Proposal) => Promise<boolean>,
  ) {
    this.#services = services;
    this.#presence = presence;
    this.#propose = propose;
    this.#timer = new Timer(services.timers, () => void this.#ring());
  }

  /** Replaces what was scheduled with what the room, as it now is, will do next. */
  schedule(room: Room, context: RoomContext, wroteLast: boolean): void {
    this.#alarmAt = nextAlarm(room, context)?.at ?? null;
    this.#delay = wroteLast ? 0 : FOLLOWER_DELAY_MS;
    this.#setTimer(context.now, 0);
    const position = botPosition(room);
    if (position === this.#thinking?.position) return;
    this.#dropThought();
    if (!position) return;
    this.#thinking = { position, drop: new AbortController() };
    void this.#playBot(room, position, this.#thinking.drop.signal);
  }

  /** Whether an alarm is due within so many ms, or is ringing. */
  ringsWithin(ms: number): boolean {
    return this.#alarmAt !== null && this.#alarmAt <= this.#services.clock.read().now + ms;
  }

  stop(): void {
    this.#dropThought();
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

  #dropThought(): void {
    this.#thinking?.drop.abort();
    this.#thinking = null;
  }

  /** Tries until play has moved, whether by this node's move or another's, or the room has stopped. */
  async #playBot(room: Room, position: string, signal: AbortSignal): Promise<void> {
    const { catalog, timers, log } = this.#services;
    const game = rulesInPlay(room, catalog);
    while (room.match && !signal.aborted) {
      try {
        const pauseMs = (game.bot?.pause(glanceAt(game, room.match.state, [])) ?? 0) + this.#delay;
        const claimMs = Math.max(pauseMs, THINKING_MS) + CLAIM_MARGIN_MS;
        if (this.#presence.isShared && !(await this.#claim(position, claimMs))) {
          await pause(timers, claimMs);
          continue;
        }
        const [move] = await Promise.all([botMove(room, this.#services, signal), pause(timers, pauseMs)]);
        if (!signal.aborted) await this.#propose(move);
      } catch (error) {
        if (signal.aborted) return;
        explain(error, log);
        await pause(timers, RETRY_MS.bot);
      }
    }
  }

  #claim(position: string, ms: number): Promise<boolean> {
    const claiming = this.#services.store.items.swap(`thinking:${digest(position)}`, null, 'claimed', Math.ceil(ms));
    // A claim only saves work, and may be in a shard that is away while the room's own is not.
    return claiming.catch(() => this.#services.clock.isStoring);
  }
}

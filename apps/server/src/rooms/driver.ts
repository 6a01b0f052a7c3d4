/**
 * Timers and bots for one room. Every node with a viewer runs them and the conditional append picks one, so there is no
 * owner to fail over from. The node that wrote last goes first; the others wait a little, which spares most conflicts.
 */
import { setTimeout as sleep } from 'node:timers/promises';
import { botOnTurn, gameContext, gameOf, nextAlarm, type Room, type RoomContext, type Tagged } from '@taproom/rules';
import { findGame } from '@taproom/rules/catalog';
import { explain } from '../failures.ts';
import type { Services } from './services.ts';

const FOLLOWER_DELAY_MS = 50;
const RETRY_MS = 250;
const LONGEST_WAIT_MS = 60_000;

/** Events for the room as it is when their turn in the queue comes; none if they no longer apply. */
export type Proposal = (room: Room, context: RoomContext) => readonly Tagged[];

/** The room that a driver drives. */
export interface Driven {
  context(): RoomContext;
  /** Resolves with whether anything was stored. */
  propose(proposal: Proposal): Promise<boolean>;
}

const dueEvents: Proposal = (room, context) => {
  const alarm = nextAlarm(room, context);
  return alarm && alarm.at <= context.now ? alarm.events(context) : [];
};

/** Names the position that a bot has to move in, if one has. */
function botPosition(room: Room): string | null {
  const bot = botOnTurn(room);
  return bot && `${room.match?.id}:${room.match?.playSeq}:${bot.seat}`;
}

/** Keeps one room moving. */
export class Driver {
  readonly #services: Services;
  readonly #driven: Driven;
  #room: Room | null = null;
  #delay = 0;
  #timer: NodeJS.Timeout | undefined;
  #thinkingAbout: string | null = null;

  constructor(services: Services, driven: Driven) {
    this.#services = services;
    this.#driven = driven;
  }

  /** Plans for the room as it now is. */
  follow(room: Room, wroteLast: boolean): void {
    this.#room = room;
    this.#delay = wroteLast ? 0 : FOLLOWER_DELAY_MS;
    this.#setAlarm(0);
    void this.#playBot();
  }

  stop(): void {
    this.#room = null;
    clearTimeout(this.#timer);
  }

  #setAlarm(minimumWait: number): void {
    clearTimeout(this.#timer);
    if (!this.#room) return;
    const context = this.#driven.context();
    const alarm = nextAlarm(this.#room, context);
    if (!alarm) return;
    const wait = Math.max(alarm.at - context.now, minimumWait) + this.#delay;
    this.#timer = setTimeout(() => void this.#ring(), Math.min(wait + 1, LONGEST_WAIT_MS));
  }

  async #ring(): Promise<void> {
    try {
      // A stored entry sets the next alarm itself.
      if (!(await this.#driven.propose(dueEvents))) this.#setAlarm(FOLLOWER_DELAY_MS / 5);
    } catch (error) {
      explain(error, this.#services.log);
      this.#setAlarm(RETRY_MS);
    }
  }

  async #playBot(): Promise<void> {
    const room = this.#room;
    const position = room && botPosition(room);
    if (position === this.#thinkingAbout) return;
    this.#thinkingAbout = position;
    const turn = room && botOnTurn(room);
    if (!room?.match || !turn) return;
    const game = gameOf(room, findGame);
    const { state } = room.match;
    const view = game.view(state, [turn.seat]);
    try {
      const [move] = await Promise.all([
        this.#services.thinker.choose({ game: game.id, view, ...turn }),
        sleep((game.bot?.pause(view) ?? 0) + this.#delay, null, { ref: false }),
      ]);
      if (!this.#room) return;
      await this.#driven.propose((current, context) => {
        if (botPosition(current) !== position) return [];
        const decision = game.decide(state, turn.seat, move, gameContext(current, context));
        if (decision.ok) return decision.value;
        this.#services.log.error({ game: game.id, reason: decision.error.message }, "a bot's move was refused");
        return game.timeOut?.(state, gameContext(current, context)) ?? [];
      });
    } catch (error) {
      if (this.#room) explain(error, this.#services.log);
      await sleep(RETRY_MS * 4, null, { ref: false });
    }
    if (this.#thinkingAbout !== position) return;
    this.#thinkingAbout = null;
    void this.#playBot();
  }
}

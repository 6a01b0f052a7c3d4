/**
 * What a browser draws. A player runs ahead of the server by half the round trip and a margin, so that a steer shown at
 * once still arrives before its tick is confirmed. Every frame is simulated afresh from confirmed play, so news needs no
 * rollback. A spectator runs far enough behind to draw only what is confirmed. Time is passed in.
 */
import { schedule } from './evolve.ts';
import type { MazeEvent, MazeMove, Scheduled } from './schemas.ts';
import type { Direction, World } from './sim/index.ts';
import { type MazeState, simulate, TICK_MS, TICKS_PER_ADVANCE, tickAt } from './state.ts';

const MARGIN_MS = { least: 30, most: 250, afterLateSteer: 20, afterTimelySteer: -0.25 };
const SPECTATOR_DELAY_MS = TICKS_PER_ADVANCE * TICK_MS + 50;
/** When the lead changes, the picture runs this much faster or slower to catch up. Beyond `JUMP_MS` it jumps. */
const SLEW = 0.05;
const JUMP_MS = 200;
/** With no news for this long, the picture waits rather than guess on. */
const LONGEST_GUESS_TICKS = 60;
const STATES_KEPT = 12;
/** The same steer again within this time is taken for an accidental repeat, and dropped. */
const REPEAT_TICKS = 10;

type Steer = Extract<Scheduled, { type: 'steer' }>;

/** Two worlds a tick apart, and how far the picture is from one to the other. */
export interface Frame {
  readonly world: World;
  readonly next: World;
  readonly fraction: number;
}

/** When and for whom a frame is drawn. */
export interface Moment {
  /** The server's time. */
  readonly now: number;
  readonly roundTrip: number;
  readonly isPlayer: boolean;
  /** Players steer by this spectator's picture, so it is only as far behind as their steers take to reach it. */
  readonly isBigScreen?: boolean;
}

/** The frame at a tick, with its fraction, played on from a world. */
export function frameAt(from: World, inputs: readonly Scheduled[], tick: number): Frame {
  const world = simulate(from, inputs, Math.floor(tick));
  return {
    world,
    next: simulate(world, inputs, world.tick + 1),
    fraction: world.tick === Math.floor(tick) ? tick % 1 : 0,
  };
}

/** A frame part of the way, from 0 to 1, through the play that a state's last advance confirmed. */
export function replayFrame({ world, span }: MazeState, progress: number): Frame {
  if (!span || progress >= 1) return { world, next: world, fraction: 0 };
  return frameAt(span.from, span.inputs, span.from.tick + Math.max(0, progress) * (world.tick - span.from.tick));
}

/** One browser's guess at the present. */
export class Predictor {
  /** The latest state for each of the last few confirmed ticks, oldest first. */
  #states: MazeState[] = [];
  /** Steers that the server has not yet echoed, by the move that was sent. */
  readonly #unconfirmed = new Map<MazeMove, Steer>();
  readonly #lastSteers = new Map<number, Steer>();
  #margin = MARGIN_MS.least;
  #shown: { readonly now: number; readonly lead: number; readonly tick: number } | null = null;

  /** Takes each new state. It must have had one before anything else is called. */
  update(state: MazeState): void {
    const earlier = this.#states.filter(({ world }) => world.tick < state.world.tick);
    this.#states = [...earlier.slice(1 - STATES_KEPT), state];
  }

  /** Takes each entry's events, to learn whether this player's steers arrive in time. Says how many did not. */
  noteArrivals(events: readonly MazeEvent[]): number {
    let late = 0;
    for (const event of events) {
      if (event.type !== 'steer') continue;
      const alike = [...this.#unconfirmed.values()].filter(
        ({ seat, direction }) => seat === event.seat && direction === event.direction,
      );
      // One entry can hold two of a player's steers that differ only in their ticks.
      const sent = alike.find(({ tick }) => tick === event.tick) ?? alike[0];
      if (!sent) continue;
      if (event.tick > sent.tick) late++;
      const change = event.tick > sent.tick ? MARGIN_MS.afterLateSteer : MARGIN_MS.afterTimelySteer;
      this.#margin = Math.min(Math.max(this.#margin + change, MARGIN_MS.least), MARGIN_MS.most);
    }
    return late;
  }

  /** The tick that the player has seen play reach. */
  seenTick(): number {
    return Math.max(Math.floor(this.#shown?.tick ?? 0), this.#latest().world.tick);
  }

  /** Shows a turn from the next tick on, and gives the move to send; null if it would change nothing. */
  steer(seat: number, direction: Direction): MazeMove | null {
    const tick = this.seenTick() + 1;
    const last = this.#lastSteers.get(seat);
    if (last?.direction === direction && Math.abs(tick - last.tick) < REPEAT_TICKS) return null;
    const move: MazeMove = { type: 'steer', direction, tick };
    const steer: Steer = { type: 'steer', seat, direction, tick };
    this.#unconfirmed.set(move, steer);
    this.#lastSteers.set(seat, steer);
    return move;
  }

  /** Forgets a move once it is answered: by then it is in the state, or never will be. */
  forget(move: MazeMove): void {
    this.#unconfirmed.delete(move);
  }

  /** What to draw now. */
  frame(moment: Moment): Frame {
    const latest = this.#latest();
    const lead = this.#leadFor(moment);
    const tick = Math.min(tickAt(latest, moment.now + lead), latest.world.tick + LONGEST_GUESS_TICKS);
    this.#shown = { now: moment.now, lead, tick };
    return this.frameFor(tick);
  }

  /** The best present guess at any tick, with its fraction. */
  frameFor(tick: number): Frame {
    const latest = this.#latest();
    if (tick >= latest.world.tick) {
      return frameAt(latest.world, [...this.#unconfirmed.values()].reduce(schedule, latest.pending), tick);
    }
    const { world, span, pending } = this.#states.find((state) => state.world.tick > tick) ?? latest;
    return frameAt(span?.from ?? world, [...(span?.inputs ?? []), ...pending], tick);
  }

  #latest(): MazeState {
    const latest = this.#states.at(-1);
    if (!latest) throw new Error('The predictor has had no state yet');
    return latest;
  }

  #leadFor({ now, roundTrip, isPlayer, isBigScreen }: Moment): number {
    const delay = isBigScreen ? 0 : SPECTATOR_DELAY_MS;
    const wanted = isPlayer ? roundTrip / 2 + this.#margin : -(roundTrip / 2 + delay);
    const shown = this.#shown;
    if (!shown || Math.abs(wanted - shown.lead) > JUMP_MS) return wanted;
    const most = Math.max(0, now - shown.now) * SLEW;
    return shown.lead + Math.min(Math.max(wanted - shown.lead, -most), most);
  }
}

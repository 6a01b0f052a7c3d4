/** A game of Maze as the log has it: the world up to a confirmed tick, and the inputs that lie beyond it. */
import type { Entrant } from '../game.ts';
import type { MazeOptions, Scheduled } from './schemas.ts';
import { applyInput, cloneWorld, newWorld, step, TICKS_PER_SECOND, type World, winnersOf } from './sim/index.ts';

/** The length of a tick, in ms. */
export const TICK_MS = 1000 / TICKS_PER_SECOND;

/** The server confirms play about every so many ticks. */
export const TICKS_PER_ADVANCE = 6;

/** How far beyond the confirmed tick an input can lie, and so how early a seed can be known. */
export const HORIZON_TICKS = 45;

/** A game of Maze. Nothing in it is secret. */
export interface MazeState {
  readonly options: MazeOptions;
  /** Confirmed, and never changed in place. */
  readonly world: World;
  readonly pending: readonly Scheduled[];
  /** The world before the last advance, and the inputs since. Those who watch from behind draw the ticks between. */
  readonly span: { readonly from: World; readonly inputs: readonly Scheduled[] } | null;
  /** The time at which play left, or will leave, a tick; null while it is paused. */
  readonly clock: { readonly tick: number; readonly time: number } | null;
  /** `empty` means that no player is here. */
  readonly paused: 'player' | 'empty' | null;
  /** Who has paused a game that others are playing, and the time at which it counts down by itself. */
  readonly hold: { readonly seat: number; readonly until: number } | null;
  /** For each seat, how many more times it may do that. */
  readonly pausesLeft: readonly number[];
  /** The time at which play first began. */
  readonly beganAt: number | null;
  /** For each seat, whether a bot steers it or is about to. */
  readonly autopilot: readonly boolean[];
  /** Play is confirmed only as far as the one person playing has seen it. A pause or a countdown ends this. */
  readonly tethered?: boolean;
  /** The last seed's tick. */
  readonly seededAt: number;
  /** For each seat, the highest level that it was still in the game for. */
  readonly levelsReached: readonly number[];
  /** This copy has failed a checksum, and needs a fresh view. */
  readonly diverged: boolean;
}

/** What differs between versions of the rules, besides the options that they offer. */
export interface Edition {
  /** How many times each seat may pause a game that others are playing. */
  readonly pauses: number;
  /** Whether someone who is out of a race steers a ghost. */
  readonly haunting: boolean;
}

/** The state before any event. */
export function setup(options: MazeOptions, entrants: readonly Entrant[], edition: Edition): MazeState {
  const { mode, maze: firstMaze, seed: mazeSeed, gentle } = options;
  const bots = entrants.map(({ bot }) => bot);
  return {
    options,
    world: newWorld({ mode, firstMaze, mazeSeed, gentle, haunting: edition.haunting && mode === 'race', bots }),
    pending: [],
    span: null,
    clock: null,
    paused: null,
    hold: null,
    pausesLeft: bots.map(() => edition.pauses),
    beganAt: null,
    autopilot: bots.map((bot) => bot !== null),
    seededAt: 0,
    levelsReached: bots.map(() => 1),
    diverged: false,
  };
}

/** A copy of a world, played on to a tick or to the end of the game. Server, prediction and replay all use this. */
export function simulate(from: World, inputs: readonly Scheduled[], toTick: number): World {
  const world = cloneWorld(from);
  while (world.tick < toTick && !winnersOf(world)) {
    for (const input of inputs) if (input.tick === world.tick + 1) applyInput(world, input);
    step(world);
  }
  return world;
}

/** The tick, with its fraction, that play has reached at a time. */
export function tickAt({ clock, world }: MazeState, time: number): number {
  return clock ? clock.tick + (Math.max(0, time - clock.time) * TICKS_PER_SECOND) / 1000 : world.tick;
}

/** What is left of the countdown, in ms; 0 if there is none. */
export function countdownLeft({ clock }: MazeState, now: number): number {
  return clock ? Math.max(0, clock.time - now) : 0;
}

/** The seats that have not resigned. */
export function seatsInPlay({ world }: MazeState): number[] {
  return world.seats.flatMap(({ resigned }, seat) => (resigned ? [] : [seat]));
}

/** Whether at most one person is playing, so that a pause would hold nobody else up. */
export function isAlone(state: MazeState): boolean {
  return seatsInPlay(state).filter((seat) => !state.autopilot[seat]).length <= 1;
}

/** Whether a seat may pause now. */
export function canPause(state: MazeState, seat: number): boolean {
  return isAlone(state) || (state.pausesLeft[seat] ?? 0) > 0;
}

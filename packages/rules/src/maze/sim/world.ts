/**
 * The whole state of a game, as plain JSON with whole numbers alone. Positions are the pixel under an actor's centre;
 * `x` wraps at the maze's width. A `since` is the tick that something began, for animation. The rules' own timers count
 * ticks of play instead, so they stand still whenever play does. Clients get the world as it is, so its fields' names
 * are part of the protocol.
 */
import type { Direction, Point } from './grid.ts';

/** How many times a second the world steps. */
export const TICKS_PER_SECOND = 60;

/** The ways to play. */
export const MODES = ['team', 'race', 'hunt', 'sprint'] as const;
/** A way to play. */
export type Mode = (typeof MODES)[number];
/** The fewest seats in each mode. */
export const MIN_PLAYERS: Record<Mode, number> = { team: 1, race: 2, hunt: 2, sprint: 1 };
/** The most seats in each mode. */
export const MAX_PLAYERS: Record<Mode, number> = { team: 8, race: 8, hunt: 5, sprint: 8 };

/** How many ticks a sprint lasts, and for how many of them a catch holds an eater up. */
export const SPRINT_TICKS = { whole: 180 * TICKS_PER_SECOND, caught: 5 * TICKS_PER_SECOND } as const;

/**
 * Actors move only while `playing`. `ready` comes before a later life, level or round. `gulp` is the freeze for an eaten
 * ghost in a game of one seat. `dying` follows a catch in a game of one seat or a hunt, and the last catch of any game.
 * A sprint has neither. `cleared` follows the last pellet, and `escaped` a hunt's round whose time ran out.
 */
export type Phase = 'ready' | 'playing' | 'gulp' | 'dying' | 'cleared' | 'escaped' | 'over';

/** How many ticks each passing phase lasts. A `caught` eater among several waits as long as `dying`. */
export const PHASE_TICKS = { ready: 120, gulp: 60, dying: 120, cleared: 150, escaped: 120 } as const;

/** One who eats pellets. */
export interface Eater extends Point {
  seat: number;
  facing: Direction;
  /** The way last steered, taken as soon as it is open. */
  wanted: Direction;
  /** `caught` lies where it fell, then respawns or is `out`, which is not drawn. */
  status: 'alive' | 'caught' | 'out';
  since: number;
  /** False while it stands against a wall. */
  moving: boolean;
  /** The tick of its last pellet, or -1. */
  ateAt: number;
  /** Ticks for which that pellet still holds it up. */
  stall: number;
  /** Ticks left of its own power pellet: it is faster and, in a race, eats rivals. */
  power: number;
  /** Ticks left of protection after a respawn. */
  shield: number;
}

/** The ghosts' characters, in the order of `World.ghosts`. */
export const GHOST_ROLES = ['chaser', 'ambusher', 'flanker', 'drifter'] as const;

/** A ghost. */
export interface Ghost extends Point {
  /** Who steers it, in a hunt or once out of a race; null for a free ghost. */
  seat: number | null;
  facing: Direction;
  /** A free ghost's choice for the next tile's centre, or a steered ghost's remembered turn. */
  wanted: Direction | null;
  /** `waiting` is in the house. `eaten` (on the way home) and `entering` (through the door) are drawn as eyes. */
  status: 'waiting' | 'leaving' | 'roaming' | 'eaten' | 'entering';
  since: number;
  frightened: boolean;
  /** It turns back at the next tile's centre or, from the house, leaves to the right. */
  reverse: boolean;
}

/** A player's standing. */
export interface Seat {
  /** The seat's own points, in a team too: see `scoresOf`. */
  score: number;
  /** Spare lives. In a team every seat shows the shared number. */
  lives: number;
  resigned: boolean;
  /** Whether a bot is steering now. */
  bot: boolean;
  /** The level of that bot, as an index into `BOT_LEVELS`. */
  skill: number;
}

/** The fruit on offer. */
export interface Fruit extends Point {
  /** Which of the eight, from 0 for the cheapest. */
  kind: number;
  since: number;
  /** Ticks left at most: it goes at a random moment in the last second. */
  left: number;
}

/**
 * Something to hear or see. `power`, `ghost`, `fruit` and `rival`: `seat` ate one. `caught`: `seat` lost a life.
 * `catch`: `seat`'s ghost caught the eater, or helped. `life`: an extra one. `fruit-shown` and `cleared` have no seat.
 */
export interface Cue extends Point {
  tick: number;
  kind: 'power' | 'ghost' | 'fruit' | 'rival' | 'caught' | 'catch' | 'life' | 'respawn' | 'fruit-shown' | 'cleared';
  seat: number | null;
  /** What it scored, or 0. */
  points: number;
}

/** A game at one tick. */
export interface World {
  tick: number;
  mode: Mode;
  /** From 1. */
  level: number;
  /** The index in `MAZES` of level 1's maze: see `mazeOf`. */
  firstMaze: number;
  /** What every level's maze and all chance follow from; null for the drawn mazes. */
  mazeSeed: number | null;
  /** Everyone is slower, the ghosts most of all, and frights are long. */
  gentle: boolean;
  /** Whether someone who is out of a race steers a ghost. */
  haunting: boolean;
  phase: Phase;
  /** The tick that the phase began. */
  since: number;
  /** In a hunt, the round from 0, which is also the eater's seat. Otherwise 0. */
  round: number;
  /** The ticks of play left in a hunt's round, or all the ticks left in a sprint. Otherwise 0. */
  roundLeft: number;
  seats: Seat[];
  /** One for each seat, in seat order; in a hunt, one in all. */
  eaters: Eater[];
  /** Four, in the order of `GHOST_ROLES`, and then one for each player beyond four who is out of a race. */
  ghosts: Ghost[];
  /** For each row, bit `column` is set while a pellet or power pellet lies there: see `hasPellet`. */
  pellets: number[];
  pelletsLeft: number;
  fruit: Fruit | null;
  /** How many fruits this level has shown. */
  fruits: number;
  /** Ticks of fright left. */
  fright: number;
  /** Ghosts eaten since the last power pellet. */
  chain: number;
  /** Ticks into the scatter and chase schedule. */
  clock: number;
  /** What lets ghosts out: pellets counted for the first in the queue, whether all share that count, and ticks since a pellet. */
  house: { count: number; shared: boolean; idle: number };
  /** Every seed so far, mixed. */
  seed: number;
  /** What happened in the last second and a half, oldest first. */
  cues: Cue[];
}

/** What reaches the world from outside, between ticks. */
export type Input =
  | { type: 'steer'; seat: number; direction: Direction }
  | { type: 'pilot'; seat: number; bot: boolean }
  | { type: 'resign'; seat: number }
  | { type: 'seed'; seed: number };

/** Whether a mode has spare lives to spend and earn. */
export function countsLives(mode: Mode): boolean {
  return mode === 'team' || mode === 'race';
}

/** The eater or ghost that a seat steers now; null once it has resigned. */
export function actorOf(world: World, seat: number): Eater | Ghost | null {
  if (world.seats[seat]?.resigned !== false) return null;
  return world.ghosts.find((ghost) => ghost.seat === seat) ?? world.eaters.find((eater) => eater.seat === seat) ?? null;
}

/** Begins a phase. */
export function enterPhase(world: World, phase: Phase): void {
  world.phase = phase;
  world.since = world.tick;
}

/** Gives an eater or ghost a new status. */
export function setStatus<Actor extends Eater | Ghost>(world: World, actor: Actor, status: Actor['status']): void {
  actor.status = status;
  actor.since = world.tick;
}

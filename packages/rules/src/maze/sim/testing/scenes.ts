/** Worlds arranged for tests, all in the first maze unless they say otherwise. */
import { COLUMNS, centreOf, type Direction, type Point } from '../grid.ts';
import { MAZES, mazeOf } from '../maze.ts';
import { newWorld } from '../stages.ts';
import { step } from '../step.ts';
import type { Eater, Ghost, Mode, World } from '../world.ts';

/** A game between people at its first tick. */
export function scene(mode: Mode = 'team', seats = 1, level = 1): World {
  const world = newWorld({ mode, firstMaze: 0, bots: Array(seats).fill(null) });
  return {
    ...world,
    level,
    firstMaze: MAZES.findIndex((_, firstMaze) => mazeOf({ ...world, firstMaze, level }) === MAZES[0]),
  };
}

/** The same with no ghosts but the first `ghosts`, and no pellets underfoot. */
export function bareScene(ghosts: number, mode: Mode = 'team', seats = 1, level = 1): World {
  const world = scene(mode, seats, level);
  return { ...world, ghosts: world.ghosts.slice(0, ghosts), pellets: world.pellets.map(() => 0) };
}

/** The middle of the tile at a column and row. */
export function at(column: number, row: number): Point {
  return centreOf(row * COLUMNS + column);
}

/** Puts an actor on a tile, heading one way. */
export function place(actor: Eater | Ghost, column: number, row: number, facing: Direction): void {
  const isGhost = 'frightened' in actor;
  Object.assign(actor, at(column, row), { facing }, isGhost ? { status: 'roaming', wanted: null } : { wanted: facing });
}

/** Steps a number of ticks. */
export function run(world: World, ticks: number): void {
  for (let tick = 0; tick < ticks; tick++) step(world);
}

/** Steps until something holds, and says how many ticks that took. */
export function runUntil(world: World, done: () => boolean, limit = 3000): number {
  for (let ticks = 0; ticks <= limit; ticks++) {
    if (done()) return ticks;
    step(world);
  }
  throw new Error(`It did not happen in ${limit} ticks`);
}

/** Drops a ghost on an eater, and steps once. */
export function collide(world: World, eater: Eater, ghost: Ghost): void {
  place(eater, 7, 23, 'left');
  place(ghost, 7, 23, 'left');
  step(world);
}

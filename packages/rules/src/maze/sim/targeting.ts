/** Where each free ghost is heading, and the exit that takes it there. */
import { itemAt } from '../../lists.ts';
import { DICE, roll } from './chance.ts';
import {
  COLUMNS,
  columnOf,
  DIRECTIONS,
  type Direction,
  neighbour,
  opposite,
  ROWS,
  rowOf,
  squaredDistance,
  stepX,
  stepY,
  tileAt,
} from './grid.ts';
import { isOpen, type Maze } from './maze.ts';
import { isScatter } from './schedule.ts';
import { chaserBoostOf } from './speeds.ts';
import { type Eater, GHOST_ROLES, type Ghost, type World } from './world.ts';

interface Target {
  column: number;
  row: number;
}

const CORNERS: readonly Target[] = [
  { column: COLUMNS - 3, row: -3 },
  { column: 2, row: -3 },
  { column: COLUMNS - 1, row: ROWS + 1 },
  { column: 0, row: ROWS + 1 },
];
const SHY_TILES = 8;
const CLOCKWISE: readonly Direction[] = ['up', 'right', 'down', 'left'];

/** The nearest eater that can be caught, in a straight line. */
export function preyOf(world: World, tile: number): Eater | null {
  let prey: Eater | null = null;
  let least = 0;
  for (const eater of world.eaters) {
    if (eater.status !== 'alive' || eater.shield > 0) continue;
    const at = tileAt(eater);
    const distance = squaredDistance(tile, columnOf(at), rowOf(at));
    if (prey && distance >= least) continue;
    prey = eater;
    least = distance;
  }
  return prey;
}

function ahead(eater: Eater, tiles: number): Target {
  const tile = tileAt(eater);
  return { column: columnOf(tile) + tiles * stepX(eater.facing), row: rowOf(tile) + tiles * stepY(eater.facing) };
}

/** The column and row that a free ghost aims for, which may lie outside the maze. */
export function targetOf(world: World, maze: Maze, ghost: Ghost): Target {
  const index = world.ghosts.indexOf(ghost);
  const corner = itemAt(CORNERS, index);
  const prey = preyOf(world, tileAt(ghost));
  if (!prey || (isScatter(world) && chaserBoostOf(world, maze, ghost) === 0)) return corner;
  switch (itemAt(GHOST_ROLES, index)) {
    case 'chaser':
      return ahead(prey, 0);
    case 'ambusher':
      return ahead(prey, 4);
    case 'flanker': {
      const pivot = ahead(prey, 2);
      const chaser = tileAt(itemAt(world.ghosts, 0));
      return { column: 2 * pivot.column - columnOf(chaser), row: 2 * pivot.row - rowOf(chaser) };
    }
    case 'drifter': {
      const target = ahead(prey, 0);
      return squaredDistance(tileAt(ghost), target.column, target.row) >= SHY_TILES * SHY_TILES ? target : corner;
    }
  }
}

/** Whether a ghost that reaches a tile facing one way may leave by another: it must be open, and not the way back. */
export function isExit(maze: Maze, tile: number, facing: Direction, way: Direction): boolean {
  return way !== opposite(facing) && isOpen(maze, neighbour(tile, way));
}

/** The exit from a tile that lies nearest a target. */
export function exitTowards(maze: Maze, tile: number, facing: Direction, target: Target): Direction {
  let best: Direction | null = null;
  let least = 0;
  for (const way of DIRECTIONS) {
    if (!isExit(maze, tile, facing, way)) continue;
    const distance = squaredDistance(neighbour(tile, way), target.column, target.row);
    if (best && distance >= least) continue;
    best = way;
    least = distance;
  }
  return best ?? opposite(facing);
}

/** A random way or, if that is no exit, the next one clockwise that is. */
export function randomExit(world: World, maze: Maze, ghost: Ghost, tile: number): Direction {
  const first = roll(world, DICE.ghost + world.ghosts.indexOf(ghost), CLOCKWISE.length);
  for (let turn = 0; turn < CLOCKWISE.length; turn++) {
    const way = itemAt(CLOCKWISE, (first + turn) % CLOCKWISE.length);
    if (isExit(maze, tile, ghost.facing, way)) return way;
  }
  return opposite(ghost.facing);
}

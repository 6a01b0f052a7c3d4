/** A bot that steers a seat's ghost. Unlike a free ghost, it knows the way round the walls. */
import { itemAt } from '../../lists.ts';
import { SKILLS } from './bot-levels.ts';
import { DICE, roll } from './chance.ts';
import { DIRECTIONS, type Direction, neighbour, tileAt } from './grid.ts';
import { isOpen, type Maze } from './maze.ts';
import { distancesTo } from './paths.ts';
import { isExit, preyOf, randomExit } from './targeting.ts';
import type { Ghost, World } from './world.ts';

const LONGEST_LEAD = 6;

/** The nearest eater's tile or, from afar, a tile further down its corridor. */
function goalOf(world: World, maze: Maze, ghost: Ghost, cunning: boolean): number {
  const eater = preyOf(world, tileAt(ghost)) ?? itemAt(world.eaters, 0);
  let goal = tileAt(eater);
  if (!cunning || ghost.frightened) return goal;
  const lead = Math.min(LONGEST_LEAD, itemAt(distancesTo(maze, goal), tileAt(ghost)) >> 1);
  for (let step = 0; step < lead && isOpen(maze, neighbour(goal, eater.facing)); step++) {
    goal = neighbour(goal, eater.facing);
  }
  return goal;
}

/** The exit that a seat's bot takes from the tile its ghost is on: towards the eater, or away when frightened. */
export function ghostBotExit(world: World, maze: Maze, ghost: Ghost, seat: number): Direction {
  const { wanders, cunning } = itemAt(SKILLS, itemAt(world.seats, seat).skill);
  const tile = tileAt(ghost);
  if (roll(world, DICE.bot + seat, 100) < wanders) return randomExit(world, maze, ghost, tile);
  const steps = distancesTo(maze, goalOf(world, maze, ghost, cunning));
  const cost = (way: Direction): number => itemAt(steps, neighbour(tile, way)) * (ghost.frightened ? -1 : 1);
  const exits = DIRECTIONS.filter((way) => isExit(maze, tile, ghost.facing, way));
  return exits.reduce((best, way) => (cost(way) < cost(best) ? way : best));
}

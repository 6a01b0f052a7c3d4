/** Walking distances. Each table is worked out on first use and kept, so a bot's look-ups cost next to nothing. */
import { itemAt } from '../../lists.ts';
import { DIRECTIONS, neighbour } from './grid.ts';
import { isOpen, type Maze } from './maze.ts';
import { keepRecent } from './recent.ts';

/** The distance to a tile that cannot be reached. */
export const UNREACHABLE = 0x7fff;

interface Paths {
  links: number[][];
  distances: Map<number, Int16Array>;
}

/** Bots fill about 0.6 MB of tables for each maze. This is more mazes than one core can play at once. */
const MAZES_KEPT = 128;

const pathsOf = keepRecent(MAZES_KEPT, (maze: Maze): Paths => {
  const links = maze.terrain.map((_, tile) =>
    DIRECTIONS.map((way) => neighbour(tile, way)).filter((next) => isOpen(maze, next)),
  );
  return { links, distances: new Map() };
});

/** For each tile, the open tiles beside it. */
export function linksOf(maze: Maze): readonly (readonly number[])[] {
  return pathsOf(maze).links;
}

/** For each tile, the steps from there to `goal`. */
export function distancesTo(maze: Maze, goal: number): Int16Array {
  const { links, distances } = pathsOf(maze);
  let steps = distances.get(goal);
  if (steps) return steps;
  steps = new Int16Array(links.length).fill(UNREACHABLE);
  steps[goal] = 0;
  const queue = [goal];
  for (const tile of queue) {
    for (const next of itemAt(links, tile)) {
      if (steps[next] !== UNREACHABLE) continue;
      steps[next] = itemAt(steps, tile) + 1;
      queue.push(next);
    }
  }
  distances.set(goal, steps);
  return steps;
}

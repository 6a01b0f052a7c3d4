/** Where everybody starts. */
import { itemAt } from '../../lists.ts';
import { centreOf, type Direction, type Point, TILE, tileAt, WIDTH } from './grid.ts';
import { type Maze, mazeOf } from './maze.ts';
import { distancesTo } from './paths.ts';
import type { Eater, Ghost, World } from './world.ts';

/** Each ghost's place in the house, in tiles from the middle. */
const BEDS = [0, 0, -2, 2];
const STEPS_BETWEEN_STARTS = 4;

/** Where a ghost waits and revives. */
export function bedOf(maze: Maze, index: number): Point {
  return { x: maze.door.x + itemAt(BEDS, index % BEDS.length) * TILE, y: maze.door.y + 2 * TILE };
}

/** A maze marks four starts. Each further seat begins a few steps beyond one of those, away from the middle. */
function startOf(maze: Maze, seat: number): Point {
  const marked = itemAt(maze.starts, seat % maze.starts.length);
  if (seat < maze.starts.length) return marked;
  const outwards = ({ x }: Point): number => Math.abs(x - WIDTH / 2);
  return [...distancesTo(maze, tileAt(marked))]
    .flatMap((steps, tile) => (steps === STEPS_BETWEEN_STARTS ? [centreOf(tile)] : []))
    .reduce((best, place) => (outwards(place) > outwards(best) ? place : best));
}

/** A seat's eater at its start, facing away from the middle. */
export function newEater(world: World, seat: number): Eater {
  const maze = mazeOf(world);
  const { x, y } = world.mode === 'hunt' || world.seats.length === 1 ? maze.start : startOf(maze, seat);
  const facing: Direction = x > WIDTH / 2 ? 'right' : 'left';
  return {
    seat,
    x,
    y,
    facing,
    wanted: facing,
    status: 'alive',
    since: world.tick,
    moving: false,
    ateAt: -1,
    stall: 0,
    power: 0,
    shield: 0,
  };
}

/** One ghost at its start. */
export function newGhost(world: World, index: number, seat: number | null): Ghost {
  const maze = mazeOf(world);
  const outside = index === 0;
  const { x, y } = outside ? maze.porch : bedOf(maze, index);
  return {
    seat,
    x,
    y,
    facing: outside ? 'left' : 'up',
    wanted: null,
    status: outside ? 'roaming' : 'waiting',
    since: world.tick,
    frightened: false,
    reverse: false,
  };
}

/** The ghosts at their starts. In a hunt, the seats after the eater's take them in order, so each gets each in turn. */
export function newGhosts(world: World): Ghost[] {
  const { seats, round } = world;
  const hunters = seats
    .map((_, after) => (round + after) % seats.length)
    .filter((seat) => world.mode === 'hunt' && seat !== round && !itemAt(seats, seat).resigned);
  return BEDS.map((_, index) => newGhost(world, index, hunters[index] ?? null));
}

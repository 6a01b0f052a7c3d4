/** Where everybody starts. */
import { itemAt } from '../../lists.ts';
import { type Direction, type Point, TILE, WIDTH } from './grid.ts';
import { type Maze, mazeOf } from './maze.ts';
import type { Eater, Ghost, World } from './world.ts';

/** Each ghost's place in the house, in tiles from the middle. */
const BEDS = [0, 0, -2, 2];

/** Where a ghost waits and revives. */
export function bedOf(maze: Maze, index: number): Point {
  return { x: maze.door.x + itemAt(BEDS, index) * TILE, y: maze.door.y + 2 * TILE };
}

/** A seat's eater at its start, facing away from the middle. */
export function newEater(world: World, seat: number): Eater {
  const maze = mazeOf(world);
  const { x, y } = world.mode === 'hunt' || world.seats.length === 1 ? maze.start : itemAt(maze.starts, seat);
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

/** The ghosts at their starts. In a hunt, the seats after the eater's take them in order, so each gets each in turn. */
export function newGhosts(world: World): Ghost[] {
  const maze = mazeOf(world);
  const { seats, round } = world;
  const hunters = seats
    .map((_, after) => (round + after) % seats.length)
    .filter((seat) => world.mode === 'hunt' && seat !== round && !itemAt(seats, seat).resigned);
  return BEDS.map((_, index) => {
    const outside = index === 0;
    const { x, y } = outside ? maze.porch : bedOf(maze, index);
    return {
      seat: hunters[index] ?? null,
      x,
      y,
      facing: outside ? 'left' : 'up',
      wanted: null,
      status: outside ? 'roaming' : 'waiting',
      since: world.tick,
      frightened: false,
      reverse: false,
    };
  });
}

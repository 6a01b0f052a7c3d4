/** An eater turns anywhere within a junction's tile, then cuts the corner diagonally until it is back on the centre line. */
import { meetAll } from './collisions.ts';
import { steerEaterBot } from './eater-bot.ts';
import { eatFruit } from './fruit.ts';
import { type Direction, neighbour, nudge, offCentre, opposite, stepX, stepY, tileAt } from './grid.ts';
import { isOpen, type Maze } from './maze.ts';
import { eatPellet } from './pellets.ts';
import { eaterSpeed, pixelsOn } from './speeds.ts';
import type { Eater, World } from './world.ts';

function hasRoom(maze: Maze, eater: Eater, way: Direction): boolean {
  const pastCentre = offCentre(eater.x) * stepX(way) + offCentre(eater.y) * stepY(way);
  return pastCentre < 0 || isOpen(maze, neighbour(tileAt(eater), way));
}

function turn(maze: Maze, eater: Eater): void {
  const { wanted, facing } = eater;
  if (wanted === facing) return;
  const open =
    wanted === opposite(facing) ? hasRoom(maze, eater, wanted) : isOpen(maze, neighbour(tileAt(eater), wanted));
  if (open) eater.facing = wanted;
}

function advance(maze: Maze, eater: Eater): void {
  const { x, y, facing } = eater;
  if (hasRoom(maze, eater, facing)) nudge(eater, facing);
  if (stepX(facing) === 0) eater.x -= Math.sign(offCentre(x));
  else eater.y -= Math.sign(offCentre(y));
  eater.moving = eater.x !== x || eater.y !== y;
}

/** Moves a living eater for one tick, and settles what it eats and meets. */
export function moveEater(world: World, maze: Maze, eater: Eater): void {
  // Even a stalled eater faces its new way at once, so that a key press always shows.
  turn(maze, eater);
  if (eater.stall > 0) {
    eater.stall--;
    return;
  }
  const isBot = world.seats[eater.seat]?.bot;
  for (let pixels = pixelsOn(world.tick, eaterSpeed(world, eater)); pixels > 0; pixels--) {
    const from = tileAt(eater);
    turn(maze, eater);
    advance(maze, eater);
    eatFruit(world, eater);
    eatPellet(world, maze, eater);
    meetAll(world, eater);
    if (eater.status !== 'alive') return;
    if (isBot) steerEaterBot(world, maze, eater, tileAt(eater) !== from);
    if (world.phase !== 'playing') return;
  }
}

/** A ghost turns only at a tile's centre, and passes through the house along fixed lines. */
import { itemAt } from '../../lists.ts';
import { meetGhost } from './collisions.ts';
import { ghostBotExit } from './ghost-bot.ts';
import { DIRECTIONS, type Direction, neighbour, nudge, offCentre, opposite, type Point, TILE, tileAt } from './grid.ts';
import type { Maze } from './maze.ts';
import { distancesTo } from './paths.ts';
import { bedOf } from './places.ts';
import { ghostSpeed, pixelsOn } from './speeds.ts';
import { exitTowards, isExit, randomExit, targetOf } from './targeting.ts';
import { type Ghost, setStatus, type World } from './world.ts';

const BOB_PIXELS = TILE / 2;

const isAt = (ghost: Ghost, { x, y }: Point): boolean => ghost.x === x && ghost.y === y;
const isCentred = (ghost: Ghost): boolean => offCentre(ghost.x) === 0 && offCentre(ghost.y) === 0;
const across = (ghost: Ghost, x: number): Direction => (ghost.x < x ? 'right' : 'left');

function freeExit(world: World, maze: Maze, ghost: Ghost, tile: number): Direction {
  if (ghost.frightened) return randomExit(world, maze, ghost, tile);
  return exitTowards(maze, tile, ghost.facing, targetOf(world, maze, ghost));
}

/** Takes the wanted turn if it is an exit. Otherwise it stays remembered, and the ghost follows the corridor. */
function takeExit(world: World, maze: Maze, ghost: Ghost, tile: number): Direction {
  const { wanted, facing, seat } = ghost;
  if (seat !== null && itemAt(world.seats, seat).bot) return ghostBotExit(world, maze, ghost, seat);
  if (wanted && isExit(maze, tile, facing, wanted)) {
    ghost.wanted = null;
    return wanted;
  }
  if (seat === null) return freeExit(world, maze, ghost, tile);
  if (isExit(maze, tile, facing, facing)) return facing;
  return DIRECTIONS.find((way) => isExit(maze, tile, facing, way)) ?? opposite(facing);
}

function roam(world: World, maze: Maze, ghost: Ghost): void {
  if (isCentred(ghost)) {
    const tile = tileAt(ghost);
    ghost.facing = ghost.reverse ? opposite(ghost.facing) : takeExit(world, maze, ghost, tile);
    ghost.reverse = false;
    if (ghost.seat === null) ghost.wanted = freeExit(world, maze, ghost, neighbour(tile, ghost.facing));
  }
  nudge(ghost, ghost.facing);
}

/** The door lies between two tiles, and the way home ends at the nearer. */
function wayHome(maze: Maze, ghost: Ghost): Direction {
  const tile = tileAt(ghost);
  const porch = tileAt(maze.porch);
  const [left, right] = [distancesTo(maze, porch - 1), distancesTo(maze, porch)];
  const steps = itemAt(left, tile) < itemAt(right, tile) ? left : right;
  const nearer = DIRECTIONS.find((way) => steps[neighbour(tile, way)] === itemAt(steps, tile) - 1);
  return nearer ?? across(ghost, maze.porch.x);
}

function goHome(world: World, maze: Maze, ghost: Ghost): void {
  if (isCentred(ghost)) ghost.facing = wayHome(maze, ghost);
  nudge(ghost, ghost.facing);
  if (isAt(ghost, maze.porch)) setStatus(world, ghost, 'entering');
}

function enter(world: World, ghost: Ghost, bed: Point): void {
  ghost.facing = ghost.y < bed.y ? 'down' : across(ghost, bed.x);
  nudge(ghost, ghost.facing);
  if (!isAt(ghost, bed)) return;
  ghost.reverse = false;
  setStatus(world, ghost, 'leaving');
}

function bob(ghost: Ghost, bed: Point): void {
  if (Math.abs(ghost.y - bed.y) >= BOB_PIXELS) ghost.facing = ghost.y < bed.y ? 'down' : 'up';
  nudge(ghost, ghost.facing);
}

function leave(world: World, maze: Maze, ghost: Ghost, bed: Point): void {
  if (ghost.x === maze.porch.x) ghost.facing = 'up';
  else if (ghost.y === bed.y) ghost.facing = across(ghost, maze.porch.x);
  else ghost.facing = ghost.y < bed.y ? 'down' : 'up';
  nudge(ghost, ghost.facing);
  if (!isAt(ghost, maze.porch)) return;
  ghost.facing = (ghost.seat === null ? ghost.reverse : ghost.wanted === 'right') ? 'right' : 'left';
  ghost.reverse = false;
  setStatus(world, ghost, 'roaming');
}

/** Moves a ghost for one tick, and settles whom it meets. */
export function moveGhost(world: World, maze: Maze, index: number): void {
  const ghost = itemAt(world.ghosts, index);
  const speed = ghostSpeed(world, maze, ghost);
  for (let pixels = pixelsOn(world.tick, speed); pixels > 0 && world.phase === 'playing'; pixels--) {
    if (ghost.status === 'roaming') roam(world, maze, ghost);
    else if (ghost.status === 'eaten') goHome(world, maze, ghost);
    else if (ghost.status === 'entering') enter(world, ghost, bedOf(maze, index));
    else if (ghost.status === 'leaving') leave(world, maze, ghost, bedOf(maze, index));
    else bob(ghost, bedOf(maze, index));
    for (const eater of world.eaters) meetGhost(world, eater, ghost);
  }
}

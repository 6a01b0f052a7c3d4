import { expect, test } from 'vitest';
import { centreOf, DIRECTIONS, neighbour, tileAt } from './grid.ts';
import { applyInput } from './input.ts';
import { isOpen, MAZES } from './maze.ts';
import { moveGhost } from './move-ghost.ts';
import { distancesTo } from './paths.ts';
import { at, bareScene, place, run, runUntil, scene } from './testing/scenes.ts';

test.each(MAZES)('eyes take the shortest way home from every tile of $name, and revive there', (maze) => {
  const world = scene();
  const [ghost] = world.ghosts;
  const porch = tileAt(maze.porch);
  for (const tile of [...maze.terrain.keys()].filter((each) => isOpen(maze, each))) {
    const facing = DIRECTIONS.find((way) => isOpen(maze, neighbour(tile, way)));
    Object.assign(ghost, centreOf(tile), { status: 'eaten', facing });
    const steps = Math.min(distancesTo(maze, porch)[tile], distancesTo(maze, porch - 1)[tile]);
    world.eaters = [];
    let ticks = 0;
    for (; ghost.status !== 'leaving' && ticks < 999; ticks++) moveGhost(world, maze, 0);
    expect([ticks, ghost.x, ghost.y]).toEqual([(steps * 8 + 4 + 24) / 2, 112, 116]);
  }
});

test('a free ghost decides a tile ahead', () => {
  const world = { ...bareScene(1), clock: 420 };
  const [ghost] = world.ghosts;
  place(ghost, 5, 11, 'left');
  run(world, 2);
  place(world.eaters[0], 1, 1, 'left');
  runUntil(world, () => ghost.facing !== 'left');
  expect(ghost.facing).toBe('down');
});

test('a forced reversal waits for the next centre', () => {
  const world = bareScene(1);
  const [ghost] = world.ghosts;
  ghost.reverse = true;
  runUntil(world, () => ghost.facing === 'right');
  expect(ghost.x).toBe(at(13, 11).x + 1);
});

test('a steered ghost cannot reverse, remembers an early turn, and follows a bend alone', () => {
  const world = bareScene(1, 'hunt', 2);
  const [ghost] = world.ghosts;
  applyInput(world, { type: 'steer', seat: 1, direction: 'right' });
  run(world, 16);
  expect(ghost.x).toBe(112 - 15);
  applyInput(world, { type: 'steer', seat: 1, direction: 'up' });
  runUntil(world, () => ghost.facing !== 'left');
  expect(ghost).toMatchObject({ facing: 'up', x: at(9, 11).x, wanted: null });
  runUntil(world, () => ghost.facing !== 'up');
  expect(ghost).toMatchObject({ facing: 'right', y: at(9, 8).y });
});

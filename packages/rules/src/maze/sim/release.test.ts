import { expect, test } from 'vitest';
import { MAZES } from './maze.ts';
import { countPellet, runRelease } from './release.ts';
import { bareScene, runUntil, scene } from './testing/scenes.ts';

test.each([
  [1, false, 244, [0, 30, 90]],
  [2, false, 244, [0, 0, 50]],
  [3, false, 244, [0, 0, 0]],
  [1, false, 122, [0, 15, 45]],
  [1, true, 244, [7, 17, 32]],
  [3, true, 244, [7, 17, 32]],
])('level %i, after a death %s, of %i pellets: ghosts leave after %j', (level, shared, pelletCount, expected) => {
  const world = scene('team', 1, level);
  world.house.shared = shared;
  const left = [];
  for (let eaten = 0; eaten < 100; eaten++) {
    for (let tick = 0; tick < 8; tick++) runRelease(world, { ...MAZES[0], pelletCount });
    while (world.ghosts[left.length + 1]?.status === 'leaving') left.push(eaten);
    countPellet(world);
  }
  expect(left).toEqual(expected);
});

test.each([
  [4, 240],
  [5, 180],
])('level %i lets one out every %i ticks without a pellet', (level, wait) => {
  const world = bareScene(4, 'team', 1, level);
  world.house.shared = true;
  world.eaters[0].shield = 9999;
  const waits = world.ghosts.slice(1).map((ghost) => runUntil(world, () => ghost.status !== 'waiting'));
  expect(waits).toEqual([wait, wait, wait]);
});

test.each([
  [false, 'left'],
  [true, 'right'],
])('at half a pixel a tick; if the mode changed (%s), to the %s', (reverse, facing) => {
  const world = { ...scene(), tick: 1 };
  world.ghosts[1].reverse = reverse;
  expect(runUntil(world, () => world.ghosts[1].status === 'roaming')).toBe(48);
  expect(world.ghosts[1].facing).toBe(facing);
});

test('steered ghosts leave a second apart, whatever has been eaten', () => {
  const world = bareScene(4, 'hunt', 5);
  expect(world.ghosts.slice(1).map((ghost) => runUntil(world, () => ghost.status !== 'waiting'))).toEqual([60, 60, 60]);
});

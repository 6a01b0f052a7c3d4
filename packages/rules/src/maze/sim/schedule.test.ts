import { expect, test } from 'vitest';
import { runSchedule } from './schedule.ts';
import { scene } from './testing/scenes.ts';

test.each([
  [1, [420, 1200, 420, 1200, 300, 1200, 300]],
  [2, [420, 1200, 420, 1200, 300, 61_980, 1]],
  [4, [420, 1200, 420, 1200, 300, 61_980, 1]],
  [5, [300, 1200, 300, 1200, 300, 62_220, 1]],
])('level %i turns the ghosts back after each spell', (level, spells) => {
  const world = scene('team', 1, level);
  const turns = [];
  while (world.clock < 70_000) {
    runSchedule(world);
    if (world.ghosts[0].reverse) turns.push(world.clock);
    world.ghosts[0].reverse = false;
  }
  expect(turns.map((clock, index) => clock - (turns[index - 1] ?? 0))).toEqual(spells);
});

test('the clock stops in a fright', () => {
  const world = { ...scene(), fright: 1 };
  runSchedule(world);
  expect(world.clock).toBe(0);
});

test('a switch leaves a steered ghost alone', () => {
  const world = { ...scene('hunt', 2), clock: 419 };
  runSchedule(world);
  expect(world.ghosts.map(({ reverse }) => reverse)).toEqual([false, true, true, true]);
});

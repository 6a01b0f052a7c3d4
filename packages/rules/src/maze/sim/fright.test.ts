import { expect, test } from 'vitest';
import { frighten, isFlashing, runFright } from './fright.ts';
import { scene } from './testing/scenes.ts';

test.each([
  [[1], 6, 5],
  [[2, 6, 10], 5, 5],
  [[3], 4, 5],
  [[4, 14], 3, 5],
  [[5, 7, 8, 11], 2, 5],
  [[9, 12, 13, 15, 16, 18], 1, 3],
  [[17, 19, 30], 0, 0],
])('levels %j: %i seconds and %i flashes, and always a reversal', (levels, seconds, flashes) => {
  for (const level of levels) {
    const world = scene('team', 1, level);
    frighten(world, world.eaters[0]);
    expect(world.ghosts.every(({ reverse }) => reverse)).toBe(true);
    let shown = '';
    for (; world.ghosts[0].frightened; runFright(world)) shown += isFlashing(world) ? 'w' : 'b';
    expect(shown).toHaveLength(seconds * 60);
    expect(shown.match(/w+/g) ?? []).toHaveLength(flashes);
    if (flashes > 0) expect(shown).toMatch(/wb{14}w{14}$/);
    expect(world.eaters[0].power).toBe(0);
  }
});

test('only the one who ate it is powered, and eyes take no fright', () => {
  const world = scene('race', 2);
  world.ghosts[0].status = 'eaten';
  frighten(world, world.eaters[1]);
  expect(world.eaters.map(({ power }) => power)).toEqual([0, 360]);
  expect(world.ghosts.map(({ frightened }) => frightened)).toEqual([false, true, true, true]);
});

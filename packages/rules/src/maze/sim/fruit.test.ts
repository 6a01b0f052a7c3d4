import { expect, test } from 'vitest';
import { mix } from './chance.ts';
import { FRUIT_POINTS, fruitKindAt } from './fruit.ts';
import { bareScene, place, run, runUntil } from './testing/scenes.ts';

const ripe = (seed) => ({ ...bareScene(0), pelletsLeft: 50, seed: mix(0, seed) });

test('fruit is worth more by level', () => {
  expect(Array.from({ length: 14 }, (_, index) => FRUIT_POINTS[fruitKindAt(index + 1)])).toEqual([
    100, 300, 500, 500, 700, 700, 1000, 1000, 2000, 2000, 3000, 3000, 5000, 5000,
  ]);
});

test('it comes at a moment that depends on the seed, and stays nine to ten seconds', () => {
  const visits = Array.from({ length: 20 }, (_, seed) => {
    const world = ripe(seed);
    return [runUntil(world, () => world.fruit !== null, 9000), runUntil(world, () => world.fruit === null)];
  });
  const stays = visits.map(([, stay]) => stay);
  expect(new Set(visits.map(([wait]) => wait)).size).toBeGreaterThan(15);
  expect(new Set(stays).size).toBeGreaterThan(10);
  expect(stays.filter((stay) => stay < 540 || stay > 600)).toEqual([]);
});

test('a level has two at most, and none before pellets are eaten', () => {
  const worlds = [ripe(1), bareScene(0)];
  for (const world of worlds) run(world, 12_000);
  expect(worlds.map(({ fruits }) => fruits)).toEqual([2, 0]);
});

test('passing over it scores it', () => {
  const world = ripe(1);
  runUntil(world, () => world.fruit !== null, 9000);
  place(world.eaters[0], 12, 17, 'right');
  run(world, 12);
  expect([world.fruit, world.seats[0].score]).toEqual([null, 100]);
});

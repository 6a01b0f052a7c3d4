import { expect, test } from 'vitest';
import { checksum, fieldsOf } from './checksum.ts';
import { addCue } from './cues.ts';
import { scene } from './testing/scenes.ts';

function fullWorld() {
  const world = scene('race', 2);
  addCue(world, 'fruit', 1, { x: 4, y: 12 }, 100);
  return { ...world, fruit: { x: 112, y: 140, kind: 2, since: 0, left: 600 } };
}

const partsOf = (world) => [
  world,
  world.house,
  world.fruit,
  ...world.seats,
  ...world.eaters,
  ...world.ghosts,
  ...world.cues,
];

test('it notices a change to any number, flag or text that play can change, and ignores the order of keys', () => {
  const world = fullWorld();
  const sum = checksum(world);
  const unnoticed = [];
  for (const part of [world.pellets, ...partsOf(world)]) {
    for (const [key, value] of Object.entries(part).filter(([, each]) => each === null || typeof each !== 'object')) {
      part[key] = typeof value === 'boolean' ? !value : value + 1;
      if (checksum(world) === sum) unnoticed.push(key);
      part[key] = value;
    }
  }
  expect(unnoticed).toEqual(['mazeSeed', 'gentle', 'haunting']);
  expect(checksum(Object.fromEntries(Object.entries(world).reverse()))).toBe(sum);
});

test('a field added to any part of the world leaves it as it was', () => {
  const world = fullWorld();
  for (const part of partsOf(world)) part.added = 1;
  expect(checksum(world)).toBe(checksum(fullWorld()));
});

test('a field counts by its label and not by its name, and a null label leaves it out', () => {
  const hash = fieldsOf({ chain: 'chain' })({ chain: 3 });
  expect(fieldsOf({ ghostsEaten: 'chain' })({ ghostsEaten: 3 })).toBe(hash);
  expect(fieldsOf({ chain: 'chain', added: null })({ chain: 3, added: 1 })).toBe(hash);
  expect(fieldsOf({ chain: 'ghostsEaten' })({ chain: 3 })).not.toBe(hash);
});

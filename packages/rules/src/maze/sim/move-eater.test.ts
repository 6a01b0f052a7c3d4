import { expect, test } from 'vitest';
import { applyInput } from './input.ts';
import { step } from './step.ts';
import { at, bareScene, place, run, runUntil } from './testing/scenes.ts';

function setOff(column, row, facing, direction = facing) {
  const world = bareScene(0);
  place(world.eaters[0], column, row, facing);
  applyInput(world, { type: 'steer', seat: 0, direction });
  return [world, world.eaters[0]];
}

test('an early turn is remembered, and cuts the corner', () => {
  const [world, eater] = setOff(11, 23, 'left', 'up');
  runUntil(world, () => eater.facing === 'up');
  const corner = at(9, 23);
  expect([eater.x - corner.x, eater.y - corner.y]).toEqual([2, -1]);
  run(world, 3);
  expect([eater.x - corner.x, eater.y - corner.y]).toEqual([0, -4]);
});

test('a late turn still works within the tile', () => {
  const [world, eater] = setOff(9, 23, 'left');
  run(world, 4);
  applyInput(world, { type: 'steer', seat: 0, direction: 'up' });
  run(world, 4);
  expect(eater).toMatchObject({ x: at(9, 23).x, y: at(9, 23).y - 4 });
});

test('it reverses at once, and stops in the middle of the tile before a wall', () => {
  const [world, eater] = setOff(3, 1, 'right', 'left');
  step(world);
  expect(eater).toMatchObject({ facing: 'left', moving: true });
  run(world, 60);
  expect(eater).toMatchObject({ ...at(1, 1), moving: false });
});

test('the door is shut to it', () => {
  const [world, eater] = setOff(15, 11, 'left', 'down');
  run(world, 24);
  expect(eater).toMatchObject(at(12, 11));
});

test('the tunnel wraps', () => {
  const [world, eater] = setOff(0, 14, 'left');
  run(world, 8);
  expect(eater).toMatchObject(at(27, 14));
});

test.each([
  ['pellet', 7, 10, 1],
  ['power pellet', 4, 50, 3],
])('a %s in row %i scores %i and stops it for %i ticks', (_, row, score, ticks) => {
  const [world, eater] = setOff(1, row - 1, 'down');
  world.pellets[row] = 2;
  runUntil(world, () => eater.ateAt > 0);
  const { y } = eater;
  expect(runUntil(world, () => eater.y !== y)).toBe(ticks + 1);
  expect(world.seats[0].score).toBe(score);
});

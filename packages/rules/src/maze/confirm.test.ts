import * as v from 'valibot';
import { expect, test } from 'vitest';
import { confirm } from './confirm.ts';
import { maze } from './maze.ts';
import { simulate } from './state.ts';

const { world } = maze.setup(v.parse(maze.optionsSchema, {}), [{ name: 'Ann', bot: null, options: {} }]);
const steer = { type: 'steer', seat: 0, direction: 'right', tick: 2 };

test('the same play is simulated once, whatever has been scheduled beyond it', () => {
  const decided = confirm({ world, pending: [steer] }, 6);
  expect(confirm({ world, pending: [steer, { type: 'seed', seed: 1, tick: 45 }] }, 6)).toBe(decided);
});

test.each([
  ['another tick', world, [steer], 7],
  ['fewer inputs', world, [], 6],
  ['another input', world, [{ ...steer, direction: 'up' }], 6],
  ['another world', { ...world, seed: world.seed + 1 }, [steer], 6],
])('%s is simulated afresh', (_, from, pending, tick) => {
  const before = confirm({ world, pending: [steer] }, 6);
  const after = confirm({ world: from, pending }, tick);
  expect(after).not.toBe(before);
  expect(after.world).toEqual(simulate(from, pending, tick));
});

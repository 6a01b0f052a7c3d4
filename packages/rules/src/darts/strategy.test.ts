import { expect, test } from 'vitest';
import { seededRandom } from '../random.ts';
import { darts } from './darts.ts';
import { classicTarget } from './strategy.ts';

const LEGS = 1500;

test('the classic strategy changes target at its thresholds', () => {
  const scores = [501, 62, 61, 60, 51, 50, 49, 41, 40, 39, 3, 2];
  expect(scores.map(classicTarget).join(' ')).toBe('T20 T20 T19 S10 S1 BULL S9 S1 D20 S1 S1 D1');
});

function visitsToFinish(level, random) {
  const options = { start: 501, order: 'seats', throws: 'simulated' };
  let state = darts.setup(options, [{ bot: level, options: { skill: 'pro' } }]);
  state = darts.open(state, { random, automated: [] }).value.reduce(darts.evolve, state);
  while (!state.winners) {
    const move = darts.bot.choose(state, 0, level, random);
    state = darts.decide(state, 0, move, { random, automated: [] }).value.reduce(darts.evolve, state);
  }
  return state.history.flat().length;
}

// Exact policy evaluation at scatters of 10, 15, 20 and 30 mm.
test.each([
  ['league', 7.1898],
  ['pub', 10.1415],
  ['casual', 13.5455],
  ['beginner', 20.8793],
])('a %s bot takes %d visits from 501, within four standard errors', (level, exact) => {
  const random = seededRandom(501);
  const legs = Array.from({ length: LEGS }, () => visitsToFinish(level, random));
  const mean = legs.reduce((sum, visits) => sum + visits) / LEGS;
  const variance = legs.reduce((sum, visits) => sum + (visits - mean) ** 2, 0) / LEGS;
  expect(Math.abs(mean - exact)).toBeLessThan(4 * Math.sqrt(variance / LEGS));
});

import { expect, test } from 'vitest';
import { begin } from '../../testing/oche.ts';
import { dartsInLeg, legName, wonLeg } from './won-leg.ts';

const board = (options) => begin(2, { throws: 'board', start: 101, ...options });

test.each([
  ['Leg', { legs: 2 }],
  ['Set', { sets: 2 }],
  ['Match', {}],
])('a finish wins the %s with %j', (prize, options) => {
  const { state } = board(options).enter(0, 26, 'T17', 'bull');
  expect(wonLeg(state)).toMatchObject({ seat: 0, leg: 0, prize, finish: { points: 101 }, by: null });
  expect(dartsInLeg(state, 0, 0)).toBe(5);
});

test('a leg that ran out of rounds has no finish', () => {
  const { state } = board({ legs: 2, rounds: 1 }).enter(60, 26, { type: 'nearest', winner: 1 });
  expect(wonLeg(state)).toEqual({ seat: 1, leg: 0, prize: 'Leg', finish: null, by: 'call', isOnStanding: false });
});

test('no leg has just been won once the next has had a dart, or after a resignation', () => {
  expect(wonLeg(board({ legs: 2 }).enter(101, 26).state)).toBeNull();
  expect(wonLeg(board({ legs: 2 }).enter(101, '20').state)).toBeNull();
  expect(wonLeg(board({ legs: 2 }).enter(101).resign(1).state)).toBeNull();
});

test('legs are numbered within their set', () => {
  const { state } = board({ legs: 2, sets: 2 }).enter(101, 0, 101);
  expect([0, 1, 2].map((leg) => legName(state, leg))).toEqual(['Set 1, leg 1', 'Set 1, leg 2', 'Set 2, leg 1']);
  expect(legName(board({ legs: 2 }).enter(101).state, 1)).toBe('Leg 2');
});

import { expect, test } from 'vitest';
import { extended, refreshed } from './shelf.ts';

const shelf = (ids, more = true, regulars = ['r1', 'r2']) => ({
  results: [...ids].map((id) => ({ id })),
  more,
  page: { regulars: regulars.map((id) => ({ id })) },
});
const held = extended(shelf('ed'), shelf('cba', false));

test('keeps older results when a game is added or taken back', () => {
  expect(refreshed(held, shelf('fe'))).toEqual(shelf('fedcba', false));
  expect(refreshed(held, shelf('dc'))).toEqual(shelf('dcba', false));
});

test('drops them when there would be a gap, or after a merge', () => {
  for (const fresh of [shelf('hg'), shelf('ed', true, ['r1'])]) expect(refreshed(held, fresh)).toBe(fresh);
});

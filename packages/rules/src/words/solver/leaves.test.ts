import { expect, test } from 'vitest';
import { tileSet } from '../tile-set.ts';
import { bestExchange, leaveValue } from './index.ts';
import { leaveTerms, termsOf } from './leaves.ts';

test('a leave is its tiles, repeats, pairs and balance', () => {
  const terms = termsOf(tileSet(), '?EEEEQ').map((term) => leaveTerms(tileSet())[term]);
  expect(terms.sort()).toEqual(['?', 'E', 'EE', 'EEE', 'EEE', 'Q', '?E', '?Q', 'EQ', '4v1c'].sort());
  expect(leaveValue(tileSet(), '')).toBe(0);
  expect(leaveValue(tileSet(), 'SRE')).toBe(leaveValue(tileSet(), 'ERS'));
});

test.each([
  ['?', 'S'],
  ['S', 'E'],
  ['E', 'V'],
  ['V', 'Q'],
  ['QU', 'Q'],
  ['I', 'II'],
  ['GIN', 'GIL'],
  ['AERT', 'AEIO'],
])('the fit agrees with players that %s is a better leave than %s', (better, worse) => {
  expect(leaveValue(tileSet(), better)).toBeGreaterThan(leaveValue(tileSet(), worse));
});

test('an exchange keeps the good tiles, and always throws one back', () => {
  expect(bestExchange(tileSet(), 'VS?QWVE')).toEqual({ tiles: 'QVVW', strength: leaveValue(tileSet(), '?ES') });
  expect(bestExchange(tileSet(), '?AEINST').tiles).toHaveLength(1);
});

import { expect, test } from 'vitest';
import { bestExchange, leaveValue } from './index.ts';
import { LEAVE_TERMS, termsOf } from './leaves.ts';

test('a leave is its tiles, repeats, pairs and balance', () => {
  const terms = termsOf('?EEEEQ').map((term) => LEAVE_TERMS[term]);
  expect(terms.sort()).toEqual(['?', 'E', 'EE', 'EEE', 'EEE', 'Q', '?E', '?Q', 'EQ', '4v1c'].sort());
  expect(leaveValue('')).toBe(0);
  expect(leaveValue('SRE')).toBe(leaveValue('ERS'));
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
  expect(leaveValue(better)).toBeGreaterThan(leaveValue(worse));
});

test('an exchange keeps the good tiles, and always throws one back', () => {
  expect(bestExchange('VS?QWVE')).toEqual({ tiles: 'QVVW', strength: leaveValue('?ES') });
  expect(bestExchange('?AEINST').tiles).toHaveLength(1);
});

import { expect, test } from 'vitest';
import { keepRecent } from './recent.ts';

test('makes a value again only once it is the longest unused of too many', () => {
  const made = [];
  const get = keepRecent(2, (key) => made.push(key));
  expect([...'aabacab'].map((key) => get(key))).toEqual([1, 1, 2, 1, 3, 1, 4]);
  expect(made.join('')).toBe('abcb');
});

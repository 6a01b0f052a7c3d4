import { expect, test } from 'vitest';
import { isDouble, scoreOf } from '../board/geometry.ts';
import { checkout } from './checkout.ts';

const upTo = (last) => Array.from({ length: last - 1 }, (_, index) => index + 2);

test.each([
  [170, 3, 'T20 T20 BULL'],
  [167, 3, 'T20 T19 BULL'],
  [164, 3, 'T20 T18 BULL'],
  [160, 3, 'T20 T20 D20'],
  [141, 3, 'T20 T19 D12'],
  [128, 3, 'T18 T14 D16'],
  [121, 3, 'T20 T15 D8'],
  [120, 3, 'T20 S20 D20'],
  [110, 2, 'T20 BULL'],
  [100, 3, 'T20 D20'],
  [81, 2, 'T19 D12'],
  [61, 3, 'T15 D8'],
  [60, 3, 'S20 D20'],
  [50, 2, 'S18 D16'],
  [50, 1, 'BULL'],
  [40, 3, 'D20'],
  [19, 3, 'S3 D8'],
  [3, 2, 'S1 D1'],
])('%d with %d darts is %s', (score, darts, route) => {
  expect(checkout(score, darts).join(' ')).toBe(route);
});

test.each([
  [1, 21],
  [2, 102],
  [3, 162],
])('%d darts finish %d scores, each exactly and on a double', (darts, count) => {
  const finishable = upTo(1001).filter((score) => checkout(score, darts));
  expect(finishable).toHaveLength(count);
  for (const score of finishable) {
    const route = checkout(score, darts);
    expect(route.length).toBeLessThanOrEqual(darts);
    expect(route.reduce((sum, bed) => sum + scoreOf(bed).points, 0)).toBe(score);
    expect(isDouble(route.at(-1))).toBe(true);
  }
});

test('the bogey numbers have no finish', () => {
  expect(upTo(170).filter((score) => !checkout(score, 3))).toEqual([159, 162, 163, 165, 166, 168, 169]);
  expect(upTo(110).filter((score) => !checkout(score, 2))).toEqual([99, 102, 103, 105, 106, 108, 109]);
  expect([checkout(0, 3), checkout(1, 3), checkout(40, 0)]).toEqual([null, null, null]);
});

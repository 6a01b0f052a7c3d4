import { expect, test } from 'vitest';
import { BEDS, bedAt, centreOf, polarSpot, roundSpot, scoreOf } from './geometry.ts';

test('the numbers run clockwise from the top', () => {
  const numbers = Array.from({ length: 20 }, (_, wedge) => scoreOf(bedAt(polarSpot(130, wedge))).number);
  expect(numbers).toEqual([20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5]);
  expect([bedAt([130, 0]), bedAt([0, -130]), bedAt([-0, -130]), bedAt([-130, 0])]).toEqual(['S6', 'S3', 'S3', 'S11']);
});

test.each([
  [6.35, 'BULL', '25'],
  [15.9, '25', 'S20'],
  [99, 'S20', 'T20'],
  [107, 'T20', 'S20'],
  [162, 'S20', 'D20'],
  [170, 'D20', 'MISS'],
])('the wire at %d mm parts %s from %s', (radius, inside, outside) => {
  expect([bedAt([0, radius - 0.01]), bedAt([0, radius + 0.01])]).toEqual([inside, outside]);
});

test('a wedge is 18 degrees wide', () => {
  expect([-0.501, -0.499, 0.499, 0.501].map((at) => bedAt(polarSpot(130, at)))).toEqual(['S5', 'S20', 'S20', 'S1']);
});

test('every bed is aimed at its middle', () => {
  expect(BEDS).toHaveLength(63);
  expect(BEDS.map((bed) => bedAt(centreOf(bed)))).toEqual(BEDS);
  expect(['T20', 'D20', 'S20', '25', 'BULL'].map((bed) => centreOf(bed)[1])).toEqual([103, 166, 134.5, 11.1, 0]);
});

test('a dart is a number, a multiplier and its points', () => {
  expect(scoreOf('T19')).toEqual({ number: 19, multiplier: 3, points: 57 });
  expect(scoreOf('25')).toEqual({ number: 25, multiplier: 1, points: 25 });
  expect(scoreOf('BULL')).toEqual({ number: 50, multiplier: 1, points: 50 });
});

test('rounding never gives -0, which would not survive JSON', () => {
  expect(roundSpot([-0.01, 12.345])).toEqual([0, 12.3]);
});

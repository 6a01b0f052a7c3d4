import { expect, test } from 'vitest';
import { seededRandom } from '../../random.ts';
import { bedAt, centreOf, scoreOf } from './geometry.ts';
import { land } from './scatter.ts';

const DARTS = 30_000;

/** Holds the mean of a measure over many darts to within four standard errors of its exact value. */
function expectMean(target, sigma, measure, exact) {
  const random = seededRandom(sigma);
  const values = Array.from({ length: DARTS }, () => Number(measure(bedAt(land(centreOf(target), sigma, random)))));
  const mean = values.reduce((sum, value) => sum + value) / DARTS;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / DARTS;
  expect(Math.abs(mean - exact), `${target}: ${mean} against ${exact}`).toBeLessThan(4 * Math.sqrt(variance / DARTS));
}

// Exact values, from integrating the Gaussian over each bed.
test.each([
  [5, 43.0112, 40.8664, 0.57571, 0.57634, 0.55356, 0.21619],
  [10, 29.5, 28.3978, 0.27805, 0.30811, 0.18259, 0.35561],
  [15, 21.6307, 21.4135, 0.15126, 0.19306, 0.08571, 0.41217],
  [20, 17.2506, 17.5827, 0.09218, 0.12806, 0.04915, 0.4442],
  [40, 12.1694, 13.0471, 0.02502, 0.03868, 0.01252, 0.50806],
])(
  'a scatter of %d mm scores and hits as the integral says',
  (sigma, atT20, atT19, hitT20, hitD16, hitBull, offD20) => {
    expectMean('T20', sigma, (bed) => scoreOf(bed).points, atT20);
    expectMean('T19', sigma, (bed) => scoreOf(bed).points, atT19);
    expectMean('T20', sigma, (bed) => bed === 'T20', hitT20);
    expectMean('D16', sigma, (bed) => bed === 'D16', hitD16);
    expectMean('BULL', sigma, (bed) => bed === 'BULL', hitBull);
    expectMean('D20', sigma, (bed) => bed === 'MISS', offD20);
  },
);

test('the extremes of the random source land somewhere finite', () => {
  expect(land([0, 0], 30, () => 0)).toEqual([0, 0]);
  expect(Math.hypot(...land([0, 0], 30, () => 1 - 2 ** -53))).toBeLessThan(300);
});

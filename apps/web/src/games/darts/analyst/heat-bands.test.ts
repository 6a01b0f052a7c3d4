import { expect, test } from 'vitest';
import { heatBands } from './heat-bands.ts';

test('the bands close in on the cheapest aim, in SVG coordinates', () => {
  // The cell in column 70 and row 20 has its centre 41 mm right of the bull and 59 mm above it.
  const values = new Float32Array(100 * 100).map((_, cell) =>
    Math.hypot((cell % 100) - 70, Math.floor(cell / 100) - 20),
  );
  const reaches = heatBands({ size: 100, extentMm: 100, values }).map((path) =>
    Math.max(...[...path.matchAll(/([-\d.]+) ([-\d.]+)/g)].map(([, x, y]) => Math.hypot(x - 41, Number(y) + 59))),
  );
  expect(reaches).toEqual(reaches.toSorted((one, other) => other - one));
  expect(reaches.at(-1)).toBeCloseTo(10, 0);
});

import type { Heat } from '@taproom/rules/darts';
import { contours } from 'd3-contour';
import { svgPoint } from '../board/board-shapes.ts';

/** Each band's limits, from fair aims to the best: its share of the grid, and its share of the range of costs. */
const BANDS = [
  { area: 0.12, reach: 0.5 },
  { area: 0.06, reach: 0.3 },
  { area: 0.025, reach: 0.16 },
  { area: 0.008, reach: 0.07 },
];

/** Nested outlines of the better aims, as SVG paths. Most of the board is left clear. */
export function heatBands({ size, extentMm, values }: Heat): string[] {
  const sorted = values.toSorted();
  const [best = 0, worst = 0] = [sorted[0], sorted.at(-1)];
  // Contours enclose high values, and the best aims cost least.
  const worth = Array.from(values, (cost) => -cost);
  const mm = (cells = 0): number => extentMm * ((2 * cells) / size - 1);
  return BANDS.map(({ area, reach }) => {
    const limit = Math.min(sorted[Math.floor(area * sorted.length)] ?? worst, best + reach * (worst - best));
    return contours()
      .size([size, size])
      .contour(worth, -limit)
      .coordinates.flat()
      .map((outline) => `M${outline.map(([x, y]) => svgPoint([mm(x), -mm(y)])).join('L')}Z`)
      .join('');
  });
}

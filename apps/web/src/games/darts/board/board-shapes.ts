/** The board's shapes as SVG paths, in mm from the bull. SVG's y runs down, where the rules' runs up. */
import { type Bed, NUMBERS, polarSpot, type Spot, scoreOf, WIRES } from '@taproom/rules/darts';

/** The radius of the whole board, with its ring of numbers. */
export const BOARD_RADIUS = 216;

/** The `viewBox` that shows the whole board. */
export const BOARD_VIEW_BOX = `${-BOARD_RADIUS} ${-BOARD_RADIUS} ${2 * BOARD_RADIUS} ${2 * BOARD_RADIUS}`;

/** A spot as SVG coordinates. */
export function svgPoint([x, y]: Spot): string {
  return `${Number(x.toFixed(2))} ${Number((-y).toFixed(2))}`;
}

/** The part of a wedge between two radii. */
export function sector(wedge: number, inner: number, outer: number): string {
  const corner = (radius: number, side: number): string => svgPoint(polarSpot(radius, wedge + side / 2));
  const outerArc = `M${corner(outer, -1)}A${outer} ${outer} 0 0 1 ${corner(outer, 1)}`;
  return `${outerArc}L${corner(inner, 1)}A${inner} ${inner} 0 0 0 ${corner(inner, -1)}Z`;
}

/** A circle around the bull. */
export function ring(radius: number): string {
  return `M0 ${radius}A${radius} ${radius} 0 0 1 0 ${-radius}A${radius} ${radius} 0 0 1 0 ${radius}Z`;
}

/** The outline of a bed; for a single, of its outer part. */
export function bedOutline(bed: Bed): string {
  if (bed === 'MISS') return '';
  if (bed === 'BULL') return ring(WIRES.bull);
  if (bed === '25') return ring(WIRES.outerBull);
  const { number, multiplier } = scoreOf(bed);
  const wedge = NUMBERS.indexOf(number);
  if (multiplier === 3) return sector(wedge, WIRES.trebleIn, WIRES.trebleOut);
  if (multiplier === 2) return sector(wedge, WIRES.doubleIn, WIRES.doubleOut);
  return sector(wedge, WIRES.trebleOut, WIRES.doubleIn);
}

/** A spot, pulled in to the rim if it is off the board, so that the wildest dart is still seen. */
export function withinRim([x, y]: Spot): Spot {
  const scale = Math.min(1, (BOARD_RADIUS - 4) / Math.hypot(x, y));
  return [x * scale, y * scale];
}

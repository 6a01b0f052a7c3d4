import type { Random } from '../../random.ts';
import { roundSpot, type Spot } from './geometry.ts';

/** Where a dart lands: its aim plus Gaussian scatter (by the Box–Muller transform), rounded as events record it. */
export function land([x, y]: Spot, sigma: number, random: Random): Spot {
  const distance = sigma * Math.sqrt(-2 * Math.log(1 - random()));
  const angle = 2 * Math.PI * random();
  return roundSpot([x + distance * Math.cos(angle), y + distance * Math.sin(angle)]);
}

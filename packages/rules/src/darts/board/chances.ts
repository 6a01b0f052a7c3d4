/** The chance of each bed for a dart with Gaussian scatter. Lists of beds follow the order of `BEDS`. */
import { itemAt } from '../../lists.ts';
import { BEDS, type Bed, bedAt, NUMBERS, polarSpot, type Spot, scoreOf, WIRES } from './geometry.ts';

/** Events record spots to a tenth of a mm, so less scatter than this counts as none. */
const LEAST_SIGMA = 0.05;
const WEDGE = (2 * Math.PI) / NUMBERS.length;
const RADII = Object.values(WIRES);
const MISS = BEDS.indexOf('MISS');

/** For each wedge, its beds from the bull outwards. */
const BEDS_OUTWARDS = NUMBERS.map((_, wedge) => RADII.map((wire) => BEDS.indexOf(bedAt(polarSpot(wire - 1, wedge)))));

/** Three-point Gauss–Legendre quadrature from 0 to 1. */
const NODES = [
  { at: 0.5 - Math.sqrt(0.15), weight: 5 / 18 },
  { at: 0.5, weight: 8 / 18 },
  { at: 0.5 + Math.sqrt(0.15), weight: 5 / 18 },
];

/** The standard normal distribution function, to within 1e-7 (Abramowitz and Stegun, 26.2.17). */
function normalBelow(z: number): number {
  const t = 1 / (1 + 0.2316419 * Math.abs(z));
  const series = t * (0.31938153 + t * (-0.356563782 + t * (1.781477937 + t * (-1.821255978 + t * 1.330274429))));
  const tail = (series * Math.exp((-z * z) / 2)) / Math.sqrt(2 * Math.PI);
  return z < 0 ? tail : 1 - tail;
}

/** The integral of r·exp(-(r - peak)² / 2) up to a radius, but for a constant. Lengths are in sigmas. */
function alongRay(radius: number, peak: number): number {
  const z = radius - peak;
  return peak * Math.sqrt(2 * Math.PI) * normalBelow(z) - Math.exp((-z * z) / 2);
}

/** The chance of each bed: in closed form along each ray from the bull, and by quadrature across the rays. */
export function bedChances(aim: Spot, sigma: number): Float64Array {
  const chances = new Float64Array(BEDS.length);
  if (sigma < LEAST_SIGMA) {
    chances[BEDS.indexOf(bedAt(aim))] = 1;
    return chances;
  }
  const [x, y] = [aim[0] / sigma, aim[1] / sigma];
  const panels = 1 + Math.ceil(WEDGE * Math.sqrt(x * x + y * y));
  for (const [wedge, beds] of BEDS_OUTWARDS.entries()) {
    for (let panel = 0; panel < panels; panel++) {
      for (const { at, weight } of NODES) {
        const [rayX, rayY] = polarSpot(1, wedge - 0.5 + (panel + at) / panels);
        const peak = x * rayX + y * rayY;
        const share = (Math.exp(-((x * rayY - y * rayX) ** 2) / 2) * weight) / (panels * NUMBERS.length);
        if (share < 1e-14) continue;
        let inside = alongRay(0, peak);
        for (const [ring, bed] of beds.entries()) {
          const outside = alongRay(itemAt(RADII, ring) / sigma, peak);
          chances[bed] = itemAt(chances, bed) + share * Math.max(0, outside - inside);
          inside = outside;
        }
      }
    }
  }
  const onBoard = chances.reduce((sum, chance) => sum + chance);
  chances[MISS] = Math.max(0, 1 - onBoard);
  return chances.map((chance) => chance / Math.max(1, onBoard));
}

/** The mean of a value for each bed, under some chances. */
export function expectation(chances: Float64Array, values: ArrayLike<number>): number {
  return chances.reduce((sum, chance, bed) => sum + chance * itemAt(values, bed), 0);
}

const POINTS = BEDS.map((bed) => scoreOf(bed).points);

/** What one dart aimed at a spot scores on average, and its chance of landing in `bed`. */
export function oneDart(aim: Spot, sigma: number, bed: Bed): { expectedScore: number; hitChance: number } {
  const chances = bedChances(aim, sigma);
  return { expectedScore: expectation(chances, POINTS), hitChance: itemAt(chances, BEDS.indexOf(bed)) };
}

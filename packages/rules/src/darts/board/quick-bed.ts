/** `bedAt` is the slowest step of a simulated dart, so its answer is kept for each square mm that no wire crosses. */
import { BEDS, type Bed, bedAt, type Spot, WIRES } from './geometry.ts';

const REACH_MM = WIRES.doubleOut + 1;
const SIDE = 2 * REACH_MM;
const UNKNOWN = 0;
const CROSSED = BEDS.length + 1;

/** `UNKNOWN`, `CROSSED`, or one more than the index in `BEDS`. */
const squares = new Uint8Array(SIDE * SIDE);

/** No square straddles an axis, so its corners hold its extremes of both radius and angle. */
function classifySquare(x: number, y: number): number {
  const bed = bedAt([x, y]);
  const isWhole = bedAt([x + 1, y]) === bed && bedAt([x, y + 1]) === bed && bedAt([x + 1, y + 1]) === bed;
  return isWhole ? BEDS.indexOf(bed) + 1 : CROSSED;
}

/** The same as `bedAt`. */
export function quickBedAt(spot: Spot): Bed {
  const x = Math.floor(spot[0]);
  const y = Math.floor(spot[1]);
  if (Math.abs(x) >= REACH_MM || Math.abs(y) >= REACH_MM) return 'MISS';
  const index = (y + REACH_MM) * SIDE + x + REACH_MM;
  if (squares[index] === UNKNOWN) squares[index] = classifySquare(x, y);
  const square = squares[index] ?? CROSSED;
  return (square !== CROSSED && BEDS[square - 1]) || bedAt(spot);
}

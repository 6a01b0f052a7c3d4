/** A regulation board, in mm from the bull with +y towards the 20. Wires have no width, and no dart bounces out. */
import { itemAt } from '../../lists.ts';

/** A spot on or around the board. A pair rather than an object, since two go out with every dart. */
export type Spot = readonly [x: number, y: number];

/** Where a dart can score: a single, double or treble, the outer bull, the bull, or nowhere. */
export type Bed = `${'S' | 'D' | 'T'}${number}` | '25' | 'BULL' | 'MISS';

/** What a dart in a bed is worth. The bulls take no multiplier. */
export interface BedScore {
  readonly number: number;
  readonly multiplier: 1 | 2 | 3;
  readonly points: number;
}

/** The numbers, clockwise from the top. */
export const NUMBERS: readonly number[] = [20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5];

/** The radius of each circular wire. */
export const WIRES = { bull: 6.35, outerBull: 15.9, trebleIn: 99, trebleOut: 107, doubleIn: 162, doubleOut: 170 };

const WEDGE = (2 * Math.PI) / NUMBERS.length;

/** The spot at a radius and a clockwise angle from the top, counted in wedges. */
export function polarSpot(radius: number, wedges: number): Spot {
  return [radius * Math.sin(wedges * WEDGE), radius * Math.cos(wedges * WEDGE)];
}

/** A length to the tenth of a mm that events record. Adding 0 turns -0, which JSON cannot hold, into 0. */
function roundMm(mm: number): number {
  return Math.round(mm * 10) / 10 + 0;
}

/** A spot as events record it. */
export function roundSpot([x, y]: Spot): Spot {
  return [roundMm(x), roundMm(y)];
}

const MISS_RADIUS = 208;

const RINGS = [
  { letter: 'S', multiplier: 1, radius: (WIRES.trebleOut + WIRES.doubleIn) / 2 },
  { letter: 'D', multiplier: 2, radius: (WIRES.doubleIn + WIRES.doubleOut) / 2 },
  { letter: 'T', multiplier: 3, radius: (WIRES.trebleIn + WIRES.trebleOut) / 2 },
] as const;

const TABLE = new Map<Bed, { readonly score: BedScore; readonly centre: Spot }>();

function addBed(bed: Bed, number: number, multiplier: BedScore['multiplier'], centre: Spot): void {
  TABLE.set(bed, { score: { number, multiplier, points: number * multiplier }, centre: roundSpot(centre) });
}

for (const { letter, multiplier, radius } of RINGS) {
  for (const [wedge, number] of NUMBERS.entries()) {
    addBed(`${letter}${number}`, number, multiplier, polarSpot(radius, wedge));
  }
}
addBed('25', 25, 1, [0, (WIRES.bull + WIRES.outerBull) / 2]);
addBed('BULL', 50, 1, [0, 0]);
addBed('MISS', 0, 1, polarSpot(MISS_RADIUS, 2.5));

/** The 62 beds that score, and the miss. */
export const BEDS: readonly Bed[] = [...TABLE.keys()];

/** Whether text is a bed's own name, such as `T20`. */
export function isBed(text: string): text is Bed {
  return TABLE.has(text as Bed);
}

function entryOf(bed: Bed): { readonly score: BedScore; readonly centre: Spot } {
  const entry = TABLE.get(bed);
  if (!entry) throw new RangeError(`The board has no ${bed}`);
  return entry;
}

/** A bed's number, multiplier and points. */
export function scoreOf(bed: Bed): BedScore {
  return entryOf(bed).score;
}

/** Where to aim for a bed. A single is aimed at its larger, outer part. */
export function centreOf(bed: Bed): Spot {
  return entryOf(bed).centre;
}

/** Where to aim for the smaller part of a single, between the bull and the treble. */
export function innerCentreOf(number: number): Spot {
  return roundSpot(polarSpot((WIRES.outerBull + WIRES.trebleIn) / 2, NUMBERS.indexOf(number)));
}

/** Whether a spot is in a single, between the bull and the treble. */
export function isInnerSingle(spot: Spot): boolean {
  return bedAt(spot).startsWith('S') && distanceFromBull(spot) < (WIRES.trebleIn + WIRES.trebleOut) / 2;
}

/** Whether a leg can finish on this bed: a double, or the bull. */
export function isDouble(bed: Bed): boolean {
  return bed === 'BULL' || scoreOf(bed).multiplier === 2;
}

/** The bed under a spot. A spot on a circular wire belongs to the bed inside it. */
export function bedAt([x, y]: Spot): Bed {
  // Math.hypot rounds differently from one engine to the next; a square root never does.
  const radius = Math.sqrt(x * x + y * y);
  if (radius <= WIRES.bull) return 'BULL';
  if (radius <= WIRES.outerBull) return '25';
  if (radius > WIRES.doubleOut) return 'MISS';
  // The nudge settles spots exactly on a diagonal wire, where engines could disagree too.
  const wedge = Math.round(Math.atan2(x, y) / WEDGE + 1e-9);
  const number = itemAt(NUMBERS, (wedge + NUMBERS.length) % NUMBERS.length);
  if (radius > WIRES.doubleIn) return `D${number}`;
  return radius > WIRES.trebleIn && radius <= WIRES.trebleOut ? `T${number}` : `S${number}`;
}

/** How far a spot is from the centre, to a tenth of a mm. */
export function distanceFromBull([x, y]: Spot): number {
  return roundMm(Math.sqrt(x * x + y * y));
}

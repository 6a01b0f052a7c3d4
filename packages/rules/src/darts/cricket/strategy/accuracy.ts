/** What a thrower with some scatter can expect from each aim that makes sense in Cricket. */
import { itemAt } from '../../../lists.ts';
import { bedChances } from '../../board/chances.ts';
import { BEDS, type Bed, bedAt, centreOf, NUMBERS, polarSpot, roundSpot, type Spot } from '../../board/geometry.ts';
import type { Target } from '../../board/target.ts';
import { CRICKET_NUMBERS, MARKS_TO_CLOSE, marksOf } from '../marks.ts';
import { BULL, INDEXES } from './position.ts';

/** An aim at one of the numbers. */
export interface Aim {
  readonly target: Target;
  /** The number's place in `CRICKET_NUMBERS`. */
  readonly index: number;
  /** The chance of each of `OUTCOMES`. */
  readonly chances: readonly number[];
}

/** A thrower's aims, and how fast the best of them make marks. Lists follow `CRICKET_NUMBERS`. */
export interface Accuracy {
  readonly aims: readonly Aim[];
  readonly marksPerDart: readonly number[];
  /** For each number, the darts expected to close it from 0, 1, 2 and 3 marks. */
  readonly dartsToClose: readonly (readonly number[])[];
}

/** The beds that make marks, after the miss, which stands for all the others. */
export const OUTCOMES: readonly Bed[] = ['MISS', ...BEDS.filter((bed) => marksOf(bed))];

/** In mm from the bull: the treble, the middle of the big single, and two spots that trade one for the other. */
const RADII = [103, 134.5, 122, 112];
const MOST_REMEMBERED = 64;

const remembered = new Map<number, Accuracy>();

function spotsOn(index: number): Spot[] {
  if (index === BULL) return [centreOf('BULL')];
  return RADII.map((radius) => roundSpot(polarSpot(radius, NUMBERS.indexOf(itemAt(CRICKET_NUMBERS, index)))));
}

function aimAt(aim: Spot, index: number, sigma: number): Aim {
  const byBed = bedChances(aim, sigma);
  const marking = OUTCOMES.slice(1).map((bed) => itemAt(byBed, BEDS.indexOf(bed)));
  const miss = marking.reduce((rest, chance) => rest - chance, 1);
  return { target: { bed: bedAt(aim), aim }, index, chances: [Math.max(0, miss), ...marking] };
}

/** The mean under an aim of some value for each of `OUTCOMES`. */
export function meanUnder({ chances }: Aim, values: readonly number[]): number {
  return chances.reduce((sum, chance, outcome) => sum + chance * (values[outcome] ?? 0), 0);
}

/** The marks that each of `OUTCOMES` makes on one number. */
function marksOn(index: number): number[] {
  return OUTCOMES.map(marksOf).map((made) => (made?.index === index ? made.marks : 0));
}

/** Works back from closed. A dart that makes no mark is thrown again, hence the division by the chance of a mark. */
function dartsToCloseWith(aims: readonly Aim[], index: number): number[] {
  const made = marksOn(index);
  const hits = made.map(Math.sign);
  const darts = new Array<number>(MARKS_TO_CLOSE + 1).fill(0);
  for (let held = MARKS_TO_CLOSE - 1; held >= 0; held--) {
    const later = made.map((marks) => (marks === 0 ? 0 : itemAt(darts, Math.min(MARKS_TO_CLOSE, held + marks))));
    darts[held] = Math.min(...aims.map((aim) => (1 + meanUnder(aim, later)) / meanUnder(aim, hits)));
  }
  return darts;
}

function measure(sigma: number): Accuracy {
  const byNumber = INDEXES.map((index) => spotsOn(index).map((spot) => aimAt(spot, index, sigma)));
  return {
    aims: byNumber.flat(),
    marksPerDart: byNumber.map((aims, index) => Math.max(...aims.map((aim) => meanUnder(aim, marksOn(index))))),
    dartsToClose: byNumber.map(dartsToCloseWith),
  };
}

/** The accuracy of a scatter, in mm. */
export function accuracyOf(sigma: number): Accuracy {
  const known = remembered.get(sigma);
  if (known) return known;
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  const accuracy = measure(sigma);
  remembered.set(sigma, accuracy);
  return accuracy;
}

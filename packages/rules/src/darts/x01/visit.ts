/** A visit to the board, and what its darts are worth. */
import { bedAt, type Spot } from '../board/geometry.ts';
import type { Dart } from './schemas.ts';
import { afterDart, BUST, isOneDartFinish, type LegRules } from './scoring.ts';

/** The darts in a full visit. */
export const DARTS_PER_VISIT = 3;

/** One player's turn at the board. */
export interface Visit {
  readonly seat: number;
  /** The index of its leg in the match. */
  readonly leg: number;
  /** What remained when it began. */
  readonly from: number;
  /** Empty for a visit that was entered as a total. */
  readonly darts: readonly Dart[];
  /** The darts that it used, listed or not. */
  readonly thrown: number;
  /** How many of them went at a finish; null if the scorer didn't say. */
  readonly atFinish: number | null;
  /** What it has taken off the score: 0 after a bust. */
  readonly points: number;
  /** Null while it is under way. `win` wins the leg. */
  readonly end: 'scored' | 'bust' | 'win' | 'timeout' | 'resigned' | null;
}

/** Where a dart's thrower meant it to go, if that is known. */
export function intendedSpot({ held, aim }: Dart): Spot | undefined {
  return held ?? aim;
}

/** The visit after one more dart. `isIn` says whether its player was scoring before that dart. */
export function withDart(visit: Visit, dart: Dart, out: LegRules['out'], isIn: boolean): Visit {
  const score = visit.from - visit.points;
  const left = afterDart(score, dart.hit, out, isIn);
  const thrown = visit.thrown + 1;
  const meant = intendedSpot(dart);
  // On a real board the aim is unknown, so any dart with a finish on counts as one at it.
  const wentAtFinish =
    left === 0 || (meant ? afterDart(score, bedAt(meant), out, isIn) === 0 : isOneDartFinish(score, out));
  let end: Visit['end'] = thrown === DARTS_PER_VISIT ? 'scored' : null;
  if (left <= 0) end = left === BUST ? 'bust' : 'win';
  return {
    ...visit,
    darts: [...visit.darts, dart],
    thrown,
    atFinish: (visit.atFinish ?? 0) + Number(wentAtFinish),
    points: left === BUST ? 0 : visit.from - left,
    end,
  };
}

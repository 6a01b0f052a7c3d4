/** A visit in x01, and what its darts are worth. */
import { DARTS_PER_VISIT, type MatchVisit } from '../match/state.ts';
import { aimedBed, type Dart } from '../throwing/dart.ts';
import { afterDart, BUST, isOneDartFinish, type LegRules } from './scoring.ts';

/** One player's turn at the board, with what it scored. */
export interface Visit extends MatchVisit {
  /** What remained when it began. */
  readonly from: number;
  /** How many of its darts went at a finish; null if the scorer didn't say. */
  readonly atFinish: number | null;
  /** What it has taken off the score: 0 after a bust. */
  readonly points: number;
}

/** What remains after a visit's darts so far. */
export function remainingAfter({ from, points }: Visit): number {
  return from - points;
}

/** Whether a visit has scored 100 or more. */
export function isTon({ points }: Visit): boolean {
  return points >= 100;
}

/** Whether a visit has scored 180, the most that three darts can. */
export function isMaximum({ points }: Visit): boolean {
  return points === 180;
}

/** The visit after one more dart. `isIn` says whether its player was scoring before that dart. */
export function withDart(visit: Visit, dart: Dart, out: LegRules['out'], isIn: boolean): Visit {
  const score = remainingAfter(visit);
  const left = afterDart(score, dart.hit, out, isIn);
  const thrown = visit.thrown + 1;
  const meant = aimedBed(dart);
  // On a real board the aim is unknown, so any dart with a finish on counts as one at it.
  const wentAtFinish = left === 0 || (meant ? afterDart(score, meant, out, isIn) === 0 : isOneDartFinish(score, out));
  let end: Visit['end'] = thrown === DARTS_PER_VISIT ? 'scored' : null;
  if (left <= 0) end = left === BUST ? 'bust' : 'win';
  return {
    seat: visit.seat,
    leg: visit.leg,
    from: visit.from,
    darts: [...visit.darts, dart],
    thrown,
    atFinish: (visit.atFinish ?? 0) + Number(wentAtFinish),
    points: left === BUST ? 0 : visit.from - left,
    end,
  };
}

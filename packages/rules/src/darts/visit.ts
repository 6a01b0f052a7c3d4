/** A visit to the board, and what its darts are worth. */
import { type Bed, isDouble, scoreOf } from './board.ts';
import type { Dart } from './schemas.ts';

/** The darts in a full visit. */
export const DARTS_PER_VISIT = 3;

/** One player's turn at the board. */
export interface Visit {
  readonly seat: number;
  /** What remained when it began. */
  readonly from: number;
  readonly darts: readonly Dart[];
  /** What it has taken off the score: 0 after a bust. */
  readonly points: number;
  /** Null while it is under way. */
  readonly end: 'scored' | 'bust' | 'win' | 'timeout' | 'resigned' | null;
}

/** What a dart in a bed does to a score, under double out. */
function outcomeOf(score: number, hit: Bed): 'win' | 'bust' | null {
  const left = score - scoreOf(hit).points;
  if (left === 0 && isDouble(hit)) return 'win';
  return left < 2 ? 'bust' : null;
}

/** The visit after one more dart. */
export function withDart(visit: Visit, dart: Dart): Visit {
  const darts = [...visit.darts, dart];
  const end = outcomeOf(visit.from - visit.points, dart.hit) ?? (darts.length === DARTS_PER_VISIT ? 'scored' : null);
  const points = end === 'bust' ? 0 : visit.points + scoreOf(dart.hit).points;
  return { seat: visit.seat, from: visit.from, darts, points, end };
}

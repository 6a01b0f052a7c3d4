/** What one dart does to a score, under any in and out rule. Rooms, the solver and the simulator all use this. */
import { BEDS, type Bed, isDouble, scoreOf } from '../board/geometry.ts';
import type { DartsOptions } from './schemas.ts';

/** How a leg opens and finishes. */
export type LegRules = Pick<DartsOptions, 'in' | 'out'>;

/** What `afterDart` gives for a bust. */
export const BUST = -1;

/** Whether a leg can end on a bed. */
function isFinishingBed(bed: Bed, out: LegRules['out']): boolean {
  if (out === 'straight') return bed !== 'MISS';
  return isDouble(bed) || (out === 'master' && scoreOf(bed).multiplier === 3);
}

/** The least that can remain with the leg still to be won. */
export function lowestScore(out: LegRules['out']): number {
  return out === 'straight' ? 1 : 2;
}

/** What remains after a dart: 0 for a win, or `BUST`. Until a player `isIn`, only a double counts. */
export function afterDart(score: number, hit: Bed, out: LegRules['out'], isIn = true): number {
  if (!isIn && !isDouble(hit)) return score;
  const left = score - scoreOf(hit).points;
  if (left === 0 && isFinishingBed(hit, out)) return 0;
  return left < lowestScore(out) ? BUST : left;
}

/** Whether one dart could finish a score. */
export function isOneDartFinish(score: number, out: LegRules['out']): boolean {
  return score <= 60 && BEDS.some((bed) => afterDart(score, bed, out) === 0);
}

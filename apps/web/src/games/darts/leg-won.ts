import { type DartsState, lastVisit } from '@taproom/rules/darts';

/** A leg that has just been won, and what it took with it. */
export interface LegWon {
  readonly seat: number;
  readonly prize: 'leg' | 'set' | 'match';
  /** The finish; null for a leg that ran out of rounds and went to nearest the bull. */
  readonly checkout: number | null;
}

/** The leg just won, until the next one has had a dart. */
export function legWon(state: DartsState): LegWon | null {
  const visit = lastVisit(state);
  const leg = visit && state.legs[visit.leg];
  if (!leg || leg.winner === null || state.visit?.thrown) return null;
  const next = state.legs[visit.leg + 1];
  // A resignation can end the match before the next leg's first dart.
  if (next && state.phase === 'over') return null;
  const prize = next ? (next.set === leg.set ? 'leg' : 'set') : 'match';
  return { seat: leg.winner, prize, checkout: visit.end === 'win' ? visit.points : null };
}

import type { DartsState } from '../state.ts';
import { type Heat, heatOf } from './heat.ts';
import { expectedTurns, freshStance, turnsByBed } from './policy.ts';
import { seatPolicy, skillSigma, stanceOf } from './seats.ts';
import { bestShot, type Shot } from './shot.ts';

/** The best aim for a seat's next dart, and how the others compare. */
export interface Advice {
  readonly shot: Shot;
  /** To finish the leg, counting the turn under way. */
  readonly expectedTurns: number;
  readonly heat: Heat;
}

/** Advice for a seat's skill, score and darts in hand. A seat that has finished is advised on a new leg. */
export function coach(state: DartsState, seat: number): Advice {
  const policy = seatPolicy(state, seat, skillSigma(state, seat));
  const current = stanceOf(state, seat);
  const stance = current.score === 0 ? freshStance(policy.spec.start) : current;
  const turns = expectedTurns(policy, stance);
  const heat = heatOf(turnsByBed(policy, stance), policy.spec.sigma, turns);
  return { shot: bestShot(policy, stance), expectedTurns: turns, heat };
}

import type { Bed, Spot } from '../board.ts';
import type { DartsState } from '../state.ts';
import { type Heat, heatOf } from './heat.ts';
import { bestTarget, expectedTurns, freshStance, turnsByBed } from './policy.ts';
import { seatPolicy, skillSigma, stanceOf } from './seats.ts';

/** The best aim for a seat's next dart, and how the others compare. */
export interface Advice {
  readonly aim: Spot;
  /** The bed under `aim`. */
  readonly target: Bed;
  /** To finish the leg, counting the turn under way. */
  readonly expectedTurns: number;
  readonly heat: Heat;
}

/** Advice for a seat's skill, score and darts in hand. A seat that has finished is advised on a new leg. */
export function coach(state: DartsState, seat: number): Advice {
  const policy = seatPolicy(state, seat, skillSigma(state, seat));
  const current = stanceOf(state, seat);
  const stance = current.score === 0 ? freshStance(policy.spec.start) : current;
  const { aim, bed } = bestTarget(policy, stance);
  const turns = expectedTurns(policy, stance);
  return { aim, target: bed, expectedTurns: turns, heat: heatOf(turnsByBed(policy, stance), policy.spec.sigma, turns) };
}

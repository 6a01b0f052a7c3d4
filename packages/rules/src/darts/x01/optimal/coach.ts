import { itemAt } from '../../../lists.ts';
import { type Heat, heatOf } from '../../board/heat.ts';
import { scatterOf } from '../../match/state.ts';
import type { DartsState } from '../state.ts';
import type { Duel } from './duel.ts';
import { expectedTurns, freshStance, type Stance, turnsByBed } from './policy.ts';
import { duelOf } from './runners.ts';
import { seatPolicy, stanceOf } from './seats.ts';
import { bestShot, duelShot, type Shot } from './shot.ts';

/** The best aim for a seat's next dart, and how the others compare. */
export interface Advice {
  readonly shot: Shot;
  /** To finish the leg in the fewest, counting the turn under way. */
  readonly expectedTurns: number;
  readonly heat: Heat;
}

function spreadOf(values: Iterable<number>): number {
  return Math.max(...values) - Math.min(...values);
}

/** Rates aims by the win chance that they lose, scaled so that the beds span as many turns as they do without it. */
function duelHeat(duel: Duel, stance: Stance): Heat {
  const chances = duel.winChancesByBed(stance);
  const scale = -spreadOf(turnsByBed(duel.policy, stance)) / spreadOf(chances);
  const costs = Array.from(chances, (chance) => scale * chance);
  return heatOf(costs, duel.policy.spec.sigma, scale * duel.winChance(stance));
}

/** Advice for a seat's skill, score and darts in hand, and on its turn for its opponents' too. After a finish, it is for a new leg. */
export function coach(state: DartsState, seat: number): Advice {
  const policy = seatPolicy(state, seat, scatterOf(state, seat));
  const current = stanceOf(state, seat);
  const stance = current.score === 0 ? freshStance(itemAt(state.players, seat).start) : current;
  const turns = expectedTurns(policy, stance);
  const match = duelOf(state, seat);
  const shot = match ? duelShot(match.duel, match.against, stance) : bestShot(policy, stance);
  const heat =
    match && shot.duel ? duelHeat(match.duel, stance) : heatOf(turnsByBed(policy, stance), policy.spec.sigma, turns);
  return { shot, expectedTurns: turns, heat };
}

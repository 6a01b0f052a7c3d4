/** The best aim, with what a player needs to know to trust it. */
import { BEDS, type Bed } from '../../board/geometry.ts';
import { aimInWords, bedInWords, type Target } from '../../board/target.ts';
import { DARTS_PER_VISIT } from '../../match/state.ts';
import { checkout } from '../checkout.ts';
import { BUST } from '../scoring.ts';
import type { Duel } from './duel.ts';
import { bestTarget, type Stance } from './policy.ts';
import { leftAfter, type Policy } from './solver.ts';

/** The best target at some moment, and what is surprising about it. */
export interface Shot extends Target {
  /** The score that hitting it goes back to, when the best play is to bust on purpose. */
  readonly bustsTo: number | null;
  /** Where the checkout chart would go instead, if it differs. */
  readonly chart: Bed | null;
  /** Present when the opponents change the shot: the lowest of their scores, and the aim for the fewest turns. */
  readonly duel?: { readonly against: number; readonly insteadOf: Target };
}

function shotAt(target: Target, { spec }: Policy, { from, score, thrown }: Stance): Shot {
  const isIn = spec.in === 'straight' || score < spec.start;
  const charted = isIn ? checkout(score, DARTS_PER_VISIT - thrown, spec.out)?.[0] : undefined;
  return {
    ...target,
    bustsTo: leftAfter(spec, score, BEDS.indexOf(target.bed)) === BUST ? from : null,
    chart: charted && charted !== target.bed ? charted : null,
  };
}

/** The shot that finishes in the fewest turns. */
export function bestShot(policy: Policy, stance: Stance): Shot {
  return shotAt(bestTarget(policy, stance), policy, stance);
}

/** The shot with the best chance of the leg, against opponents whose lowest score is `against`. */
export function duelShot(duel: Duel, against: number, stance: Stance): Shot {
  const [target, insteadOf] = [duel.target(stance), bestTarget(duel.policy, stance)];
  const shot = shotAt(target, duel.policy, stance);
  return target === insteadOf ? shot : { ...shot, duel: { against, insteadOf } };
}

/** A shot as advice, in one short sentence. */
export function shotInWords({ aim, bustsTo, chart, duel }: Shot): string {
  if (duel) {
    const advice =
      bustsTo === null
        ? `aim at ${aimInWords(aim)}, not ${aimInWords(duel.insteadOf.aim)}`
        : `bust on purpose with ${aimInWords(aim)}`;
    return `Opponent on ${duel.against}: ${advice}.`;
  }
  if (bustsTo !== null) return `Bust on purpose with ${aimInWords(aim)}, back to ${bustsTo}.`;
  return `Aim at ${aimInWords(aim)}${chart ? `, not the chart’s ${bedInWords(chart)}` : ''}.`;
}

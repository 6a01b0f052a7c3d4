/** The best aim, with what a player needs to know to trust it. */
import { BEDS, type Bed } from '../../board/geometry.ts';
import { aimInWords, bedInWords, type Target } from '../../board/target.ts';
import { DARTS_PER_VISIT } from '../../match/state.ts';
import { checkout } from '../checkout.ts';
import { BUST } from '../scoring.ts';
import { bestTarget, type Stance } from './policy.ts';
import { leftAfter, type Policy } from './solver.ts';

/** The best target at some moment, and what is surprising about it. */
export interface Shot extends Target {
  /** The score that hitting it goes back to, when the best play is to bust on purpose. */
  readonly bustsTo: number | null;
  /** Where the checkout chart would go instead, if it differs. */
  readonly chart: Bed | null;
}

/** The best shot from a stance. */
export function bestShot(policy: Policy, stance: Stance): Shot {
  const { spec } = policy;
  const { from, score, thrown } = stance;
  const target = bestTarget(policy, stance);
  const isIn = spec.in === 'straight' || score < spec.start;
  const charted = isIn ? checkout(score, DARTS_PER_VISIT - thrown, spec.out)?.[0] : undefined;
  return {
    ...target,
    bustsTo: leftAfter(spec, score, BEDS.indexOf(target.bed)) === BUST ? from : null,
    chart: charted && charted !== target.bed ? charted : null,
  };
}

/** A shot as advice, in one short sentence. */
export function shotInWords({ aim, bustsTo, chart }: Shot): string {
  if (bustsTo !== null) return `Bust on purpose with ${aimInWords(aim)}, back to ${bustsTo}.`;
  return `Aim at ${aimInWords(aim)}${chart ? `, not the chart’s ${bedInWords(chart)}` : ''}.`;
}

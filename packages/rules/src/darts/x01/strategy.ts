/** The ways that bots and simulated players pick their aim. */
import { itemAt } from '../../lists.ts';
import type { Bed } from '../board/geometry.ts';
import { TARGETS } from '../board/named-targets.ts';
import type { Target } from '../board/target.ts';
import { DARTS_PER_VISIT } from '../match/state.ts';
import { checkout } from './checkout.ts';
import { bestTarget, policyFor, type Stance } from './optimal/policy.ts';
import type { PolicySpec } from './optimal/solver.ts';
import type { LegRules } from './scoring.ts';

/** The strategies' names. */
export const STRATEGIES = ['classic', 'optimal', 'nine-dart', 'duel'] as const;

/** A way to pick an aim. */
export type Strategy = (typeof STRATEGIES)[number];

/** Picks the aim for each dart. */
export type Aimer = (stance: Stance) => Target;

const OPENING_DOUBLE = 'D20';

/** The classic strategy: score on treble 20, then leave the bull or double 20, and keep the score even. */
export function classicTarget(score: number, out: LegRules['out']): Bed {
  if (score >= 62) return 'T20';
  if (score === 61) return 'T19';
  if (out === 'straight') return `S${Math.min(score, 20)}`;
  if (score <= 40 && score % 2 === 0) return `D${score / 2}`;
  if (out === 'master' && score % 3 === 0) return `T${score / 3}`;
  if (score > 50) return `S${score - 50}`;
  if (score === 50) return 'BULL';
  return score > 40 ? `S${score - 40}` : 'S1';
}

/** The chart's checkout with the darts in hand, or else the start of one with three, or else treble 20. */
function nineDartTarget(score: number, thrown: number, out: LegRules['out']): Bed {
  return (checkout(score, DARTS_PER_VISIT - thrown, out) ?? checkout(score, DARTS_PER_VISIT, out))?.[0] ?? 'T20';
}

/** A strategy, ready to play a leg with some skill and rules. With nobody to watch, `duel` is `optimal`. */
export function aimerFor(strategy: Strategy, spec: PolicySpec): Aimer {
  if (strategy === 'optimal' || strategy === 'duel') {
    const policy = policyFor(spec);
    return (stance) => bestTarget(policy, stance);
  }
  const choose = (score: number, thrown: number): Target => {
    const scoring = strategy === 'classic' ? classicTarget(score, spec.out) : nineDartTarget(score, thrown, spec.out);
    const bed = spec.in === 'double' && score === spec.start ? OPENING_DOUBLE : scoring;
    return itemAt(
      TARGETS,
      TARGETS.findIndex((target) => target.bed === bed),
    );
  };
  const known = new Array<Target | undefined>((spec.start + 1) * DARTS_PER_VISIT);
  return ({ score, thrown }) => (known[score * DARTS_PER_VISIT + thrown] ??= choose(score, thrown));
}

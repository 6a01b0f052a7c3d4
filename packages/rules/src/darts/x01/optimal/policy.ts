/** A solved game, and what can be read from it. */
import { itemAt } from '../../../lists.ts';
import { BEDS } from '../../board/geometry.ts';
import { TARGETS } from '../../board/named-targets.ts';
import type { Target } from '../../board/target.ts';
import { DARTS_PER_VISIT } from '../../match/state.ts';
import { BUST } from '../scoring.ts';
import { recentlyUsed } from './recently-used.ts';
import { leftAfter, type Policy, type PolicySpec, Solving, slotOf } from './solver.ts';

/** A moment in a visit: what remained when it began, what remains now, and the darts thrown between. */
export interface Stance {
  readonly from: number;
  readonly score: number;
  readonly thrown: number;
}

const SHARED_STARTS = [501, 1001];
const cached = recentlyUsed<Solving>();

/** Text that is the same for any two specs that are. */
export function specKey(spec: PolicySpec): string {
  return `${spec.sigma} ${spec.in} ${spec.out} ${spec.start}`;
}

function solvingOf(spec: PolicySpec): Solving {
  return cached(specKey(spec), () => new Solving({ sigma: spec.sigma, in: spec.in, out: spec.out, start: spec.start }));
}

/** The play that finishes in the fewest turns on average. It takes about 1 MB for each 501 points. */
export function policyFor(spec: PolicySpec): Policy {
  return solvingOf(spec).finish();
}

/** Works on a policy until time is up, and says whether it is ready. What was done is kept for the next call. */
export function preparePolicy(spec: PolicySpec, isTimeUp: () => boolean): boolean {
  const solving = isTimeUp() ? cached.peek(specKey(spec)) : solvingOf(spec);
  return solving?.advance(isTimeUp) ?? false;
}

/** The start to solve for under straight in, where a policy serves every lower start too. So handicaps share one. */
export function sharedStart(start: number): number {
  return SHARED_STARTS.find((highest) => highest >= start) ?? start;
}

/** The stance before a visit's first dart. */
export function freshStance(score: number): Stance {
  return { from: score, score, thrown: 0 };
}

/** The index in `TARGETS` of the best aim. */
export function bestIndex(policy: Policy, { from, score, thrown }: Stance): number {
  return itemAt(policy.aims, slotOf(from, score, thrown));
}

/** The best aim. */
export function bestTarget(policy: Policy, stance: Stance): Target {
  return itemAt(TARGETS, bestIndex(policy, stance));
}

/** The turns that finishing takes on average, counting the one under way as a whole one. */
export function expectedTurns(policy: Policy, { from, score, thrown }: Stance): number {
  if (score === 0) return 1;
  if (thrown === DARTS_PER_VISIT) return 1 + expectedTurns(policy, freshStance(score));
  return 1 + itemAt(policy.laterTurns, slotOf(from, score, thrown));
}

/** The stance after a dart in a bed, by its index in `BEDS`. A bust uses up the visit. */
export function stanceAfter(policy: Policy, { from, score, thrown }: Stance, bed: number): Stance {
  const left = leftAfter(policy.spec, score, bed);
  return left === BUST ? { from, score: from, thrown: DARTS_PER_VISIT } : { from, score: left, thrown: thrown + 1 };
}

/** For each bed, the expected turns once the next dart has landed in it. */
export function turnsByBed(policy: Policy, stance: Stance): number[] {
  return BEDS.map((_, bed) => expectedTurns(policy, stanceAfter(policy, stance, bed)));
}

/** When a player who follows a policy finishes. */
import { itemAt } from '../../../lists.ts';
import { DARTS_PER_VISIT } from '../../match/state.ts';
import { BUST } from '../scoring.ts';
import { bestIndex, freshStance, type Stance } from './policy.ts';
import { leftAfter, type Policy } from './solver.ts';

const NEGLIGIBLE_CHANCE = 1e-10;
const MOST_IN_A_VISIT = 180;

/** For each policy, by the score that a visit starts from, the chance of each number of points. */
const wholeVisits = new WeakMap<Policy, Float64Array[]>();

/** The chance of each number of points that a visit ends up with. */
function visitPoints(policy: Policy, stance: Stance): Float64Array {
  const { from } = stance;
  let live = new Float64Array(Math.min(from, MOST_IN_A_VISIT) + 1);
  live[from - stance.score] = 1;
  let busts = 0;
  for (let thrown = stance.thrown; thrown < DARTS_PER_VISIT; thrown++) {
    const next = new Float64Array(live.length);
    for (const [points, chance] of live.entries()) {
      const score = from - points;
      if (score === 0) next[points] = (next[points] ?? 0) + chance;
      if (score === 0 || chance < NEGLIGIBLE_CHANCE) continue;
      const chances = itemAt(policy.chances, bestIndex(policy, { from, score, thrown }));
      for (let bed = 0; bed < chances.length; bed++) {
        const share = chance * (chances[bed] ?? 0);
        if (share < NEGLIGIBLE_CHANCE) continue;
        const left = leftAfter(policy.spec, score, bed);
        if (left === BUST) busts += share;
        else next[from - left] = (next[from - left] ?? 0) + share;
      }
    }
    live = next;
  }
  live[0] = (live[0] ?? 0) + busts;
  return live;
}

/** For each turn from this one on, the chance of finishing in it, given no finish before. It never ends. */
export function* finishingRates(policy: Policy, stance: Stance): Generator<number, never> {
  const known = wholeVisits.get(policy) ?? [];
  wholeVisits.set(policy, known);
  let byScore = new Float64Array(stance.from + 1);
  for (const [points, chance] of visitPoints(policy, stance).entries()) byScore[stance.from - points] = chance;
  for (;;) {
    const total = byScore.reduce((sum, chance) => sum + chance);
    yield total > 0 ? itemAt(byScore, 0) / total : 1;
    const next = new Float64Array(byScore.length);
    for (let from = 1; from < byScore.length; from++) {
      const chance = byScore[from] ?? 0;
      if (chance <= NEGLIGIBLE_CHANCE * total) continue;
      const visit = known[from] ?? visitPoints(policy, freshStance(from));
      known[from] = visit;
      for (let points = 0; points < visit.length; points++) {
        next[from - points] = (next[from - points] ?? 0) + chance * (visit[points] ?? 0);
      }
    }
    byScore = next;
  }
}

/**
 * Play for the leg rather than for the fewest turns. It looks one visit ahead: the darts in hand are chosen for the best
 * chance of winning, given that later visits, and all of the rivals', follow their usual strategies. Solving every
 * side's score at once would be exact, but its states multiply with each side.
 */
import { itemAt } from '../../../lists.ts';
import { BEDS } from '../../board/geometry.ts';
import { TARGETS } from '../../board/named-targets.ts';
import type { Target } from '../../board/target.ts';
import { DARTS_PER_VISIT } from '../../match/state.ts';
import { BUST } from '../scoring.ts';
import type { Pace } from './pace.ts';
import { bestIndex, type Stance } from './policy.ts';
import { MOST_VISITS, type Runner, UNDECIDED_ENOUGH } from './race.ts';
import { costUpTo, type Reach } from './reach.ts';
import type { Policy } from './solver.ts';

/** The side that is throwing. `turn` is the thrower's place in its rotation. */
export interface Duellist extends Omit<Runner, 'unfinished'> {
  readonly pace: Pace;
  readonly turn: number;
}

/** A smaller gain in win chance is within the error of looking one visit ahead, so the usual aim stands. */
const LEAST_GAIN = 0.0003;

/** By the score that this visit leaves, the chance of winning the leg. */
function winChancesByScore({ pace, turn, visitsLeft, bull }: Duellist, rivals: readonly Runner[]): Float64Array {
  const noneFinished = (visits: number): number =>
    rivals.reduce((chance, rival) => chance * rival.unfinished(Math.min(visits, rival.visitsLeft)), 1);
  let before = pace.unfinishedByScore(turn + 1, 0);
  const wins = new Float64Array(before.length).fill(1, 0, 1);
  let visits = 1;
  for (let undecided = 1; visits < Math.min(visitsLeft, MOST_VISITS) && undecided > UNDECIDED_ENOUGH; visits++) {
    const [after, isOpen] = [pace.unfinishedByScore(turn + 1, visits), noneFinished(visits)];
    undecided = 0;
    for (let score = 1; score < wins.length; score++) {
      wins[score] = (wins[score] ?? 0) + isOpen * ((before[score] ?? 0) - (after[score] ?? 0));
      undecided = Math.max(undecided, isOpen * (after[score] ?? 0));
    }
    before = after;
  }
  const byBull = bull * noneFinished(visits);
  return wins.map((chance, score) => chance + byBull * (before[score] ?? 0));
}

const UNKNOWN = -1;
/** Two darts can bust this, and no more. */
const HIGHEST_BUSTABLE = 121;
/** Working space, one for each dart of a visit. */
const SHORTFALLS = Array.from({ length: DARTS_PER_VISIT }, () => new Float64Array(BEDS.length));

/** The best play against rivals who stand where they do now. It holds for any score of one's own. */
export class Duel {
  readonly policy: Policy;
  readonly #afterVisit: Float64Array;
  /** Win chances in mid-visit, by score and darts thrown. Those that a bust can follow hold for a visit from `#from`. */
  readonly #known: Float64Array;
  #from = 0;

  constructor(policy: Policy, own: Duellist, rivals: readonly Runner[]) {
    this.policy = policy;
    this.#afterVisit = winChancesByScore(own, rivals);
    this.#known = new Float64Array(this.#afterVisit.length * DARTS_PER_VISIT).fill(UNKNOWN);
  }

  /** The aim with the best chance of the leg. */
  target(stance: Stance): Target {
    return itemAt(TARGETS, this.#choose(stance).aim);
  }

  /** The chance of the leg, with that aim. */
  winChance(stance: Stance): number {
    return this.#choose(stance).winChance;
  }

  /** For each bed, the chance of the leg once the next dart has landed in it. */
  winChancesByBed({ from, score, thrown }: Stance, byBed: Float64Array = new Float64Array(BEDS.length)): Float64Array {
    if (from !== this.#from) this.#known.fill(UNKNOWN, 0, (HIGHEST_BUSTABLE + 1) * DARTS_PER_VISIT);
    this.#from = from;
    const lefts = itemAt(this.policy.lefts, score);
    for (let bed = 0; bed < lefts.length; bed++) {
      const left = lefts[bed] ?? 0;
      const goesOn = left > 0 && thrown + 1 < DARTS_PER_VISIT;
      byBed[bed] = goesOn ? this.#recall(left, thrown + 1) : (this.#afterVisit[left === BUST ? from : left] ?? 0);
    }
    return byBed;
  }

  #recall(score: number, thrown: number): number {
    const slot = score * DARTS_PER_VISIT + thrown;
    if (this.#known[slot] === UNKNOWN) this.#known[slot] = this.winChance({ from: this.#from, score, thrown });
    return this.#known[slot] ?? 0;
  }

  /** Compares targets by how far they fall short of the best bed, so that a poor one is dropped after a few beds. */
  #choose(stance: Stance): { aim: number; winChance: number } {
    const { reach } = this.policy;
    const byBed = this.winChancesByBed(stance, itemAt(SHORTFALLS, stance.thrown));
    let most = 0;
    for (let bed = 0; bed < byBed.length; bed++) most = Math.max(most, byBed[bed] ?? 0);
    for (let bed = 0; bed < byBed.length; bed++) byBed[bed] = most - (byBed[bed] ?? 0);
    let aim = bestIndex(this.policy, stance);
    let least = costUpTo(1, itemAt(reach, aim), byBed);
    let toBeat = least - LEAST_GAIN;
    for (let target = 0; target < reach.length; target++) {
      const shortfall = costUpTo(toBeat, reach[target] as Reach, byBed);
      if (shortfall >= toBeat) continue;
      aim = target;
      least = toBeat = shortfall;
    }
    return { aim, winChance: most - least };
  }
}

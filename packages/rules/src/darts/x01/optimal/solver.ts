/**
 * Finds the fewest expected turns by dynamic programming, from the lowest score up. A bust or a visit of no score returns
 * to where the visit began, so each score's value depends on itself; policy iteration settles that in a few passes.
 */
import { itemAt } from '../../../lists.ts';
import { bedChances } from '../../board/chances.ts';
import { BEDS, scoreOf } from '../../board/geometry.ts';
import { TARGETS } from '../../board/named-targets.ts';
import { afterDart, BUST, type LegRules, lowestScore } from '../scoring.ts';
import { meanOver, NEGLIGIBLE_CHANCE, type Reach, reachOf } from './reach.ts';

/** What a policy is solved for. */
export interface PolicySpec extends LegRules {
  /** The scatter along each axis, in mm. */
  readonly sigma: number;
  readonly start: number;
}

/** A solved game, as plain data. */
export interface Policy {
  readonly spec: PolicySpec;
  /** For each of `TARGETS`, the chance of each bed. */
  readonly chances: readonly Float64Array[];
  /** The same, without the beds that are out of reach. */
  readonly reach: readonly Reach[];
  /** By score and bed, what a dart leaves. */
  readonly lefts: readonly Int16Array[];
  /** For each moment in a visit (indexed by `slotOf`), the index in `TARGETS` of the best aim. */
  readonly aims: Uint8Array;
  /** For each moment in a visit, the expected turns after the one under way. */
  readonly laterTurns: Float64Array;
}

const MOST_WITH_A_DART = 60;
const SLOTS_PER_SCORE = 3 + 3 * MOST_WITH_A_DART;
const LAST_DART = 2;
/** Of two finishes in the same turn, this prefers the one with fewer darts. */
const TURNS_PER_SPARE_DART = 1e-9;
const TIE = 1e-12;
const MOST_PASSES = 60;
const POINTS = Uint8Array.from(BEDS, (bed) => scoreOf(bed).points);

/** Where a policy keeps a moment in a visit. */
export function slotOf(from: number, score: number, thrown: number): number {
  return from * SLOTS_PER_SCORE + (thrown === LAST_DART ? MOST_WITH_A_DART + 2 : thrown) + from - score;
}

/** Whether the darts in hand are enough to bust a score. */
function canBust(score: number, thrown: number): boolean {
  return score <= (LAST_DART + 1 - thrown) * MOST_WITH_A_DART + 1;
}

/** The rooms' rule for a dart, by its bed's index. Under double in, a player is in once they have scored. */
export function leftAfter(spec: PolicySpec, score: number, bed: number): number {
  const isIn = spec.in === 'straight' || score < spec.start;
  if (isIn && !canBust(score, LAST_DART)) return score - (POINTS[bed] ?? 0);
  return afterDart(score, itemAt(BEDS, bed), spec.out, isIn);
}

/** The best aim at some moment, the turns that follow this one, and the chance that the visit ends where it began. */
interface Choice {
  readonly aim: number;
  readonly turns: number;
  readonly stuck: number;
}

/** A last dart's prospects for each target: the chance of a bust, and the turns that the other beds add up to. */
interface LastDart {
  readonly busts: Float64Array;
  readonly turns: Float64Array;
}

class Solver {
  readonly policy: Policy;
  /** Expected turns from the start of a visit. The score being solved holds the latest estimate. */
  readonly #turns: Float64Array;
  readonly #lastDarts: LastDart[] = [];
  /** By darts thrown and score, the choices that no bust can follow, which hold wherever the visit began. */
  readonly #settled: Choice[][] = [[], [], []];
  /** The same for the other choices, for one pass. */
  #pass: Choice[][] = [];
  #from = 0;

  constructor(spec: PolicySpec) {
    const scores = spec.start + 1;
    const chances = TARGETS.map(({ aim }) => bedChances(aim, spec.sigma));
    const slots = scores * SLOTS_PER_SCORE;
    const reach = chances.map(reachOf);
    const lefts = Array.from({ length: scores }, (_, score) =>
      Int16Array.from(BEDS, (_, bed) => leftAfter(spec, score, bed)),
    );
    this.policy = { spec, chances, reach, lefts, aims: new Uint8Array(slots), laterTurns: new Float64Array(slots) };
    this.#turns = new Float64Array(scores);
  }

  /** Solves a score, once every lower one is solved. */
  solveFrom(from: number): void {
    this.#from = from;
    let estimate = itemAt(this.#turns, from - 1) + 1;
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      this.#turns[from] = estimate;
      this.#pass = [[], [], []];
      const { turns, stuck } = this.#choose(from, 0);
      const error = 1 + turns - estimate;
      if (Math.abs(error) < TIE * estimate) break;
      // While the estimate is too low, a visit that scores nothing can look best.
      estimate += stuck > 1 - NEGLIGIBLE_CHANCE ? estimate : error / (1 - stuck);
    }
    for (let thrown = 0; thrown <= LAST_DART; thrown++) {
      const lowest = Math.max(lowestScore(this.policy.spec.out), from - thrown * MOST_WITH_A_DART);
      for (let score = lowest; score <= from; score++) {
        const { aim, turns } = this.#choose(score, thrown);
        this.policy.aims[slotOf(from, score, thrown)] = aim;
        this.policy.laterTurns[slotOf(from, score, thrown)] = turns;
      }
    }
  }

  #choose(score: number, thrown: number): Choice {
    const hasScored = score < this.#from;
    const isSafe = hasScored && !canBust(score, thrown);
    const known = (isSafe ? this.#settled : this.#pass)[thrown] ?? [];
    known[score] ??= hasScored && thrown === LAST_DART ? this.#chooseLast(score) : this.#chooseAny(score, thrown);
    return known[score];
  }

  #chooseAny(score: number, thrown: number): Choice {
    const turns: number[] = [];
    const stuck: number[] = [];
    for (const left of this.policy.lefts[score] ?? []) {
      if (left > 0 && thrown < LAST_DART) {
        const next = this.#choose(left, thrown + 1);
        turns.push(next.turns);
        stuck.push(next.stuck);
      } else {
        const end = left === BUST ? this.#from : left;
        turns.push(end === 0 ? (thrown - LAST_DART) * TURNS_PER_SPARE_DART : (this.#turns[end] ?? 0));
        stuck.push(Number(end === this.#from));
      }
    }
    let [aim, least] = [0, Number.POSITIVE_INFINITY];
    for (let target = 0; target < TARGETS.length; target++) {
      const mean = this.#mean(target, turns);
      if (mean < least - TIE) [aim, least] = [target, mean];
    }
    return { aim, turns: least, stuck: this.#mean(aim, stuck) };
  }

  /** After a dart has scored, only a bust ties the last dart to the visit's start, so the rest is summed once. */
  #chooseLast(score: number): Choice {
    this.#lastDarts[score] ??= this.#lastDartAt(score);
    const { busts, turns } = this.#lastDarts[score];
    const afterBust = this.#turns[this.#from] ?? 0;
    let [aim, least] = [0, Number.POSITIVE_INFINITY];
    for (let target = 0; target < TARGETS.length; target++) {
      const mean = (turns[target] ?? 0) + (busts[target] ?? 0) * afterBust;
      if (mean < least - TIE) [aim, least] = [target, mean];
    }
    return { aim, turns: least, stuck: busts[aim] ?? 0 };
  }

  #lastDartAt(score: number): LastDart {
    const lefts = [...itemAt(this.policy.lefts, score)];
    const busts = lefts.map((left) => Number(left === BUST));
    const turns = lefts.map((left) => this.#turns[Math.max(0, left)] ?? 0);
    return {
      busts: Float64Array.from(TARGETS, (_, target) => this.#mean(target, busts)),
      turns: Float64Array.from(TARGETS, (_, target) => this.#mean(target, turns)),
    };
  }

  #mean(target: number, byBed: readonly number[]): number {
    return meanOver(itemAt(this.policy.reach, target), byBed);
  }
}

/** A policy that is solved a score at a time, so that the work can be put down and taken up again. */
export class Solving {
  readonly #policy: Policy;
  /** Null once it is done, which frees its working space. */
  #solver: Solver | null;
  #next: number;

  constructor(spec: PolicySpec) {
    this.#solver = new Solver(spec);
    this.#policy = this.#solver.policy;
    this.#next = lowestScore(spec.out);
  }

  /** Goes on until time is up, and says whether every score is solved. */
  advance(isTimeUp: () => boolean): boolean {
    while (this.#next <= this.#policy.spec.start) {
      if (isTimeUp()) return false;
      this.#solver?.solveFrom(this.#next++);
    }
    this.#solver = null;
    return true;
  }

  /** Solves whatever is left. */
  finish(): Policy {
    this.advance(() => false);
    return this.#policy;
  }
}

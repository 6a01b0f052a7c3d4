/** What the visits of a player with some scatter and strategy score. */
import { bedChances } from '../../board/chances.ts';
import type { Target } from '../../board/target.ts';
import { DARTS_PER_VISIT } from '../../match/state.ts';
import { BUST, lowestScore } from '../scoring.ts';
import { type Aimer, aimerFor, type Strategy } from '../strategy.ts';
import { freshStance, type Stance, specKey } from './policy.ts';
import { NEGLIGIBLE_CHANCE, type Reach, reachOf } from './reach.ts';
import { recentlyUsed } from './recently-used.ts';
import { leftAfter, type PolicySpec } from './solver.ts';

const MOST_IN_A_VISIT = 180;

/** Spreads the chance of a stance over the points that its dart leads to, and gives the part that busts. */
function throwInto(byPoints: Float64Array, spec: PolicySpec, stance: Stance, reach: Reach, chance: number): number {
  let busts = 0;
  for (let index = 0; index < reach.beds.length; index++) {
    const share = chance * (reach.chances[index] ?? 0);
    const left = leftAfter(spec, stance.score, reach.beds[index] ?? 0);
    if (left === BUST) busts += share;
    else byPoints[stance.from - left] = (byPoints[stance.from - left] ?? 0) + share;
  }
  return busts;
}

/** A player who aims by their own score alone. */
export class Thrower {
  readonly spec: PolicySpec;
  /** The same for any two who play alike. */
  readonly key: string;
  readonly #aimer: Aimer;
  readonly #reach = new Map<Target, Reach>();
  readonly #wholeVisits: Float64Array[] = [];
  readonly #openingVisits: Float64Array[] = [];

  constructor(key: string, strategy: Strategy, spec: PolicySpec) {
    this.key = key;
    this.spec = spec;
    this.#aimer = aimerFor(strategy, spec);
  }

  /** The chance of each number of points that a visit ends up with. A bust scores none. */
  visitPoints(stance: Stance): Float64Array {
    if (stance.thrown === 0) return this.wholeVisit(stance.from);
    return this.#playOut(stance);
  }

  /** The same for a visit that has yet to begin. */
  wholeVisit(from: number): Float64Array {
    this.#wholeVisits[from] ??= this.#playOut(freshStance(from));
    return this.#wholeVisits[from];
  }

  /** Works out its whole visits until time is up, and says whether all are ready. */
  prepare(isTimeUp: () => boolean): boolean {
    for (let from = lowestScore(this.spec.out); from <= this.spec.start; from++) {
      if (!this.#wholeVisits[from] && isTimeUp()) return false;
      this.wholeVisit(from);
    }
    return true;
  }

  /** Under double in, the same for a visit that opens any start. Its darts at a double go where they would from the highest. */
  openingVisit(start: number): Float64Array {
    const highest = this.spec.start;
    const aimer: Aimer = (stance) =>
      this.#aimer(stance.score < start ? stance : { ...stance, from: highest, score: highest });
    this.#openingVisits[start] ??= this.#playOut(freshStance(start), { ...this.spec, start }, aimer);
    return this.#openingVisits[start];
  }

  #playOut(stance: Stance, spec = this.spec, aimer = this.#aimer): Float64Array {
    const { from } = stance;
    let live = new Float64Array(Math.min(from, MOST_IN_A_VISIT) + 1);
    live[from - stance.score] = 1;
    let busts = 0;
    for (let thrown = stance.thrown; thrown < DARTS_PER_VISIT; thrown++) {
      const next = new Float64Array(live.length);
      for (let points = 0; points < live.length; points++) {
        const chance = live[points] ?? 0;
        if (chance < NEGLIGIBLE_CHANCE) continue;
        const now = { from, score: from - points, thrown };
        if (now.score === 0) next[points] = (next[points] ?? 0) + chance;
        else busts += throwInto(next, spec, now, this.#reachAt(aimer(now)), chance);
      }
      live = next;
    }
    live[0] = (live[0] ?? 0) + busts;
    return live;
  }

  #reachAt(target: Target): Reach {
    const reach = this.#reach.get(target) ?? reachOf(bedChances(target.aim, this.spec.sigma));
    this.#reach.set(target, reach);
    return reach;
  }
}

const cached = recentlyUsed<Thrower>();

/** The thrower with a strategy, a scatter and a leg's rules. One who duels is taken to play for the fewest turns. */
export function throwerFor(strategy: Strategy, spec: PolicySpec): Thrower {
  const alone = strategy === 'duel' ? 'optimal' : strategy;
  const key = `${alone} ${specKey(spec)}`;
  return cached(key, () => new Thrower(key, alone, spec));
}

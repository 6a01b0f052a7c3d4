/** How soon a side finishes, from every score at once. */
import { itemAt } from '../../../lists.ts';
import { lowestScore } from '../scoring.ts';
import type { Stance } from './policy.ts';
import { recentlyUsed } from './recently-used.ts';
import type { Thrower } from './thrower.ts';

/** The chance that a side has not finished after so many more visits. */
export type Unfinished = (visits: number) => number;

/** The mean, over the points of a visit from a score, of a value for each score that it can leave. */
export function afterVisit(byPoints: Float64Array, from: number, byScore: Float64Array): number {
  const most = Math.min(byPoints.length - 1, from);
  let sum = 0;
  for (let points = 0; points <= most; points++) sum += (byPoints[points] ?? 0) * (byScore[from - points] ?? 0);
  return sum;
}

/** One player, or a team who take its visits in rotation. Its table grows as far as it is read. */
export class Pace {
  readonly #throwers: readonly Thrower[];
  /** By the visits taken, who takes the first of them, and the score. */
  readonly #unfinished: Float64Array[][];

  constructor(throwers: readonly Thrower[]) {
    this.#throwers = throwers;
    const scores = itemAt(throwers, 0).spec.start + 1;
    this.#unfinished = [throwers.map(() => new Float64Array(scores).fill(1, 1))];
  }

  /** How many take its visits. */
  get size(): number {
    return this.#throwers.length;
  }

  /** The thrower so many visits into the rotation. */
  throwerAt(turn: number): Thrower {
    return itemAt(this.#throwers, turn % this.#throwers.length);
  }

  /** By score, the chance of not having finished after some visits, which begin at `turn` in the rotation. */
  unfinishedByScore(turn: number, visits: number): Float64Array {
    while (this.#unfinished.length <= visits) this.#addVisit();
    return itemAt(itemAt(this.#unfinished, visits), turn % this.#throwers.length);
  }

  /** The same from one stance, counting the visit under way as the first. */
  unfinishedFrom(turn: number, stance: Stance): Unfinished {
    if (stance.thrown === 0) return (visits) => itemAt(this.unfinishedByScore(turn, visits), stance.from);
    const first = this.throwerAt(turn).visitPoints(stance);
    return (visits) => (visits ? afterVisit(first, stance.from, this.unfinishedByScore(turn + 1, visits - 1)) : 1);
  }

  #addVisit(): void {
    const visits = this.#unfinished.length;
    const rows = this.#throwers.map((thrower, turn) => {
      const later = this.unfinishedByScore(turn + 1, visits - 1);
      const row = new Float64Array(later.length);
      for (let from = lowestScore(thrower.spec.out); from < row.length; from++) {
        row[from] = afterVisit(thrower.wholeVisit(from), from, later);
      }
      return row;
    });
    this.#unfinished.push(rows);
  }
}

const cached = recentlyUsed<Pace>();

/** The pace of these throwers in rotation. They share one start. */
export function paceOf(throwers: readonly Thrower[]): Pace {
  return cached(throwers.map(({ key }) => key).join(), () => new Pace(throwers));
}

/** Each side's chance of a whole match, for any starts. */
import { itemAt } from '../../../lists.ts';
import { afterVisit, type Pace, paceOf, type Unfinished } from '../optimal/pace.ts';
import { freshStance } from '../optimal/policy.ts';
import { bullChances, MOST_VISITS, race, UNDECIDED_ENOUGH } from '../optimal/race.ts';
import { throwerFor } from '../optimal/thrower.ts';
import { type DartsOptions, START_SCORES } from '../schemas.ts';
import { firstTo } from './first-to.ts';
import { playOf, type Strength } from './strength.ts';

/** A match between sides of known strengths. Each is solved once, from the highest start. */
export class MatchModel {
  readonly #options: DartsOptions;
  readonly #paces: readonly Pace[];
  readonly #bull: readonly number[];

  constructor(options: DartsOptions, sides: readonly (readonly Strength[])[]) {
    const rules = { in: options.in, out: options.out, start: START_SCORES.highest };
    this.#options = options;
    this.#paces = sides.map((side) => {
      const throwers = side.map(playOf).map(({ sigma, strategy }) => {
        return throwerFor(strategy, { ...rules, sigma: options.throws === 'perfect' ? 0 : sigma });
      });
      return paceOf(throwers);
    });
    const drawsLots = options.throws === 'board' && sides.flat().some((strength) => 'bot' in strength);
    this.#bull = bullChances(this.#paces.map((pace) => (drawsLots ? 0 : pace.throwerAt(0).spec.sigma)));
  }

  /** The visits that a side takes on average to finish from a start. */
  meanVisits(side: number, start: number): number {
    const unfinished = this.#unfinished(side, start);
    let mean = 0;
    for (let visits = 0; visits < MOST_VISITS && unfinished(visits) > UNDECIDED_ENOUGH; visits++) {
      mean += unfinished(visits);
    }
    return mean;
  }

  /** Each side's chance of the match from these starts. */
  chances(starts: readonly number[]): number[] {
    const { legs, sets, order, rounds } = this.#options;
    const runners = starts.map((start, side) => ({
      unfinished: this.#unfinished(side, start),
      visitsLeft: rounds ?? Infinity,
      bull: itemAt(this.#bull, side),
    }));
    const leg = runners.map((_, first) => race(runners, first));
    const match = firstTo(sets, firstTo(legs, leg));
    const opens = order === 'bull' ? this.#bull : starts.map((_, side) => Number(side === 0));
    return starts.map((_, side) =>
      match.reduce((sum, wins, first) => sum + itemAt(opens, first) * itemAt(wins, side), 0),
    );
  }

  /** A team's rotation runs on across legs, so over several, each of its players is taken to open as many. */
  #unfinished(side: number, start: number): Unfinished {
    const pace = itemAt(this.#paces, side);
    const openers = this.#options.legs * this.#options.sets > 1 ? pace.size : 1;
    const byOpener = Array.from({ length: openers }, (_, turn) =>
      this.#options.in === 'double' ? doublingIn(pace, turn, start) : pace.unfinishedFrom(turn, freshStance(start)),
    );
    const known: number[] = [];
    return (visits) => (known[visits] ??= byOpener.reduce((sum, unfinished) => sum + unfinished(visits), 0) / openers);
  }
}

/** Under double in, a visit that scores nothing leaves the side still to get in, unlike one from the same score later. */
function doublingIn(pace: Pace, turn: number, start: number): Unfinished {
  const known: number[][] = [];
  const unfinishedAt = (at: number, visits: number): number => {
    if (visits === 0) return 1;
    const [opening, later] = [pace.throwerAt(at).openingVisit(start), pace.unfinishedByScore(at + 1, visits - 1)];
    const forBeingOut = recall((at + 1) % pace.size, visits - 1) - itemAt(later, start);
    return afterVisit(opening, start, later) + itemAt(opening, 0) * forBeingOut;
  };
  const recall = (at: number, visits: number): number => {
    known[at] ??= [];
    known[at][visits] ??= unfinishedAt(at, visits);
    return known[at][visits];
  };
  return (visits) => recall(turn, visits);
}

/** A leg as a race between sides that don't affect each other's darts. */
import type { Unfinished } from './pace.ts';

/** One side's prospects in a leg. */
export interface Runner {
  readonly unfinished: Unfinished;
  /** Before the round limit, counting the one under way. */
  readonly visitsLeft: number;
  /** Its chance of nearest the bull. */
  readonly bull: number;
}

/** Once a leg is this likely to be over, the rest of it changes no figure that is shown. */
export const UNDECIDED_ENOUGH = 1e-6;

/** Ends the sums for players who can hardly hit the board. */
export const MOST_VISITS = 2000;

/** Each dart's chance of being nearest the bull, by its scatter. Perfect throws draw lots. */
export function bullChances(sigmas: readonly number[]): number[] {
  // A dart's squared distance from the bull is exponential, so it is the nearest in proportion to 1 / sigma².
  const weights = sigmas.map((sigma) => (sigma || 1) ** -2);
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

/** Each runner's chance of the leg, when the one at `first` is next to throw. Out of rounds, it goes to the bull. */
export function race(runners: readonly Runner[], first = 0): number[] {
  const wins = runners.map(() => 0);
  let undecided = 1;
  for (let turn = 0; undecided > UNDECIDED_ENOUGH; turn++) {
    const [index, visits] = [(first + turn) % runners.length, Math.floor(turn / runners.length)];
    const runner = runners[index];
    if (!runner || visits >= Math.min(runner.visitsLeft, MOST_VISITS)) break;
    const finishes = undecided * Math.max(0, 1 - runner.unfinished(visits + 1) / runner.unfinished(visits));
    wins[index] = (wins[index] ?? 0) + finishes;
    undecided -= finishes;
  }
  return runners.map(({ bull }, index) => (wins[index] ?? 0) + undecided * bull);
}

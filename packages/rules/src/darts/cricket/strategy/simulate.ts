/** Plays legs between strategies with the rooms' own scatter, board and scoring, but without their events. */
import { itemAt } from '../../../lists.ts';
import { type Random, seededRandom } from '../../../random.ts';
import { quickBedAt } from '../../board/quick-bed.ts';
import { land } from '../../board/scatter.ts';
import { DARTS_PER_VISIT } from '../../match/state.ts';
import { afterDart, CLEAN_CHALK, type CricketScoring, winnerOf } from '../marks.ts';
import type { CricketStrategy, Side } from './position.ts';

/** A simulated player. */
export interface Thrower {
  readonly sigma: number;
  readonly strategy: CricketStrategy;
}

/** How a thrower did over some legs. */
export interface Tally {
  wins: number;
  darts: number;
  /** Those that closed or scored. */
  marks: number;
}

const MOST_ROUNDS = 1000;

function playLeg(
  throwers: readonly Thrower[],
  first: number,
  scoring: CricketScoring,
  random: Random,
  tallies: readonly Tally[],
): void {
  const seatAt = (turn: number): number => (first + turn) % throwers.length;
  let sides: Side[] = throwers.map((_, turn) => ({ ...CLEAN_CHALK, sigma: itemAt(throwers, seatAt(turn)).sigma }));
  for (let turn = 0; turn < MOST_ROUNDS * throwers.length; turn++) {
    const { sigma, strategy } = itemAt(throwers, seatAt(turn));
    const tally = itemAt(tallies, seatAt(turn));
    for (let dartsInHand = DARTS_PER_VISIT; dartsInHand > 0; dartsInHand--) {
      const hit = quickBedAt(land(strategy({ sides, dartsInHand, scoring }).aim, sigma, random));
      const after = afterDart(sides, 0, hit, scoring);
      tally.darts++;
      tally.marks += after.marks;
      sides = after.sides.map(({ marks, points }, at) => ({ marks, points, sigma: itemAt(sides, at).sigma }));
      const winner = winnerOf(sides, 0, scoring);
      if (winner !== null) {
        itemAt(tallies, seatAt(turn + winner)).wins++;
        return;
      }
    }
    sides = [...sides.slice(1), itemAt(sides, 0)];
  }
  throw new RangeError(`Nobody won a leg of Cricket in ${MOST_ROUNDS} rounds`);
}

/** Plays seeded legs, with the first throw going round, and tallies each thrower. A leg that never ends throws. */
export function simulateLegs(
  throwers: readonly Thrower[],
  scoring: CricketScoring,
  legs: number,
  seed: number,
): Tally[] {
  const random = seededRandom(seed);
  const tallies = throwers.map(() => ({ wins: 0, darts: 0, marks: 0 }));
  for (let leg = 0; leg < legs; leg++) playLeg(throwers, leg % throwers.length, scoring, random, tallies);
  return tallies;
}

/** The marks per round of some throwers, taken together. */
export function marksPerRound(tallies: readonly Tally[]): number {
  const total = (count: keyof Tally): number => tallies.reduce((sum, tally) => sum + tally[count], 0);
  return (DARTS_PER_VISIT * total('marks')) / total('darts');
}

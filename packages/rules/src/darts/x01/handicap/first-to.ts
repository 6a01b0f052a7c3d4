/** From the chances of one leg to those of a set, or from a set's to a match's. */
import { itemAt } from '../../../lists.ts';

/** By the side that throws first, each side's chance. */
export type ByStarter = readonly (readonly number[])[];

/** With more possible scorelines than this, the throw changes hands so often that it counts as shared. */
const MOST_SCORELINES = 2000;
const STEPS = 200;

/** Walks every scoreline, as a number with a digit for each side's wins. */
function overScorelines(target: number, one: ByStarter, first: number): number[] {
  const sides = one.length;
  const wins = one.map(() => 0);
  const reached = new Float64Array(target ** sides).fill(1, 0, 1);
  const played = new Uint8Array(reached.length);
  for (let line = 0; line < reached.length; line++) {
    const games = played[line] ?? 0;
    const chances = itemAt(one, (first + games) % sides);
    for (let side = 0, digit = 1; side < sides; side++, digit *= target) {
      const chance = (reached[line] ?? 0) * (chances[side] ?? 0);
      if (Math.floor(line / digit) % target === target - 1) wins[side] = (wins[side] ?? 0) + chance;
      else {
        reached[line + digit] = (reached[line + digit] ?? 0) + chance;
        played[line + digit] = games + 1;
      }
    }
  }
  return wins;
}

/** For a Poisson count with this mean, the chance of being one short of the target, and of being any way short. */
function poissonShort(target: number, mean: number): { byOne: number; byAny: number } {
  let byOne = Math.exp(-mean);
  let byAny = byOne;
  for (let count = 1; count < target; count++) {
    byOne *= mean / count;
    byAny += byOne;
  }
  return { byOne, byAny };
}

/** If games end at random moments, each side's wins come independently, which leaves one integral over time. */
function withSharedThrow(target: number, one: ByStarter): number[] {
  const rates = one.map((_, side) => one.reduce((sum, chances) => sum + itemAt(chances, side), 0) / one.length);
  const step = (3 * target + 10) / Math.max(...rates) / STEPS;
  const wins = rates.map(() => 0);
  for (let time = step / 2; time < step * STEPS; time += step) {
    const short = rates.map((rate) => poissonShort(target, rate * time));
    const isOpen = short.reduce((chance, { byAny }) => chance * byAny, 1);
    for (const [side, { byOne, byAny }] of short.entries()) {
      wins[side] = itemAt(wins, side) + (itemAt(rates, side) * byOne * isOpen) / byAny;
    }
  }
  const total = wins.reduce((sum, chance) => sum + chance);
  return wins.map((chance) => chance / total);
}

/** The chances of being first to win `target` games, when the throw passes to the next side after each. */
export function firstTo(target: number, one: ByStarter): ByStarter {
  if (target ** one.length <= MOST_SCORELINES) return one.map((_, first) => overScorelines(target, one, first));
  const wins = withSharedThrow(target, one);
  return one.map(() => wins);
}

/**
 * Mazes from a seed, in whole numbers alone. Games record only the seed, so any change to what this folder gives for
 * one, down to the order of two rolls, needs a new rules version.
 */
import { itemAt } from '../../lists.ts';
import { LAYOUTS } from '../sim/layouts.ts';
import { floorOf, playsWell } from './corridors.ts';
import { diceFor } from './dice.ts';
import { fillPlan } from './fill.ts';
import { furnish } from './furnish.ts';
import { newPlan } from './plan.ts';

const FEWEST_PELLETS = 220;
const MOST_PELLETS = 300;
/** About one plan in five is kept, so no seed is expected to use these up. One that did would get a drawn maze. */
const MOST_PLANS = 400;

/** The rows of the maze for a seed below 2^32 and a level from 1, in the legend of the drawn mazes. */
export function generateMaze(seed: number, level: number): string[] {
  const dice = diceFor(seed, level);
  for (let plans = 0; plans < MOST_PLANS; plans++) {
    const plan = newPlan(dice);
    if (!fillPlan(plan, dice)) continue;
    const floor = floorOf(plan);
    if (!playsWell(plan, floor)) continue;
    const rows = furnish(plan, floor, dice);
    const pellets = rows.join('').split(/[.o]/).length - 1;
    if (pellets >= FEWEST_PELLETS && pellets <= MOST_PELLETS) return rows;
  }
  return [...itemAt(LAYOUTS, 0).rows];
}

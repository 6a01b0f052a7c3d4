/** Fits walls into a plan's free cells, like a jigsaw. */
import { itemAt } from '../../lists.ts';
import type { Dice } from './dice.ts';
import { FREE, HOUSE, type Plan } from './plan.ts';
import { type Kind, type Placement, placementsAt, REACH } from './shapes.ts';

/** A plan that takes more tries than this is quicker begun again. */
const MOST_TRIES = 100;

/** The placements from the first free cell that cover only free cells, and leave the starting corridor open. */
function fitting({ walls, narrow, startRow }: Plan, first: number): Placement[] {
  let taken = 0;
  for (let ahead = Math.min(REACH, walls.length - 1 - first); ahead > 0; ahead--) {
    if (walls[first + ahead] !== FREE) taken |= 1 << ahead;
  }
  return placementsAt(narrow, first).filter(
    ({ mask, blocks }) => (mask & taken) === 0 && ((blocks >> startRow) & 1) === 0,
  );
}

/** Removes one of the placements, the heavier the likelier, and returns it. */
function takeOne(placements: Placement[], dice: Dice): Placement {
  let left = dice(placements.reduce((sum, { weight }) => sum + weight, 0));
  let index = 0;
  for (; left >= itemAt(placements, index).weight; index++) left -= itemAt(placements, index).weight;
  return itemAt(placements.splice(index, 1), 0);
}

/** Gives every free cell to a wall, taking walls back when they leave a gap that none fits. Says whether it managed. */
export function fillPlan(plan: Plan, dice: Dice): boolean {
  const { walls } = plan;
  // Plain shapes fit anywhere, so unless they are rationed they take over, and the maze looks like a comb.
  const stock: Record<Kind, number> = { figure: walls.length, bar: 3, block: 1, post: dice(6) === 0 ? 1 : 0 };
  let tries = 0;
  const fillFrom = (wall: number): boolean => {
    const first = walls.indexOf(FREE);
    if (first < 0) return true;
    const placements = fitting(plan, first).filter(({ kind }) => stock[kind] > 0);
    while (placements.length > 0 && tries++ < MOST_TRIES) {
      const { cells, kind } = takeOne(placements, dice);
      for (const cell of cells) walls[cell] = wall;
      stock[kind]--;
      if (fillFrom(wall + 1)) return true;
      stock[kind]++;
      for (const cell of cells) walls[cell] = FREE;
    }
    return false;
  };
  return fillFrom(HOUSE + 1);
}

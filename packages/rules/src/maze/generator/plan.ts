/**
 * A maze is planned on a coarse grid of cells, each about three tiles square. Every cell belongs to a wall, and a
 * corridor runs wherever two walls meet. Such corridors can have no dead end and are one tile wide, whatever the walls'
 * shapes. Only the left half is planned: its last column lies on the middle line, and is its own mirror image.
 */
import { itemAt } from '../../lists.ts';
import { type Dice, oneOf } from './dice.ts';

/** A plan's width, in cells. */
export const ACROSS = 5;
/** A plan's height, in cells. */
export const DOWN = 9;
/** The column of cells on the middle line. */
export const MIDDLE = ACROSS - 1;
/** The first of the house's two rows of cells. */
export const HOUSE_ROW = 3;
/** What a cell holds until a wall takes it. */
export const FREE = -1;
/** The house's number among the walls. Lower ones are the outer wall's stretches, which tunnels part, from the top. */
export const HOUSE = 3;

/** A maze's walls, before they are tiles. */
export interface Plan {
  /** The number of each cell's wall, by `row * ACROSS + column`. */
  readonly walls: number[];
  /** The column that is a tile narrower than the rest, so that they add up to the maze's width. */
  readonly narrow: number;
  /** The row that is a tile taller than the rest: never one of the house's. */
  readonly tall: number;
  /** The rows of cells that have a tunnel along their top. */
  readonly tunnels: readonly number[];
  /** The row of cells along whose top the eaters start. */
  readonly startRow: number;
}

const ONE_TUNNEL = [[3], [4], [4], [4], [5], [5], [6]];
const TWO_TUNNELS = [
  [2, 5],
  [2, 6],
  [3, 6],
];

/** Which sides of a tunnel may be two cells long, for each narrow column: the others leave gaps that no wall fits. */
const LONG_SIDES = [['none', 'above', 'below', 'both'], ['none', 'both'], ['none']];

/** The stretch of the outer wall beside a row of cells. */
export function outerWallAt(tunnels: readonly number[], row: number): number {
  return tunnels.filter((tunnel) => tunnel <= row).length;
}

/** The cells that the outer wall juts into: round each tunnel, and here and there to break up the outer corridor. */
function spurs({ narrow, tunnels }: Plan, dice: Dice): [column: number, row: number][] {
  const cells: [number, number][] = [];
  for (const tunnel of tunnels) {
    const longSide = oneOf(itemAt(LONG_SIDES, narrow), dice);
    cells.push([0, tunnel - 1], [0, tunnel]);
    if (longSide === 'above' || longSide === 'both') cells.push([1, tunnel - 1]);
    if (longSide === 'below' || longSide === 'both') cells.push([1, tunnel]);
  }
  const broad = [2, 3].filter((column) => column !== narrow);
  const top = oneOf([null, MIDDLE, MIDDLE, MIDDLE, ...broad], dice);
  if (top !== null) cells.push([top, 0]);
  if (top === MIDDLE && dice(4) === 0) cells.push([top, 1]);
  if (narrow !== 2 && dice(5) === 0) cells.push([2, DOWN - 1]);
  if (tunnels.every((tunnel) => tunnel <= 4) && dice(2) === 0) cells.push([0, oneOf([6, 7], dice)]);
  if (tunnels.every((tunnel) => tunnel >= 5) && dice(2) === 0) cells.push([0, oneOf([1, 2], dice)]);
  return cells;
}

/** A plan with its house and outer wall, and every other cell free. */
export function newPlan(dice: Dice): Plan {
  const narrow = oneOf([0, 0, 0, 1, 1, 2, 2], dice);
  const plan: Plan = {
    walls: Array<number>(ACROSS * DOWN).fill(FREE),
    narrow,
    tall: oneOf([0, 1, 2, 5, 6, 7, 8], dice),
    // With the narrow column beside the house, two tunnels leave few ways to fill the plan, and mazes repeat.
    tunnels: oneOf(narrow === 2 || dice(2) === 0 ? ONE_TUNNEL : TWO_TUNNELS, dice),
    startRow: oneOf([7, 7, 8], dice),
  };
  for (const row of [HOUSE_ROW, HOUSE_ROW + 1]) plan.walls.fill(HOUSE, row * ACROSS + MIDDLE - 1, (row + 1) * ACROSS);
  for (const [column, row] of spurs(plan, dice)) plan.walls[row * ACROSS + column] = outerWallAt(plan.tunnels, row);
  return plan;
}

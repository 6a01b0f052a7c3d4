/** Turns a plan into tiles of floor, and judges whether they would be good to play. */
import { itemAt } from '../../lists.ts';
import { COLUMNS, ROWS } from '../sim/grid.ts';
import { ACROSS, DOWN, outerWallAt, type Plan } from './plan.ts';

/** 1 for each tile of floor and 0 for each of wall, by `row * COLUMNS + column`. */
export type Floor = Uint8Array;

/** The most steps from one junction to the next. */
const LONGEST_RUN = 18;
/** The most tiles in a straight line down the maze. */
const LONGEST_DROP = 20;
/** The most corridors that may cross the whole maze, the outer ones included. */
const MOST_AVENUES = 2;
/** Fewer would let two ghosts shut off one end of the maze. */
const FEWEST_WAYS_DOWN = 4;
const STEPS = [-COLUMNS, -1, COLUMNS, 1];

/** The column of tiles along the left of a column of cells. */
function leftOf({ narrow }: Plan, column: number): number {
  return 1 + 3 * column - (column > narrow ? 1 : 0);
}

/** The row of tiles along the top of a row of cells. */
export function topOf({ tall }: Plan, row: number): number {
  return 1 + 3 * row + (row > tall ? 1 : 0);
}

function wallAt({ walls, tunnels }: Plan, column: number, row: number): number {
  return column < 0 || row < 0 || row === DOWN ? outerWallAt(tunnels, row) : itemAt(walls, row * ACROSS + column);
}

/** Opens a line of tiles, and its mirror image. */
function dig(floor: Floor, left: number, top: number, right: number, bottom: number): void {
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      floor[row * COLUMNS + column] = 1;
      floor[(row + 1) * COLUMNS - 1 - column] = 1;
    }
  }
}

/** The floor that a full plan leaves between its walls. */
export function floorOf(plan: Plan): Floor {
  const floor = new Uint8Array(COLUMNS * ROWS);
  for (let row = 0; row <= DOWN; row++) {
    const top = topOf(plan, row);
    if (plan.tunnels.includes(row)) dig(floor, 0, top, 0, top);
    for (let column = 0; column < ACROSS; column++) {
      const left = leftOf(plan, column);
      const wall = wallAt(plan, column, row);
      if (wall !== wallAt(plan, column, row - 1)) dig(floor, left, top, leftOf(plan, column + 1), top);
      if (wall !== wallAt(plan, column - 1, row)) dig(floor, left, top, left, topOf(plan, row + 1));
    }
  }
  return floor;
}

/** How many ways lead on from a tile of floor. */
export function exitsAt(floor: Floor, tile: number): number {
  let exits = 0;
  for (const step of STEPS) exits += floor[tile + step] ?? 0;
  return exits;
}

/** The steps from a junction to the next one, or to the edge of the maze. */
function runFrom(floor: Floor, junction: number, firstStep: number): number {
  let steps = 1;
  for (let step = firstStep, tile = junction + step; exitsAt(floor, tile) === 2; tile += step, steps++) {
    if (floor[tile + step] === 1) continue;
    const aside = Math.abs(step) === 1 ? COLUMNS : 1;
    step = floor[tile + aside] === 1 ? aside : -aside;
  }
  return steps;
}

function hasLongRun(floor: Floor, junction: number): boolean {
  return STEPS.some((step) => floor[junction + step] === 1 && runFrom(floor, junction, step) > LONGEST_RUN);
}

function lineFrom(floor: Floor, tile: number, step: number): number {
  let length = 0;
  while (floor[tile + length * step] === 1) length++;
  return length;
}

/** Whether the corridors offer a choice often enough, and bend often enough not to look ruled. */
export function playsWell(plan: Plan, floor: Floor): boolean {
  let avenues = 0;
  for (let row = 0; row <= DOWN; row++) {
    const start = topOf(plan, row) * COLUMNS;
    if (lineFrom(floor, start + 1, 1) >= COLUMNS - 2) avenues++;
    let waysDown = 0;
    for (let column = 0; column < ACROSS; column++) {
      const tile = start + leftOf(plan, column);
      if (floor[tile] === 0) continue;
      const drop = lineFrom(floor, tile, COLUMNS);
      if (drop > 1) waysDown += 2;
      if (drop > LONGEST_DROP || (exitsAt(floor, tile) > 2 && hasLongRun(floor, tile))) return false;
    }
    if (row < DOWN && waysDown < FEWEST_WAYS_DOWN) return false;
  }
  return avenues <= MOST_AVENUES;
}

/** Writes a maze's text: its floor, with the house, tunnels, pellets and starts marked. */
import { COLUMNS, ROWS } from '../sim/grid.ts';
import { exitsAt, type Floor, topOf } from './corridors.ts';
import { type Dice, oneOf } from './dice.ts';
import { HOUSE_ROW, type Plan } from './plan.ts';

const HALF = COLUMNS / 2;
/** The left half of the house, with the bare corridor round it. */
const YARD = ['     ', ' ###-', ' #HHH', ' #HHH', ' #HHH', ' ####', '    F'];
const YARD_LEFT = HALF - 5;
/** The rows that may have a power pellet, near the top and near the bottom. */
const POWER_ROWS = [
  [2, 3],
  [ROWS - 4, ROWS - 3],
];

function mirrored(mark: string): string {
  if (mark === '1') return '2';
  return mark === '3' ? '4' : mark;
}

/** The rows of a maze, in the legend of the drawn ones. */
export function furnish(plan: Plan, floor: Floor, dice: Dice): string[] {
  const marks = new Map<number, string>();
  const write = (column: number, row: number, text: string): void => {
    for (let at = 0; at < text.length; at++) marks.set(row * COLUMNS + column + at, text.charAt(at));
  };

  const yardTop = topOf(plan, HOUSE_ROW);
  // As in the drawn mazes, the first tile of each way out of the yard is bare too.
  for (let row = yardTop - 1; row <= yardTop + YARD.length; row++) {
    for (let column = YARD_LEFT - 1; column < HALF; column++)
      if (floor[row * COLUMNS + column]) write(column, row, ' ');
  }
  for (const [down, text] of YARD.entries()) write(YARD_LEFT, yardTop + down, text);
  for (const row of plan.tunnels.map((tunnel) => topOf(plan, tunnel))) {
    for (let column = 0; column === 0 || exitsAt(floor, row * COLUMNS + column) === 2; column++)
      write(column, row, '=');
  }
  for (const rows of POWER_ROWS) write(1, oneOf(rows, dice), 'o');
  write(HALF - 4, topOf(plan, plan.startRow), '1..S');
  write(HALF - 3, ROWS - 2, '3');

  return Array.from({ length: ROWS }, (_, row) => {
    let text = '';
    for (let tile = row * COLUMNS + HALF - 1; tile >= row * COLUMNS; tile--) {
      const mark = marks.get(tile) ?? (floor[tile] ? '.' : '#');
      text = mark + text + mirrored(mark);
    }
    return text;
  });
}

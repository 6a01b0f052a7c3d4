import { expect, test } from 'vitest';
import { LAYOUTS } from './layouts.ts';
import { faultsOf } from './validate.ts';

const { rows } = LAYOUTS[0];
const edited = (...edits) =>
  rows.map((line, row) =>
    [...line].map((mark, column) => edits.find(([c, r]) => c === column && r === row)?.[2] ?? mark).join(''),
  );

test.each(LAYOUTS)('$name is sound', (layout) => {
  expect(faultsOf(layout.rows)).toEqual([]);
});

test.each([
  ['A maze must be 28 columns by 31 rows', rows.slice(1)],
  ['A maze must be 28 columns by 31 rows', rows.with(3, '#')],
  ['Unknown mark "?"', edited([1, 1, '?'])],
  ['There must be one "3"', edited([1, 1, '3'])],
  ['There must be one "SS"', edited([13, 23, '.'], [1, 1, 'S'])],
  ['There must be 4 power pellets', edited([1, 1, 'o'])],
  ['The house must be six tiles by three, walled, with its door in the middle of the top', edited([10, 14, ' '])],
  ['The door must open on a corridor', edited([13, 11, '#'])],
  ['Unreachable pellet at column 1, row 11', edited([1, 11, '.'])],
  ['Cut-off floor at column 1, row 11', edited([1, 11, ' '])],
  ['Dead end at column 2, row 1', edited([3, 1, '#'])],
  ['Dead end at column 0, row 14', edited([27, 14, '#'])],
  ['Gap in the outer wall at column 1, row 0', edited([1, 0, '.'])],
  ['Gap in the outer wall at column 0, row 14', edited([0, 14, '.'])],
  ['Corridor wider than a tile at column 1, row 1', edited([2, 2, '.'])],
])('finds the fault: %s', (fault, text) => {
  expect(faultsOf(text)).toContain(fault);
});

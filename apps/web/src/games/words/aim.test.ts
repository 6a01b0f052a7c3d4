import { CENTRE, EMPTY_BOARD, place } from '@taproom/rules/words';
import { expect, it } from 'vitest';
import { aimAt, nearestOf } from './aim.ts';

const LINE = [
  { square: CENTRE, letter: 'A' },
  { square: CENTRE + 1, letter: 'T' },
];

it('takes the square under the point, or one just inside the rim', () => {
  expect(aimAt({ x: 7.9, y: 7.1 }, EMPTY_BOARD, [])).toBe(CENTRE);
  expect(aimAt({ x: 15.3, y: 0.5 }, EMPTY_BOARD, [])).toBe(14);
  expect(aimAt({ x: 17, y: 0.5 }, EMPTY_BOARD, [])).toBeNull();
});

it('slides off a played tile to the nearest free square', () => {
  expect(aimAt({ x: 7.5, y: 7.7 }, place(EMPTY_BOARD, LINE), [])).toBe(CENTRE + 15);
});

it('pulls a near miss into line, but not a clear aim', () => {
  expect(aimAt({ x: 9.5, y: 8.15 }, EMPTY_BOARD, LINE)).toBe(CENTRE + 2);
  expect(aimAt({ x: 9.5, y: 8.5 }, EMPTY_BOARD, LINE)).toBe(CENTRE + 17);
});

it('picks up a tile that a press just misses', () => {
  expect(nearestOf({ x: 8.4, y: 8.3 }, LINE)).toBe(CENTRE + 1);
  expect(nearestOf({ x: 8.4, y: 9.5 }, LINE)).toBeNull();
});

import { expect, test } from 'vitest';
import { raceOf, ticksTo } from './race.ts';

const visit = (seat, leg, from, points) => ({ seat, leg, from, points, thrown: 3, darts: [] });

test('a race follows one leg from each start, and stays level over a bust', () => {
  const state = {
    players: [{ start: 301 }, { start: 101 }],
    history: [[visit(0, 0, 301, 60), visit(1, 0, 101, 101), visit(1, 1, 101, 0)]],
    visit: { ...visit(0, 1, 301, 20), thrown: 1 },
  };
  expect(raceOf(state, 0)).toEqual([
    [301, 241],
    [101, 0],
  ]);
  expect(raceOf(state, 1)).toEqual([
    [301, 281],
    [101, 101],
  ]);
});

test('ticks are whole, round and few', () => {
  expect(ticksTo(501, 6)).toEqual([0, 100, 200, 300, 400, 500]);
  expect(ticksTo(3, 10)).toEqual([0, 1, 2, 3]);
  expect(ticksTo(64, 10)).toEqual([0, 10, 20, 30, 40, 50, 60]);
});

import { expect, test } from 'vitest';
import { streakOn, withRun } from './streak.ts';
import { dayInWords, today } from './today.ts';

const after = (...runs) => runs.reduce((streak, [day, score]) => withRun(streak, day, score), null);

test('days in a row add up across a new year, and a second run only raises the best', () => {
  expect(after(['2026-12-31', 900], ['2027-01-01', 300], ['2027-01-01', 500], ['2027-01-01', 400])).toEqual({
    day: '2027-01-01',
    days: 2,
    best: 500,
  });
});

test('a missed day ends a streak, and running its maze later does not mend it', () => {
  const streak = after(['2026-12-22', 1], ['2026-12-23', 1]);
  expect(['2026-12-23', '2026-12-24', '2026-12-25'].map((day) => streakOn(day, streak)?.days)).toEqual([
    2,
    2,
    undefined,
  ]);
  expect(after(['2026-12-23', 1], ['2026-12-25', 2], ['2026-12-24', 3])).toEqual({
    day: '2026-12-25',
    days: 1,
    best: 2,
  });
});

test("today is the device's own date, from its first minute to its last", () => {
  expect([today(new Date(2026, 11, 25, 0, 0)), today(new Date(2026, 11, 25, 23, 59))]).toEqual([
    '2026-12-25',
    '2026-12-25',
  ]);
  expect(dayInWords('2026-12-25')).toBe('25 December');
});

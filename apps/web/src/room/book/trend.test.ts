import { expect, test } from 'vitest';
import { plotOf, samplesOf } from './trend.ts';

const result = (finishedAt, game, regulars, figures) => ({
  finishedAt,
  game,
  places: regulars.map((regular) => ({ regular })),
  figures,
});

test("takes a regular's own figures in one game, oldest first, and keeps a zero", () => {
  const results = [
    result(5, 'darts', ['r2', 'r1'], [10, 0]),
    result(4, 'darts', ['r1'], [null]),
    result(3, 'words', ['r1'], [20]),
    result(2, 'darts', ['r2'], [30]),
    result(1, 'darts', ['r1', 'r2'], [45, 50]),
  ];
  expect(samplesOf(results, 'r1', 'darts')).toEqual([
    { time: 1, value: 45 },
    { time: 5, value: 0 },
  ]);
});

test('spreads games across round ticks, with a running average', () => {
  const { dots, ticks } = plotOf([40, 80, 60]);
  expect(ticks.map(({ value }) => value)).toEqual([40, 50, 60, 70, 80]);
  expect(dots).toEqual([
    { x: 0, y: 1, trendY: 1 },
    { x: 0.5, y: 0, trendY: 0.5 },
    { x: 1, y: 0.5, trendY: 0.5 },
  ]);
});

test('the running average forgets all but the last five', () => {
  expect(plotOf([0, 100, 100, 100, 100, 100]).dots.at(-1).trendY).toBe(0);
});

test('puts a lone game in the middle', () => {
  expect(plotOf([50]).dots).toEqual([{ x: 0.5, y: 0.5, trendY: 0.5 }]);
});

test('groups 5,000 games into 60 dots', () => {
  const { dots, gamesADot } = plotOf(Array.from({ length: 5000 }, (_, game) => game));
  expect([dots.length, gamesADot, dots.every(({ y }) => y >= 0 && y <= 1)]).toEqual([60, 84, true]);
});

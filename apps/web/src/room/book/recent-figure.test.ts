import { expect, test } from 'vitest';
import { recentFigure } from './recent-figure.ts';

const result = (game, figure) => ({ game, places: [{ regular: null }, { regular: 'r1' }], figures: [99, figure] });

test('a recent figure is the mean of the last ten games of its kind that have one', () => {
  const games = [
    result('words', 20),
    result('darts', null),
    result('darts', 70),
    ...Array(9).fill(result('darts', 40)),
  ];
  expect(recentFigure([...games, result('darts', 0)], 'darts', 'r1')).toBe(43);
  expect(recentFigure(games, 'darts', 'r2')).toBeNull();
});

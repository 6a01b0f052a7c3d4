import { expect, test } from 'vitest';
import { nightOf } from './night.ts';

const HOUR = 3_600_000;

/** Lower-case names are bots. */
function result(hour, game, names, winners) {
  const places = names.map((name) => ({ regular: /^[A-Z]/.test(name) ? `r${name}` : null, name }));
  return { id: `game${hour}`, game, finishedAt: hour * HOUR, places, winners };
}

test('a night runs back, past midnight, to the last long break', () => {
  const night = nightOf([
    result(26, 'darts', ['Ann', 'Bo'], [1]),
    result(23, 'words', ['Ann', 'Cy', 'cask'], [2]),
    result(21, 'darts', ['Ann'], [0]),
    result(20, 'darts', ['Ann', 'Bo'], [1]),
    result(14, 'maze', ['Ann', 'Di'], [0]),
  ]);
  expect(night).toMatchObject({ until: 'game26', resultCount: 4, games: ['darts', 'words'] });
  expect(night.rows.map(({ name, place, wins, played }) => [name, place, wins, played])).toEqual([
    ['Bo', 1, 2, 2],
    ['cask', 2, 1, 1],
    ['Cy', 3, 0, 1],
    ['Ann', 3, 0, 4],
  ]);
  expect(nightOf([])).toBe(null);
});

import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { mazeOf, newWorld } from '../sim/index.ts';
import { LAYOUTS } from '../sim/layouts.ts';
import { parseMaze } from '../sim/maze.ts';
import { faultsOf } from '../sim/validate.ts';
import { generateMaze } from './index.ts';

/** Small seeds, dates, and seeds spread over all 32 bits, on levels 1 to 30. */
const CASES = Array.from({ length: 300 }, (_, n) => [
  [n, 1],
  [20270101 + n, 1 + (n % 3)],
  [2 ** 32 - 1 - n * 14_316_557, 1 + (n % 30)],
]).flat();
const MAZES = CASES.map(([seed, level]) => generateMaze(seed, level));

const count = (rows, marks) => [...rows.join('')].filter((mark) => marks.includes(mark)).length;
const isWall = (rows, column, row) => '#H-'.includes(rows[row]?.[column] ?? '#');
const tiles = Array.from({ length: 28 * 31 }, (_, tile) => [tile % 28, Math.floor(tile / 28)]);
const isSolid = (rows, left, top, side) =>
  Array.from({ length: side * side }).every((_, n) => isWall(rows, left + (n % side), top + Math.floor(n / side)));
const SIDES = [
  [0, -1],
  [-1, 0],
  [0, 1],
  [1, 0],
];

test('a seed gives the maze that it always gave', () => {
  // Saved games hold only the seed. If this fails, undo the change, or make it a new rules version.
  expect(createHash('sha256').update(MAZES.flat().join('\n')).digest('hex')).toBe(
    '29126d9957338e3d150e2410eefc01f0c9386fb210b3490ba41dc5186b54a76f',
  );
});

test('each is mirrored and passes the checks of the drawn ones, with its tunnels and pellets', () => {
  for (const rows of MAZES.slice(0, 240)) {
    expect(faultsOf(rows)).toEqual([]);
    const unnumbered = rows.map((row) => row.replace('2', '1').replace('4', '3'));
    expect(unnumbered.map((row) => [...row].reverse().join(''))).toEqual(unnumbered);
    expect([1, 2]).toContain(rows.filter((row) => row.startsWith('=')).length);
    expect(count(rows, '.o')).toBeGreaterThanOrEqual(220);
    expect(count(rows, '.o')).toBeLessThanOrEqual(300);
    expect([count(rows.slice(0, 5), 'o'), count(rows.slice(-5), 'o')]).toEqual([2, 2]);
    expect(rows).not.toEqual(LAYOUTS[0].rows);
  }
});

test('no wall is one tile thick, and none but the house is five thick both ways', () => {
  for (const rows of MAZES.slice(0, 60)) {
    const inside = tiles.filter(([column, row]) => rows[row][column] === '#');
    const thin = inside.filter(([column, row]) =>
      [0, 1].every((left) => [0, 1].every((up) => !isSolid(rows, column - left, row - up, 2))),
    );
    const huge = inside.filter(
      ([column, row]) =>
        column < 23 &&
        row < 26 &&
        isSolid(rows, column, row, 5) &&
        !rows[row + 2].slice(column, column + 5).includes('H'),
    );
    expect({ thin, huge }).toEqual({ thin: [], huge: [] });
  }
});

test('no tile is more than nine steps from a junction', () => {
  for (const rows of MAZES.slice(0, 60)) {
    const beside = (tile) =>
      SIDES.map(([across, down]) => [((tile % 28) + across + 28) % 28, Math.floor(tile / 28) + down])
        .filter(([column, row]) => !isWall(rows, column, row))
        .map(([column, row]) => row * 28 + column);
    const floor = tiles.flatMap(([column, row], tile) => (isWall(rows, column, row) ? [] : [tile]));
    let near = new Set(floor.filter((tile) => beside(tile).length > 2));
    for (let steps = 0; steps < 9; steps++) near = new Set([...near].flatMap((tile) => [tile, ...beside(tile)]));
    expect(floor.filter((tile) => !near.has(tile))).toEqual([]);
  }
});

test('every bit of the seed counts, and so does the level', () => {
  const others = Array.from({ length: 32 }, (_, bit) => generateMaze(2 ** bit, 1));
  const all = [generateMaze(0, 1), generateMaze(0, 2), ...others];
  expect(new Set(all.map(String)).size).toBe(all.length);
});

test('a game with a seed plays that seed’s maze on each level, and starts eight players apart', () => {
  for (const [mazeSeed, level] of CASES.slice(0, 60)) {
    const world = newWorld({ mode: 'race', firstMaze: 0, mazeSeed, bots: Array(8).fill(null) });
    expect(mazeOf({ ...world, level }).pellets).toEqual(parseMaze('', generateMaze(mazeSeed, level)).pellets);
    expect(new Set(world.eaters.map(({ x, y }) => `${x} ${y}`)).size).toBe(8);
  }
});

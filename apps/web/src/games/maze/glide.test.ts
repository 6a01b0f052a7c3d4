import { COLUMNS, MAZES, TILE, terrainAt, WIDTH } from '@taproom/rules/maze';
import { expect, test } from 'vitest';
import { between, glide } from './glide.ts';

const [cellar] = MAZES;
const centre = (column, row) => ({ x: (column + 0.5) * TILE, y: (row + 0.5) * TILE });

function trail(maze, from, to, hertz = 60) {
  const places = [from];
  while (places.at(-1) !== to && places.length < 200) places.push(glide(maze, places.at(-1), to, 60 / hertz));
  return places;
}

test('ordinary motion is not delayed', () => {
  expect(glide(cellar, { x: 12, y: 12 }, { x: 14, y: 12 }, 1)).toEqual({ x: 14, y: 12 });
});

test('a respawn across the maze is shown at once', () => {
  expect(glide(cellar, centre(1, 1), centre(26, 29), 1)).toEqual(centre(26, 29));
});

test('a correction across the tunnel goes through it', () => {
  const places = trail(cellar, centre(1, 14), centre(26, 14));
  expect(places.length).toBeGreaterThan(4);
  expect(places.filter(({ x }) => x > 2 * TILE && x < WIDTH - 2 * TILE)).toEqual([]);
  expect(between({ x: WIDTH - 1, y: 0 }, { x: 1, y: 0 }, 0.75)).toEqual({ x: 0.5, y: 0 });
});

test.each(MAZES)('no correction in $name crosses a wall or takes half a second', (maze) => {
  const floor = maze.terrain.flatMap((kind, tile) =>
    kind === 'floor' ? [centre(tile % COLUMNS, Math.floor(tile / COLUMNS))] : [],
  );
  const trails = floor.flatMap((from) =>
    floor
      .filter((to) => to.x - from.x === 2 * TILE && Math.abs(to.y - from.y) <= 3 * TILE)
      .map((to) => trail(maze, from, to)),
  );
  const inWalls = trails
    .flat()
    .filter(({ x, y }) => terrainAt(maze, Math.floor(x / TILE), Math.floor(y / TILE)) === 'wall');
  expect(inWalls).toEqual([]);
  const longest = Math.max(...trails.map((places) => places.length));
  expect(longest).toBeGreaterThan(8);
  expect(longest).toBeLessThan(30);
});

test('a correction runs at the same speed at 60, 120 and 144 Hz', () => {
  const [at60, at120, at144] = [60, 120, 144].map(
    (hertz) => trail(cellar, centre(1, 29), centre(8, 29), hertz)[hertz / 12].x,
  );
  expect(at60).toBeLessThan(centre(8, 29).x);
  expect(at120).toBeCloseTo(at60);
  expect(at144).toBeCloseTo(at60);
});

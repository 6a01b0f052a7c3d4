import { expect, test } from 'vitest';
import { tileAt } from './grid.ts';
import { MAZES } from './maze.ts';
import { exitTowards, randomExit, targetOf } from './targeting.ts';
import { at, place, scene } from './testing/scenes.ts';

const [maze] = MAZES;
const CORNERS = [
  [25, -3],
  [2, -3],
  [27, 32],
  [0, 32],
];
const targets = (world) => world.ghosts.map((ghost) => Object.values(targetOf(world, maze, ghost)));
const chase = (...setup) => ({ ...scene(...setup), clock: 420 });

test('in scatter each makes for its corner, except a chaser in a rage', () => {
  expect(targets(scene())).toEqual(CORNERS);
  expect(targets({ ...scene(), pelletsLeft: 5 })).toEqual(CORNERS.with(0, [14, 23]));
});

test.each([
  ['left', [6, 23], [12, 26]],
  ['right', [14, 23], [20, 26]],
  ['down', [10, 27], [16, 30]],
  ['up', [10, 19], [16, 22]],
])('in chase, with the eater facing %s', (facing, ambush, flank) => {
  const world = chase();
  place(world.eaters[0], 10, 23, facing);
  place(world.ghosts[0], 4, 20, 'down');
  expect(targets(world)).toEqual([[10, 23], ambush, flank, [10, 23]]);
});

test('the drifter loses its nerve within eight tiles', () => {
  const world = chase();
  place(world.ghosts[3], 6, 23, 'right');
  expect(targets(world)[3]).toEqual([14, 23]);
  place(world.ghosts[3], 7, 23, 'right');
  expect(targets(world)[3]).toEqual(CORNERS[3]);
});

test('a ghost hunts the nearest eater that it can catch', () => {
  const world = chase('race', 2);
  place(world.eaters[1], 9, 11, 'left');
  expect(targets(world)[0]).toEqual([9, 11]);
  world.eaters[1].shield = 1;
  expect(targets(world)[0]).toEqual([10, 23]);
  world.eaters[0].status = 'caught';
  expect(targets(world)).toEqual(CORNERS);
});

test('ties go up, left, down, right, and never back', () => {
  const crossing = tileAt(at(4, 14));
  const open = { ...maze, terrain: maze.terrain.map(() => 'floor') };
  const exit = (facing, column, row) => exitTowards(open, crossing, facing, { column, row });
  expect([exit('up', 4, 14), exit('down', 4, 14), exit('down', 5, 15), exit('left', 20, 14)]).toEqual([
    'up',
    'left',
    'down',
    'up',
  ]);
});

test('a frightened ghost turns clockwise from a random way until it finds an exit', () => {
  const world = scene();
  place(world.ghosts[0], 4, 14, 'down');
  const ways = Array.from({ length: 2000 }, (_, tick) =>
    randomExit({ ...world, tick }, maze, world.ghosts[0], tileAt(at(4, 14))),
  );
  expect(new Set(ways)).toEqual(new Set(['down', 'left']));
  expect(ways.filter((way) => way === 'down').length / 2000).toBeCloseTo(0.75, 1);
});

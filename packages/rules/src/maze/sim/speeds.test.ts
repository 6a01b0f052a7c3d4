import { expect, test } from 'vitest';
import { MAZES } from './maze.ts';
import { chaserBoostOf, ghostSpeed } from './speeds.ts';
import { bareScene, place, run, scene } from './testing/scenes.ts';

/** Each 5% is one pixel in 16 ticks. */
function measure(world, actor, column, row) {
  place(actor, column, row, 'right');
  const from = actor.x;
  run(world, 16);
  return (actor.x - from) * 5;
}

test.each([
  [1, 80, 90, 75, 50, 40],
  [2, 90, 95, 85, 55, 45],
  [4, 90, 95, 85, 55, 45],
  [5, 100, 100, 95, 60, 50],
  [20, 100, 100, 95, 60, 50],
  [21, 90, 90, 95, 60, 50],
])('level %i: eater %i, powered %i, ghost %i, frightened %i, in a tunnel %i', (level, ...speeds) => {
  const world = bareScene(1, 'team', 1, level);
  const [eater, ghost] = [world.eaters[0], world.ghosts[0]];
  eater.shield = 1000;
  const plain = measure(world, eater, 0, 14);
  eater.power = 1000;
  const powered = measure(world, eater, 1, 29);
  const hunting = measure(world, ghost, 13, 1);
  const tunnel = measure(world, ghost, 0, 14);
  ghost.frightened = true;
  expect([plain, powered, hunting, measure(world, ghost, 13, 1), tunnel]).toEqual(speeds);
});

test.each([
  [1, 20, 80],
  [2, 30, 90],
  [3, 40, 90],
  [5, 40, 100],
  [6, 50, 100],
  [8, 50, 100],
  [9, 60, 100],
  [11, 60, 100],
  [12, 80, 100],
  [14, 80, 100],
  [15, 100, 100],
  [18, 100, 100],
  [19, 120, 100],
  [40, 120, 100],
])(
  'level %i: with %i of 244 pellets left the chaser speeds up to %i, and again at half that',
  (level, pellets, speed) => {
    const world = scene('team', 1, level);
    const speeds = [pellets + 1, pellets, pellets / 2 + 1, pellets / 2].map((pelletsLeft) =>
      ghostSpeed({ ...world, pelletsLeft }, { ...MAZES[0], pelletCount: 244 }, world.ghosts[0]),
    );
    expect(speeds).toEqual([speed - 5, speed, speed, speed + 5]);
  },
);

test('after a death, rage waits for the drifter to set out', () => {
  const world = { ...scene(), pelletsLeft: 1 };
  world.house.shared = true;
  expect(chaserBoostOf(world, MAZES[0], world.ghosts[0])).toBe(0);
  world.ghosts[3].status = 'leaving';
  expect(world.ghosts.map((ghost) => chaserBoostOf(world, MAZES[0], ghost))).toEqual([2, 0, 0, 0]);
});

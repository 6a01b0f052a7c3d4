import { expect, test } from 'vitest';
import { frighten } from './fright.ts';
import { scoresOf } from './scoring.ts';
import { at, bareScene, collide, place, run, runUntil } from './testing/scenes.ts';

test('nobody passes through a ghost, at any speed, gap or beat, even across the tunnel’s seam', () => {
  for (const level of [1, 2, 5, 21]) {
    for (let variant = 0; variant < 256; variant++) {
      const world = { ...bareScene(1, 'team', 1, level), tick: variant % 16 };
      const [from, to, row] = variant < 128 ? [11, 16, 1] : [25, 1, 14];
      place(world.eaters[0], from, row, 'right');
      place(world.ghosts[0], to, row, 'left');
      world.eaters[0].x += (variant >> 4) % 8;
      run(world, 40);
      expect(world.phase).toBe('dying');
    }
  }
});

test('ghosts score 200, 400, 800, 1,600, afresh for each power pellet, and freeze a lone game for a second', () => {
  const world = bareScene(4);
  const [eater] = world.eaters;
  const eat = (ghost) => {
    collide(world, eater, ghost);
    const { fright } = world;
    expect([runUntil(world, () => world.phase === 'playing'), world.fright]).toEqual([60, fright]);
    return world.cues.at(-1).points;
  };
  frighten(world, eater);
  expect(world.ghosts.map(eat)).toEqual([200, 400, 800, 1600]);
  world.ghosts[0].status = 'roaming';
  frighten(world, eater);
  expect(eat(world.ghosts[0])).toBe(200);
  expect(scoresOf(world)).toEqual([3200]);
});

test.each(['team', 'race', 'hunt'])('an eaten ghost freezes nobody in a %s of two', (mode) => {
  const world = bareScene(1, mode, 2);
  frighten(world, world.eaters[0]);
  collide(world, world.eaters[0], world.ghosts[0]);
  expect([world.phase, world.ghosts[0].status]).toEqual(['playing', 'eaten']);
});

test.each([
  ['race', [0], 'caught', 1000],
  ['race', [0, 1], 'alive', 0],
  ['race', [], 'alive', 0],
  ['team', [0], 'alive', 0],
])('in a %s with %j powered, the other eater is %s', (mode, powered, status, score) => {
  const world = bareScene(0, mode, 2);
  for (const seat of powered) frighten(world, world.eaters[seat]);
  place(world.eaters[0], 11, 1, 'right');
  place(world.eaters[1], 14, 1, 'left');
  run(world, 90);
  expect([world.eaters[1].status, world.seats[0].score]).toEqual([status, score]);
  expect(world.eaters[0]).toMatchObject(at(18, 1));
});

test('a hunt’s catch pays the catcher, and a hunter who was close', () => {
  const world = bareScene(3, 'hunt', 4);
  place(world.ghosts[1], 13, 23, 'left');
  collide(world, world.eaters[0], world.ghosts[0]);
  expect(scoresOf(world)).toEqual([0, 500, 200, 0]);
});

import { expect, test } from 'vitest';
import { applyInput } from './input.ts';
import { MAZES, mazeOf } from './maze.ts';
import { award, scoresOf, winnersOf } from './scoring.ts';
import { newWorld } from './stages.ts';
import { at, bareScene, collide, run, runUntil, scene } from './testing/scenes.ts';
import { actorOf } from './world.ts';

const lives = (world) => world.seats.map((seat) => seat.lives);
const resign = (world, seat) => applyInput(world, { type: 'resign', seat });

test('alone there are three lives, each begun afresh, with steering remembered while getting ready', () => {
  const world = scene();
  for (const spare of [1, 0]) {
    collide(world, world.eaters[0], world.ghosts[0]);
    runUntil(world, () => world.phase === 'ready');
    expect([lives(world), world.clock, world.house.shared, winnersOf(world)]).toEqual([[spare], 0, true, null]);
    applyInput(world, { type: 'steer', seat: 0, direction: 'right' });
    run(world, 121);
    expect(world.eaters[0].x).toBe(113);
  }
  collide(world, world.eaters[0], world.ghosts[0]);
  run(world, 120);
  expect(winnersOf(world)).toEqual([]);
});

test.each([
  ['team', [1, 1]],
  ['race', [1, 2]],
])('in a %s, one who is caught respawns protected while play goes on', (mode, left) => {
  const world = bareScene(1, mode, 2);
  const [eater, other] = world.eaters;
  other.shield = 9999;
  collide(world, eater, world.ghosts[0]);
  expect(runUntil(world, () => eater.status === 'alive')).toBe(120);
  collide(world, eater, world.ghosts[0]);
  expect([eater.status, world.phase, world.since, lives(world)]).toEqual(['alive', 'playing', 0, left]);
  expect(runUntil(world, () => eater.shield === 0)).toBe(179);
});

test.each([
  ['team', [3, 3], [30_000, 30_000]],
  ['race', [3, 2], [25_000, 5000]],
  ['hunt', [0, 0], [25_000, 5000]],
])('the extra life in a %s', (mode, after, scores) => {
  const world = scene(mode, 2);
  const before = lives(world);
  award(world, 1, 5000, at(1, 1));
  award(world, 0, 4990, at(1, 1));
  expect(lives(world)).toEqual(before);
  for (const points of [10, 10_000, 10_000]) award(world, 0, points, at(1, 1));
  expect([lives(world), scoresOf(world)]).toEqual([after, scores]);
});

test('a team’s extra life brings back one who is out', () => {
  const world = bareScene(0, 'team', 2);
  for (const seat of world.seats) seat.lives = 0;
  world.eaters[1].status = 'out';
  award(world, 0, 10_000, at(1, 1));
  run(world, 1);
  expect([world.eaters[1].status, lives(world)]).toEqual(['alive', [0, 0]]);
});

test('the last pellet starts the next level in the next maze', () => {
  const world = { ...scene(), pelletsLeft: 1 };
  runUntil(world, () => world.phase === 'cleared');
  runUntil(world, () => world.phase === 'ready');
  expect([world.level, mazeOf(world), world.pellets, lives(world)]).toEqual([2, MAZES[1], MAZES[1].pellets, [2]]);
});

test('a hunt gives each a turn as the eater, and ends even if nobody is caught', () => {
  const world = scene('hunt', 3);
  for (const hunters of [
    [1, 2],
    [2, 0],
    [0, 1],
  ]) {
    runUntil(world, () => world.phase === 'playing');
    expect(world.ghosts.map(({ seat }) => seat)).toEqual([...hunters, null, null]);
    expect(actorOf(world, world.round)).toBe(world.eaters[0]);
    world.ghosts = [];
    expect(runUntil(world, () => world.phase === 'escaped', 8000)).toBe(7200);
  }
  run(world, 120);
  expect(winnersOf(world)).toEqual([0, 1, 2]);
});

test('resigning from a hunt frees the ghost, skips the turn and gives up the win', () => {
  const world = scene('hunt', 4);
  world.seats[1].score = 900;
  world.seats[3].score = 10;
  resign(world, 1);
  expect([world.ghosts[0].seat, actorOf(world, 1)]).toEqual([null, null]);
  resign(world, 0);
  expect([world.round, world.phase]).toEqual([2, 'ready']);
  resign(world, 2);
  expect(winnersOf(world)).toEqual([3]);
});

test.each([
  ['team', null],
  ['race', [1]],
])('when one of two resigns from a %s', (mode, winners) => {
  const world = scene(mode, 2);
  resign(world, 0);
  run(world, 150);
  expect([world.eaters[0].status, winnersOf(world)]).toEqual(['out', winners]);
});

test('a bad set-up is refused by name', () => {
  expect(() => scene('hunt', 1)).toThrow('A hunt takes 2 to 5 players, not 1');
  expect(() => newWorld({ mode: 'team', firstMaze: 0, bots: ['wizard'] })).toThrow('"wizard"');
});

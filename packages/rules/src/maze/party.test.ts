import { describe, expect, test } from 'vitest';
import { findGame } from '../catalog.ts';
import { Pub } from '../testing/pub.ts';
import { catalogOf } from '../versions.ts';
import { tileAt } from './sim/grid.ts';
import { actorOf, applyInput, MAZES, newWorld, PHASE_TICKS, step, WIDTH } from './sim/index.ts';
import { collide, run } from './sim/testing/scenes.ts';
import { canPause, countdownLeft } from './state.ts';
import { mazeVersion1 } from './version-1.ts';

const EIGHT = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];
const move = (type) => ({ type: 'move', move: { type } });
const stateOf = (pub) => pub.room.match.state;
const underWay = (names, options = {}, catalog = findGame) =>
  new Pub({ game: 'maze', options, catalog })
    .seat(...names)
    .do('Ann', { type: 'start' })
    .wait(4000);

test.each(MAZES.map((_, maze) => maze))('in maze %i, eight start on tiles of their own, in mirrored pairs', (maze) => {
  const { eaters } = newWorld({ mode: 'race', firstMaze: maze, bots: Array(8).fill(null) });
  expect(new Set(eaters.map(tileAt)).size).toBe(8);
  for (const seat of [0, 2, 4, 6])
    expect(eaters[seat + 1]).toMatchObject({ x: WIDTH - eaters[seat].x, y: eaters[seat].y });
});

test.each(['team', 'race', 'sprint'])('a %s takes eight and no more', (mode) => {
  const pub = new Pub({ game: 'maze', options: { mode } }).seat(...EIGHT);
  expect([pub.try('Ivy', { type: 'sit' }), pub.try('Ann', { type: 'start' })]).toEqual(['illegal-move', 'ok']);
});

describe('a pause for all', () => {
  test('names who paused, and counts down by itself after half a minute', () => {
    const pub = underWay(['Ann', 'Bo']).do('Bo', move('pause'));
    const { world, hold } = stateOf(pub);
    expect(hold).toEqual({ seat: 1, until: pub.now + 30_000 });
    expect(stateOf(pub.wait(29_999))).toMatchObject({ paused: 'player', world });
    expect([countdownLeft(stateOf(pub.wait(1)), pub.now), stateOf(pub).hold]).toEqual([3000, null]);
  });

  test('can be ended by anyone, is not lengthened by another, and comes twice for each seat', () => {
    const pub = underWay(['Ann', 'Bo']).do('Bo', move('pause'));
    const { hold } = stateOf(pub);
    expect(stateOf(pub.wait(1000).do('Bo', move('pause')).do('Ann', move('pause')))).toMatchObject({
      hold,
      pausesLeft: [2, 1],
    });
    pub.do('Ann', move('resume')).do('Bo', move('pause')).do('Ann', move('resume'));
    expect([canPause(stateOf(pub), 0), canPause(stateOf(pub), 1)]).toEqual([true, false]);
    expect(pub.try('Bo', move('pause'))).toBe('illegal-move');
  });

  test('is not offered in a game that began under the first rules', () => {
    expect(underWay(['Ann', 'Bo'], {}, catalogOf([mazeVersion1])).try('Bo', move('pause'))).toBe('illegal-move');
  });
});

describe('out of a race', () => {
  /** A race of eight in which the first few have just lost their last life. */
  function withOut(count, { haunting = true, bot = null } = {}) {
    const world = newWorld({ mode: 'race', firstMaze: 0, haunting, bots: Array(8).fill(bot) });
    for (const eater of world.eaters) eater.shield = 10_000;
    for (let seat = 0; seat < count; seat++) {
      world.seats[seat].lives = 0;
      Object.assign(world.eaters[seat], { status: 'caught', since: -PHASE_TICKS.dying });
    }
    step(world);
    return world;
  }
  const ghostSeats = ({ ghosts }) => ghosts.map(({ seat }) => seat);

  test('every player gets a ghost, even beyond the four, and has one on the next level', () => {
    const world = withOut(7);
    expect(ghostSeats(world)).toEqual([3, 2, 1, 0, 4, 5, 6]);
    applyInput(world, { type: 'steer', seat: 5, direction: 'right' });
    expect([actorOf(world, 5), world.ghosts[5].wanted]).toEqual([world.ghosts[5], 'right']);
    run(world, 600);
    expect(world.ghosts.filter(({ status }) => status === 'waiting')).toEqual([]);
    Object.assign(world, { phase: 'cleared', since: world.tick - PHASE_TICKS.cleared });
    step(world);
    expect([world.level, ghostSeats(world)]).toEqual([2, [3, 2, 1, 0, 4, 5, 6]]);
  });

  test('a catch scores nothing, and resigning gives the ghost up', () => {
    const world = withOut(5);
    world.eaters[7].shield = 0;
    collide(world, world.eaters[7], actorOf(world, 0));
    expect([world.eaters[7].status, world.seats[0].score]).toEqual(['caught', 0]);
    for (const seat of [0, 4]) applyInput(world, { type: 'resign', seat });
    expect(ghostSeats(world)).toEqual([3, 2, 1, null]);
  });

  test('bots take no ghost, and nor does anyone under the first rules', () => {
    for (const world of [withOut(2, { bot: 'easy' }), withOut(2, { haunting: false })])
      expect(ghostSeats(world)).toEqual([null, null, null, null]);
  });
});

test('a gentle game is slower, and keeps a high score of its own', () => {
  const pixelsIn = (gentle, who) => {
    const world = newWorld({ mode: 'team', firstMaze: 0, gentle, bots: [null] });
    world.pellets.fill(0);
    const { x } = world[who][0];
    run(world, 32);
    return x - world[who][0].x;
  };
  expect([false, true].flatMap((gentle) => [pixelsIn(gentle, 'eaters'), pixelsIn(gentle, 'ghosts')])).toEqual([
    32, 30, 24, 16,
  ]);
  const pub = underWay(['Ann'], { gentle: true }).do('Ann', { type: 'resign' });
  expect(pub.room.highScores.map(({ category }) => category)).toEqual(['gentle-team']);
  expect(pub.room.book.records.map(({ feat }) => feat)).toEqual(['gentle-team-score']);
});

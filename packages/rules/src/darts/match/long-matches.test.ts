import { describe, expect, test } from 'vitest';
import { findGame } from '../../catalog.ts';
import { glanceAt } from '../../game.ts';
import { seededRandom } from '../../random.ts';
import { setUp } from '../../record.ts';
import { BEDS } from '../board/geometry.ts';
import { takeBack } from './undo.ts';

const people = (count) => Array.from({ length: count }, () => ({ bot: null, options: {} }));
const CONTEXT = { now: 0, random: seededRandom(1), attended: [], automated: [], resources: null };

function atBoard(id, options = {}) {
  const game = findGame(id);
  let state = setUp(game, { order: 'seats', throws: 'board', legs: 11, sets: 7, ...options }, people(2));
  const apply = ({ value = [] }) => {
    state = value.reduce(game.evolve, state);
    return value;
  };
  apply(game.open(state, CONTEXT));
  const move = (asked) => apply(game.decide(state, game.standing(state).turn ?? 0, asked, CONTEXT));
  return { game, move, now: () => state };
}

describe.each(['darts', 'cricket', 'killer', 'shanghai', 'around-the-clock'])(
  'a long match of %s at a real board',
  (id) => {
    test('undoes across its pages to what a client gets by replaying the whole log', () => {
      const { game, move, now } = atBoard(id);
      const random = seededRandom(2);
      let seen = game.view(now(), []);
      for (const [darts, undos] of [
        [70, 10],
        [10, 1],
        [130, 140],
        [200, 3],
      ]) {
        for (let step = 0; step < darts + undos; step++) {
          const hit = BEDS[Math.floor(random() * BEDS.length)];
          const entry = now().phase === 'bull-off' ? { type: 'nearest', winner: 0 } : { type: 'dart', hit };
          seen = move(step < darts ? entry : { type: 'undo' }).reduce(game.evolve, seen);
        }
        expect(game.view(now(), [])).toEqual(seen);
      }
      expect(seen.log.length).toBeGreaterThan(250);
      expect(seen).not.toHaveProperty('filed');
    });
  },
);

test('an event copies, and an undo replays, less than a page however long the match', () => {
  const { move, now } = atBoard('darts');
  for (let dart = 0; dart < 4600; dart++) move({ type: 'dart', hit: 'S1' });
  let replayed = 0;
  takeBack(now(), { type: 'undo', seat: 0, from: 4600 }, null, (state) => ({ ...state, count: ++replayed }));
  expect([replayed, now().log.length]).toEqual([4600 % 64, 4601 % 64]);
});

test('a glance does not grow with the match', () => {
  const { game, move, now } = atBoard('darts');
  const sizes = [0, 1].map(() => {
    for (let dart = 0; dart < 64 * 3 * 10; dart++) move({ type: 'dart', hit: 'MISS' });
    return JSON.stringify(glanceAt(game, now(), [])).length;
  });
  expect(sizes[1] - sizes[0]).toBeLessThan(10);
});

test.each([
  ['darts', 8, { legs: 5, sets: 7 }, true],
  ['cricket', 8, { legs: 5, sets: 7 }, true],
  ['darts', 8, { legs: 3, sets: 3, rounds: 10 }, false],
  ['darts', 8, { legs: 11 }, false],
  ['darts', 2, { legs: 11, sets: 7, start: 1001 }, false],
  ['around-the-clock', 2, { legs: 11, sets: 7 }, false],
])('%s for %i with %j is too long to keep: %s', (id, players, options, isTooLong) => {
  const game = findGame(id);
  expect(game.lengthFault(setUp(game, options, people(players))) !== null).toBe(isTooLong);
});

test('an optimal bot stops when its time is up, throws the classic way, and takes its tables up again next time', () => {
  const game = findGame('darts');
  const seats = [{ bot: 'avg100', options: {} }, ...people(1)];
  const unbegun = setUp(game, { order: 'seats', start: 123, in: 'double' }, seats);
  const begun = game.open(unbegun, CONTEXT).value.reduce(game.evolve, unbegun);
  const state = game.evolve(begun, { type: 'dart', seat: 0, hit: 'D1' });
  const aimOf = (level, isTimeUp?) => game.bot.choose(state, 0, level, CONTEXT.random, null, isTimeUp).aim;
  const stepsWith = (allowed) => {
    let steps = 0;
    aimOf('avg100', () => ++steps > allowed);
    return steps;
  };
  expect(aimOf('avg100', () => true)).toEqual(aimOf('avg30'));
  const turns = Array.from({ length: 12 }, () => stepsWith(60));
  expect([turns[0], Math.max(...turns)]).toEqual([61, expect.toSatisfy((steps) => steps <= 62)]);
  expect(turns.at(-1)).toBeLessThan(10);
  expect(aimOf('avg100', () => true)).toEqual(aimOf('avg100'));
});

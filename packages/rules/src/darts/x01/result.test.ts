import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { setUp } from '../../record.ts';
import { parseSavedGame, readRecord } from '../../saved-game.ts';
import { begin } from '../../testing/oche.ts';
import { allVisits, lastVisit } from '../match/state.ts';
import { darts } from './x01.ts';

const board = (seats, options = {}, seatOptions = []) =>
  begin(seats, { throws: 'board', ...options }, () => 0, seatOptions);
const UNDO = { type: 'undo' };
const places = ({ state }) => darts.result(state).seats.map(({ place }) => place);
const feats = ({ state }, seat) =>
  Object.fromEntries(darts.result(state).seats[seat].feats.map(({ id, ...feat }) => [id, feat]));

/** Holds each feat's `at` to a replay: the event at that count ends the very visit that the feat is about. */
function expectReplayShowsFeats(start, events) {
  const states = [start];
  for (const event of events) states.push(darts.evolve(states.at(-1), event));
  const end = states.at(-1);
  for (const [seat, { feats }] of darts.result(end).seats.entries()) {
    const own = allVisits(end).filter((visit) => visit.seat === seat);
    const finishes = own.filter((visit) => visit.end === 'win');
    const legDarts = ({ leg }) => own.filter((visit) => visit.leg === leg).reduce((sum, { thrown }) => sum + thrown, 0);
    const maximums = own.filter(({ points }) => points === 180);
    const [highest] = finishes.toSorted((a, b) => b.points - a.points);
    const [quickest] = finishes.toSorted((a, b) => legDarts(a) - legDarts(b));
    const expected = [
      highest && ['high-finish', highest.points, highest],
      quickest && ['best-leg', legDarts(quickest), quickest],
      maximums[0] && ['maximums', maximums.length, maximums[0]],
    ].filter(Boolean);
    const timed = feats.filter(({ id }) => id !== 'average');
    expect(timed.map(({ id, value, at }) => [id, value, lastVisit(states[at])])).toEqual(expected);
    for (const [index, { at }] of timed.entries()) {
      const place = allVisits(end).indexOf(expected[index][2]);
      // The last time that the history grew to hold it: an earlier one was undone.
      expect(at).toBe(states.findLastIndex((state) => state.history.flat().length <= place) + 1);
    }
  }
}

describe('places', () => {
  test('go by what remained, and a tie shares one', () => {
    const game = board(4, { start: 101 }).enter(26, 60, 60, 101);
    expect(places(game)).toEqual([4, 2, 2, 1]);
    expect(darts.result(game.state).seats.map(({ score }) => score)).toEqual([75, 41, 41, 0]);
    expect(darts.result(game.state).winners).toEqual([3]);
  });

  test('put legs before what remained, and sets before legs', () => {
    expect(places(board(3, { start: 101, legs: 2 }).enter(101, 101, 60, 0, 101))).toEqual([2, 1, 3]);
    const game = board(3, { start: 101, legs: 2, sets: 2 });
    for (const winner of [0, 0, 1, 1, 2, 1, 1]) {
      while (game.standing().turn !== winner) game.enter(0);
      game.enter(101);
    }
    expect(places(game)).toEqual([2, 1, 3]);
  });

  test('put first a winner by nearest the bull, whatever remained', () => {
    expect(places(board(2, { rounds: 1 }).enter(180, 26, { type: 'nearest', winner: 1 }))).toEqual([2, 1]);
  });

  test('put those who resigned last, together', () => {
    expect(places(board(3).enter(180, 100).resign(0).resign(1))).toEqual([2, 2, 1]);
  });
});

describe('feats', () => {
  test('of a nine-dart leg', () => {
    const game = board(2).enter(180, 60, 180, 45, 141);
    expect(feats(game, 0)).toEqual({
      'high-finish': { value: 141, at: 6 },
      'best-leg': { value: 9, detail: '501', at: 6 },
      maximums: { value: 2, at: 2 },
      average: { value: 167 },
    });
    expect(feats(game, 1)).toEqual({ average: { value: 52.5 } });
    expect(Object.keys(feats(game, 0))).toEqual(Object.keys(darts.feats));
  });

  test('a best leg names its player’s own start', () => {
    expect(feats(board(2, {}, [{ start: 101 }]).enter('T17', 'bull'), 0)['best-leg']).toEqual({
      value: 2,
      detail: '101',
      at: 3,
    });
  });

  test('a seat that threw nothing has none, and a leg won by nearest the bull is no finish', () => {
    expect(feats(board(2).resign(0), 1)).toEqual({});
    const game = board(2, { rounds: 1 }).enter(60, 30, { type: 'nearest', winner: 1 });
    expect(feats(game, 1)).toEqual({ average: { value: 30 } });
  });

  test('what was undone is no feat, but its events count towards `at`', () => {
    const game = board(1, { start: 301 }).enter(180, UNDO, 140, 161, UNDO, 41, 120);
    expect(feats(game, 0)).toMatchObject({ 'high-finish': { value: 120, at: 8 }, 'best-leg': { value: 9, at: 8 } });
    expect(feats(game, 0).maximums).toBeUndefined();
  });

  test('on screen, `at` counts a resignation out of turn', () => {
    const game = begin(3, { start: 101 }).throw('T17').resign(2).throw('bull');
    expect(feats(game, 0)['high-finish']).toEqual({ value: 101, at: 4 });
  });

  test('a view from an older server, which has no timeline, plays on to the same feats but for `at`', () => {
    const game = board(1, { start: 101 });
    const { timeline, ...older } = game.state;
    const { state, events } = game.enter(101);
    const view = darts.evolve(older, events.at(-1));
    expect(darts.result(view).seats[0].feats).toEqual(
      darts.result(state).seats[0].feats.map(({ at, ...feat }) => feat),
    );
  });

  test('a replay shows each at its `at`, whatever was undone', () => {
    const visit = (total) => ({ type: 'visit', total });
    const move = fc.constantFrom(UNDO, UNDO, ...[180, 121, 100, 21, 0].map(visit), { type: 'dart', hit: 'T20' });
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 3 }), fc.array(move, { minLength: 40, maxLength: 80 }), (seats, moves) => {
        const game = board(seats, { start: 301, legs: 3 });
        for (const next of moves) game.take(game.judge(game.standing().turn ?? 0, next).value ?? []);
        const entrants = game.state.players.map(() => ({ bot: null, options: { skill: 'pub', start: null } }));
        expectReplayShowsFeats(darts.setup(game.state.options, entrants), game.events);
      }),
      { seed: 1, numRuns: 12 },
    );
  });
});

test.each([
  ['darts-screen-v1.json', [2, 1], [115, 0]],
  ['darts-board-v1.json', [1, 2], [0, 211]],
])('the released game %s has a result', (name, expectedPlaces, scores) => {
  const text = readFileSync(new URL(`../../../../../tests/fixtures/${name}`, import.meta.url), 'utf8');
  const { options, players, events } = readRecord(parseSavedGame(text).value, darts).value;
  const start = setUp(darts, options, players);
  const state = events.reduce(darts.evolve, start);
  const { seats, winners } = darts.result(state);
  expect(places({ state })).toEqual(expectedPlaces);
  expect(seats.map(({ score }) => score)).toEqual(scores);
  expect(feats({ state }, winners[0])).toHaveProperty('high-finish.at');
  expectReplayShowsFeats(start, events);
});

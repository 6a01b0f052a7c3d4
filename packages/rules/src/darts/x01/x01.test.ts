import { describe, expect, test } from 'vitest';
import { check } from '../../check.ts';
import { seededRandom } from '../../random.ts';
import { begin } from '../../testing/oche.ts';
import { lastVisit } from '../match/state.ts';
import { statsOf } from './stats.ts';
import { darts } from './x01.ts';

describe('a leg', () => {
  test('can be won in nine darts', () => {
    const game = begin(1).throw(...Array(7).fill('T20'), 'T19', 'D12');
    expect(game.standing()).toMatchObject({ turn: null, scores: [0], winners: [0] });
    expect(statsOf(game.state, 0).average).toBe(167);
    expect(game.judge(0, { target: '20' }).error.code).toBe('illegal-move');
  });

  test('can be won on the bull, with a dart to spare', () => {
    const game = begin(2, { start: 101 }).throw('T17', 'bull');
    expect(game.standing()).toMatchObject({ turn: null, scores: [0, 101], winners: [0] });
  });

  test.each([
    ['going below zero', ['T20', 'T20']],
    ['leaving 1', ['T20', 'D20']],
    ['reaching zero on a single', ['T20', 'T7', '20']],
    ['reaching zero on a treble', ['bull', 'T17']],
    ['reaching zero on the outer bull', ['T20', '16', '25']],
  ])('%s is a bust', (_, targets) => {
    const game = begin(2, { start: 101 }).throw(...targets);
    expect(game.standing()).toMatchObject({ turn: 1, scores: [101, 101], winners: null });
    expect(lastVisit(game.state)).toMatchObject({ end: 'bust', points: 0 });
    expect(statsOf(game.state, 0).darts).toBe(targets.length);
  });

  test('a bust goes back only to the start of its own visit', () => {
    expect(begin(1, { start: 101 }).throw('T20', '1', 'miss', '20', 'T20').standing().scores).toEqual([40]);
  });

  test('a time-out ends the visit, whose darts stand, and restarts the timer even for a lone player', () => {
    const game = begin(1).throw('T20');
    const { turnNumber } = game.standing();
    expect(game.timeOut().standing()).toMatchObject({ turn: 0, scores: [441], turnNumber: turnNumber + 1 });
    expect(game.state.visit.darts).toEqual([]);
  });

  test('the others play on after a resignation, and the last one left wins', () => {
    const game = begin(4).throw('20').resign(1);
    expect(game.standing().turn).toBe(0);
    expect(darts.resign(game.state, 1, {}).error.code).toBe('illegal-move');
    expect(game.resign(0).standing()).toMatchObject({ turn: 2, winners: null });
    expect(game.resign(3).standing()).toMatchObject({ turn: null, winners: [2] });
    expect(begin(1).resign(0).standing().winners).toEqual([]);
  });

  test('a long game keeps every visit, and shares its old pages between states', () => {
    const game = begin(2);
    for (let visit = 0; visit < 150; visit++) game.timeOut();
    const [firstPage] = game.state.history;
    expect(game.timeOut().state.history[0]).toBe(firstPage);
    expect(game.state.history.flat()).toHaveLength(151);
  });
});

describe('nearest the bull', () => {
  const bullOff = (seats) => begin(seats, { order: 'bull' });

  test('the nearest starts, it scores nothing, and play goes on in seat order', () => {
    const game = bullOff(4).throw(30, 5, 4.9, 100);
    expect(game.standing().scores).toEqual([501, 501, 501, 501]);
    for (let visit = 0; visit < 4; visit++) game.timeOut();
    expect(game.state.history.flat().map(({ seat }) => seat)).toEqual([2, 3, 0, 1]);
  });

  test('only those who tie throw again', () => {
    const game = bullOff(3).throw(10, 20, -10);
    expect(game.events.at(-1)).toEqual({ type: 'bull-off', seats: [0, 2] });
    expect(game.throw(50, 40).events.at(-1)).toEqual({ type: 'leg', seat: 2, by: 'bull' });
  });

  test('perfect throws draw lots', () => {
    const game = begin(4, { order: 'bull', throws: 'perfect' }, () => 0.6);
    expect(game.events).toEqual([{ type: 'leg', seat: 2, by: 'lots' }]);
  });

  test('a time-out forfeits the throw, and lots are drawn if nobody throws', () => {
    expect(bullOff(2).timeOut().throw('miss').state.starter).toEqual({ seat: 1, by: 'bull' });
    expect(bullOff(2).timeOut().timeOut().state.starter.by).toBe('lots');
  });

  test('someone who resigns neither holds it up nor wins it', () => {
    expect(bullOff(3).throw(20, 10).resign(2).state.starter).toEqual({ seat: 1, by: 'bull' });
    expect(bullOff(3).throw(0).resign(0).throw(30, 20).state.starter).toEqual({ seat: 2, by: 'bull' });
    expect(bullOff(4).throw(0, 0, 9, 9).resign(0).resign(1).state.starter).toEqual({ seat: 2, by: 'lots' });
    expect(bullOff(2).resign(0).standing()).toMatchObject({ turn: null, winners: [1] });
  });
});

describe('a throw', () => {
  test('is refused out of turn, at a bad target, and without exactly one of target and aim', () => {
    const game = begin(2);
    expect(game.judge(1, { target: '20' }).error.code).toBe('not-your-turn');
    for (const move of [{ target: 'T25' }, {}, { target: '20', aim: { x: 0, y: 0 } }]) {
      expect(game.judge(0, move).error.code).toBe('invalid');
    }
    expect(check(darts.moveSchema, { type: 'throw', aim: { x: Number.POSITIVE_INFINITY, y: 0 } }, 'move').ok).toBe(
      false,
    );
  });

  test('scatters unless it is perfect or thrown away', () => {
    const landing = (options, target) => begin(1, options, () => 0.5).throw(target).events[1];
    expect(landing({}, 'T20')).toMatchObject({ aim: [0, 103], at: [-17.7, 103], hit: 'T5' });
    expect(landing({ throws: 'perfect' }, 'T20').at).toEqual([0, 103]);
    expect(landing({}, 'miss').at).toEqual(landing({}, 'miss').aim);
  });

  test('makes one small event', () => {
    const game = begin(1, {}, seededRandom(1));
    const [event] = game.judge(0, { aim: { x: -111.111111, y: -111.111111 } }).value;
    expect(JSON.stringify(event).length).toBeLessThan(90);
  });
});

test('admits no event that could not have happened', () => {
  const { state } = begin(2);
  const dart = { type: 'dart', seat: 0, aim: [0, 103], at: [0, 103], hit: 'T20' };
  expect(darts.admits(state, dart)).toBe(true);
  const impossible = [
    { ...dart, seat: 1 },
    { ...dart, hit: 'D20' },
    { ...dart, type: 'bull' },
    { type: 'leg', seat: 1, by: 'lots' },
    { type: 'bull-off', seats: [0, 1] },
    { type: 'timeout', seat: 1 },
    { type: 'resign', seat: 2 },
  ];
  expect(impossible.filter((event) => darts.admits(state, event))).toEqual([]);
});

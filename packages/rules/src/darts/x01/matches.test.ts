import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { begin } from '../../testing/oche.ts';
import { BEDS } from '../board/geometry.ts';
import { lastVisit } from '../match/state.ts';
import { checkout } from './checkout.ts';
import { afterDart } from './scoring.ts';
import { dartsBeforeIn } from './state.ts';
import { statsOf } from './stats.ts';
import { readTotal } from './totals.ts';

const board = (seats, options = {}, seatOptions = []) =>
  begin(seats, { throws: 'board', ...options }, () => 0, seatOptions);
const UNDO = { type: 'undo' };
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const refusal = (game, move) => game.judge(game.standing().turn ?? 0, move).error?.message;

describe('in and out', () => {
  test('under double in, nothing counts before a double, and a bust in that visit shuts the door again', () => {
    expect(board(1, { in: 'double' }).enter('T20', 'D10', 'T20').standing().scores).toEqual([421]);
    expect(board(1, { in: 'double', start: 101 }).enter('bull', 'T20', 'T20').standing().scores).toEqual([101]);
    expect(refusal(board(1, { in: 'double' }), { type: 'visit', total: 180 })).toMatch(/starting on a double/);
  });

  test.each([
    ['double', ['T20', '1', 'miss'], 3],
    ['double', ['T20', 'bull', 'T20'], 1],
    ['double', ['D1', '1', '1', 'T20', '1', '1'], 0],
    ['straight', ['T20', '1', '1'], 0],
  ])('under %s in, the last visit of %j has %i darts that do not count', (rule, hits, count) => {
    const { state } = board(1, { in: rule }).enter(...hits);
    expect(dartsBeforeIn(state, lastVisit(state))).toBe(count);
  });

  test.each([
    ['straight', '20', '1', 'win'],
    ['double', '20', '1', 'bust'],
    ['master', '18', 'T1', 'win'],
    ['double', '18', 'T1', 'bust'],
    ['master', '20', '1', 'bust'],
  ])('under %s out, 21 by %s and %s is a %s', (out, first, second, end) => {
    const game = board(1, { out, start: 101 }).enter(80, first);
    expect(lastVisit((game.state.visit.thrown ? game.enter(second) : game).state).end).toBe(end);
  });

  test.each(['straight', 'double', 'master'])(
    'under %s out there is a checkout exactly where one can be thrown',
    (out) => {
      let finishable = new Set([0]);
      for (const darts of [1, 2, 3]) {
        const before = finishable;
        finishable = new Set([
          0,
          ...range(1, 181).filter((score) => BEDS.some((bed) => before.has(afterDart(score, bed, out)))),
        ]);
        for (const score of range(1, 181)) {
          const left = checkout(score, darts, out)?.reduce((rest, bed) => afterDart(rest, bed, out), score);
          expect(left, `${score} in ${darts}`).toBe(finishable.has(score) ? 0 : undefined);
        }
      }
    },
  );
});

describe('a match', () => {
  /** Has a seat take the leg, after the others ahead of it score nothing. */
  function winLeg(game, seat) {
    while (game.standing().turn !== seat) game.enter(0);
    return game.enter(101);
  }

  test('alternates the throw by leg and by set', () => {
    const game = board(2, { start: 101, legs: 2, sets: 2 });
    for (const seat of [0, 0, 1, 0, 1, 1]) winLeg(game, seat);
    expect(game.state.players).toMatchObject([
      { sets: 1, legs: 0 },
      { sets: 1, legs: 1 },
    ]);
    expect(winLeg(game, 1).state.legs.map(({ starter }) => starter)).toEqual([0, 1, 1, 0, 1, 0, 1]);
    expect(game.standing().winners).toEqual([1]);
  });

  test('gives each player their own start, in every leg', () => {
    expect(winLeg(board(2, { legs: 2 }, [{ start: 101 }]), 0).standing()).toMatchObject({
      scores: [101, 501],
      turn: 1,
    });
  });

  test('settles a leg that runs out of rounds by nearest the bull', () => {
    const game = begin(2, { rounds: 1, legs: 2 }).throw(...Array(6).fill('20'));
    expect(game.state.phase).toBe('bull-off');
    expect(game.throw(30, 10).state).toMatchObject({
      phase: 'leg',
      players: [{ legs: 0 }, { legs: 1, remaining: 501 }],
    });
    expect(board(2, { rounds: 1 }).enter(60, 100, { type: 'nearest', winner: 0 }).standing().winners).toEqual([0]);
  });

  test('keeps the opening bull-off and each decider, with what settled it', () => {
    const game = begin(2, { order: 'bull', rounds: 1, legs: 3 }).throw(5, 7);
    game.timeOut().timeOut().throw(30, 10);
    game.timeOut().timeOut().timeOut().timeOut();
    const heights = (rounds) => rounds.flatMap(({ throws }) => throws.map(({ dart }) => dart?.at[1]));
    const [first, second] = game.state.legs;
    expect(heights(first.opening)).toEqual([5, 7]);
    expect([first.decider.by, heights(first.decider.rounds)]).toEqual(['bull', [30, 10]]);
    expect(second.decider.by).toBe('lots');
  });
});

describe('totals', () => {
  const refused = (position) => range(0, 180).filter((total) => !readTotal(position(total), total).ok);

  test('those that three darts cannot make, and the scores with no finish, are refused', () => {
    expect(refused(() => ({ score: 501, out: 'double', isIn: true }))).toEqual([
      163, 166, 169, 172, 173, 175, 176, 178, 179,
    ]);
    const noFinish = refused((score) => ({ score, out: 'double', isIn: true })).filter(
      (score) => score >= 2 && score <= 170,
    );
    expect(noFinish).toEqual([159, 162, 163, 165, 166, 168, 169]);
  });

  test.each([
    [170, 170, [3], [1]],
    [100, 100, [2, 3], [1, 2]],
    [40, 40, [1, 2, 3], [1, 2, 3]],
    [100, 60, [3], [0, 1, 2]],
    [501, 60, [3], [0]],
  ])('from %i, a total of %i took %j darts, with %j of three at a double', (score, total, darts, atFinish) => {
    const read = readTotal({ score, out: 'double', isIn: true }, total).value;
    expect([read.dartCounts, read.finishCounts(3)]).toEqual([darts, atFinish]);
  });

  test('too much is a bust, which is not the same as no score', () => {
    const game = board(1, { start: 101 }).enter(100, 0, { type: 'bust', darts: 2 }, 'T20', { type: 'bust' });
    expect(game.state.history.flat().map(({ end, thrown }) => `${end} ${thrown}`)).toEqual([
      'bust 3',
      'scored 3',
      'bust 2',
      'bust 2',
    ]);
    expect(refusal(game, { type: 'visit', total: 101, darts: 1 })).toMatch(/2 or 3 darts/);
    expect(refusal(game.enter('1'), { type: 'visit', total: 20 })).toMatch(/dart by dart/);
    expect(refusal(board(1), { type: 'bust' })).toMatch(/can't bust/);
  });
});

describe('ways to throw', () => {
  test('each takes only its own moves, but a bot throws in all of them', () => {
    expect(refusal(begin(1), { type: 'dart', hit: 'T20' })).toMatch(/real board/);
    expect(refusal(begin(1), UNDO)).toMatch(/real board/);
    expect(refusal(begin(1, { throws: 'steady' }), { target: 'T20' })).toMatch(/takes an aim/);
    const game = board(1);
    expect(refusal(game, { target: 'T20' })).toMatch(/Enter what you hit/);
    game.context.automated = [true];
    expect(game.throw('T20').standing().scores).toEqual([441]);
  });

  test("a steady hand's scatter is small, whatever the skill", () => {
    const [, dart] = begin(1, { throws: 'steady' }, () => 0.5).throw(103).events;
    expect(dart.at).toEqual([-3.5, 103]);
  });

  test('a steady hand is at a finish when it is held on one, wherever it sways', () => {
    const game = begin(1, { throws: 'steady', start: 101 }).sway('T20', 'T20').sway('T7', 'T7');
    for (const released of ['miss', 'miss', 'miss', 'miss', 'miss', 'D10']) game.sway('D10', released);
    expect(statsOf(game.state, 0).checkouts).toEqual({ hits: 1, attempts: 6 });
  });

  test('only a steady hand records where it was held, for the bull too', () => {
    const forBull = begin(2, { throws: 'steady', order: 'bull' }).sway('bull', 'T20');
    expect(forBull.state.bullOff[0].throws[0].dart).toEqual({ held: [0, 0], aim: [0, 103], at: [0, 103], hit: 'T20' });
    expect(begin(1).sway('bull', 'T20').events[1]).not.toHaveProperty('held');
  });
});

describe('undo', () => {
  test('goes back through the winning dart, a leg and the bull, and no further', () => {
    const game = board(2, { start: 101, legs: 2, order: 'bull' });
    game.enter({ type: 'nearest', winner: 1 }, 101, 0, 'T17', 'bull');
    expect(game.standing().winners).toEqual([1]);
    expect(game.enter(UNDO).standing()).toMatchObject({ winners: null, turn: 1, scores: [101, 50] });
    expect(game.state.undone).toMatchObject({ seat: 0, event: { hit: 'BULL' } });
    expect(game.enter(UNDO, UNDO, UNDO).state.players[1].legs).toBe(0);
    expect(game.enter(UNDO).state.phase).toBe('bull-off');
    expect(refusal(game, UNDO)).toMatch(/nothing to undo/);
  });

  test("takes a bot's reply with it, and stops at a resignation", () => {
    const game = board(3);
    game.context.automated = [false, true, false];
    expect(game.enter(60).throw('T20').enter(UNDO).standing()).toMatchObject({ turn: 0, scores: [501, 501, 501] });
    expect(refusal(game.enter(60).resign(2), UNDO)).toMatch(/nothing to undo/);
  });

  test('leaves any game exactly as it was before the entry', () => {
    const entry = fc.oneof(
      fc.constantFrom(...BEDS).map((hit) => ({ type: 'dart', hit })),
      fc.nat(110).map((total) => ({ type: 'visit', total })),
      fc.constantFrom({ type: 'bust' }, { type: 'nearest', winner: 1 }),
    );
    fc.assert(
      fc.property(fc.array(entry, { minLength: 20, maxLength: 40 }), (entries) => {
        const game = board(2, { start: 101, legs: 2, sets: 2, rounds: 3, out: 'straight' });
        for (const move of entries) {
          if (refusal(game, move)) continue;
          const { turnNumber, undone, timeline, ...before } = game.state;
          expect(game.enter(move, UNDO).state).toMatchObject({ ...before, timeline: { notable: timeline.notable } });
          game.enter(move);
        }
      }),
      { seed: 1, numRuns: 25 },
    );
  });
});

test('statistics count busts, first nines and darts at a finish as a scorer would', () => {
  const game = board(1, { legs: 2 }).enter(180, 140, 100, 'T20', 'T20', 'T19', '12', 'D6');
  game.enter(180, 180, { type: 'visit', total: 101 }, { type: 'visit', total: 40, darts: 1 });
  expect(statsOf(game.state, 0)).toEqual({
    darts: 24,
    average: (3 * 1002) / 24,
    firstNine: (420 + 461) / 6,
    checkouts: { hits: 2, attempts: 3 },
    highestFinish: 81,
    bestLeg: 10,
    tons: 2,
    tonForties: 1,
    maximums: 3,
  });
});

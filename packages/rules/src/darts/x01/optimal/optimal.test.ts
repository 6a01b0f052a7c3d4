import { expect, test } from 'vitest';
import { seededRandom } from '../../../random.ts';
import { begin } from '../../../testing/oche.ts';
import { bedChances, expectation, oneDart } from '../../board/chances.ts';
import { BEDS, centreOf } from '../../board/geometry.ts';
import { aimLabel } from '../../board/target.ts';
import { afterDart } from '../scoring.ts';
import { choicesAndLuck } from './choices-and-luck.ts';
import { coach } from './coach.ts';
import { bestTarget, expectedTurns, freshStance, policyFor, turnsByBed } from './policy.ts';
import { shotInWords } from './shot.ts';
import { winChances } from './win-chances.ts';

const policyAt = (sigma) => policyFor({ sigma, in: 'straight', out: 'double', start: 501 });
const sum = (values) => values.reduce((total, value) => total + value, 0);

// The figures in these tables come from an independent calculation, with exact centres where ours are rounded.
test.each([
  [5, 43.0112, 0.57571, 0.57634, 0.55356],
  [10, 29.5, 0.27805, 0.30811, 0.18259],
  [15, 21.6307, 0.15126, 0.19306, 0.08571],
  [20, 17.2506, 0.09218, 0.12806, 0.04915],
  [26.9, 14.3614, 0.05349, 0.07893, 0.02748],
  [40, 12.1694, 0.02502, 0.03868, 0.01252],
  [60, 10.252, 0.0113, 0.01787, 0.00558],
])('one dart at a scatter of %d mm', (sigma, score, treble, double, bull) => {
  const at = (bed) => oneDart(centreOf(bed), sigma, bed);
  expect(at('T20').expectedScore).toBeCloseTo(score, 3);
  expect(at('T20').hitChance).toBeCloseTo(treble, 4);
  expect(at('D16').hitChance).toBeCloseTo(double, 3);
  expect(at('BULL').hitChance).toBeCloseTo(bull, 4);
});

test.each([
  [10, 6.9064, 2.4248, 3.1718, 'T20', 0.6132],
  [15, 9.699, 4.0929, 4.607, 'T20', 0.5707],
  [20, 12.7156, 6.5633, 6.4443, 'T19', 0.5499],
  [30, 18.8253, 12.2271, 11.1977, 'T19', 0.5268],
  [40, 25.7272, 19.4569, 17.4668, 'T7', 0.5164],
])('the best play at a scatter of %d mm', (sigma, from501, from3, from170, target, starterWins) => {
  const policy = policyAt(sigma);
  for (const [score, turns] of [
    [501, from501],
    [3, from3],
    [170, from170],
  ]) {
    expect(Math.abs(expectedTurns(policy, freshStance(score)) / turns - 1)).toBeLessThan(0.001);
  }
  expect(bestTarget(policy, freshStance(501)).bed).toBe(target);
  const { state } = begin(2);
  const players = state.players.map((player) => ({ ...player, sigma }));
  expect(winChances({ ...state, players })[0]).toBeCloseTo(starterWins, 3);
});

test.each(['straight', 'double', 'master'])('under double in and %s out, each value is that of its best aim', (out) => {
  const policy = policyFor({ sigma: 20, in: 'double', out, start: 201 });
  for (const from of [2, 3, 41, 62, 121, 122, 182, 200, 201]) {
    for (const [thrown, points] of [
      [0, 0],
      [1, 0],
      [1, 20],
      [2, 0],
      [2, 60],
    ]) {
      if (from - points < 2) continue;
      const stance = { from, score: from - points, thrown };
      const turns = turnsByBed(policy, stance);
      const best = Math.min(...policy.chances.map((chances) => expectation(chances, turns)));
      expect(expectedTurns(policy, stance)).toBeCloseTo(best, 6);
    }
  }
  expect(bestTarget(policy, freshStance(201)).bed).toMatch(/^D/);
});

/** The ordered ways to finish a score with exactly so many scoring darts. */
function routes(score, darts, isIn = true, known = new Map()) {
  if (score <= 0 || darts === 0) return Number(score === 0 && darts === 0);
  const key = `${score} ${darts}`;
  if (!known.has(key)) {
    const lefts = BEDS.map((bed) => afterDart(score, bed, 'double', isIn)).filter((left) => left !== score);
    known.set(key, sum(lefts.map((left) => routes(left, darts - 1, true, known))));
  }
  return known.get(key);
}

test('the rules allow the known numbers of nine-darters and checkouts', () => {
  expect([routes(501, 9), routes(501, 9, false)]).toEqual([3944, 574]);
  const scores = Array.from({ length: 169 }, (_, index) => index + 2);
  const within = (most) => scores.filter((score) => [1, 2, 3].slice(0, most).some((darts) => routes(score, darts) > 0));
  expect([1, 2, 3].map((most) => within(most).length)).toEqual([21, 102, 162]);
  expect(scores.filter((score) => expectedTurns(policyAt(0), freshStance(score)) > 1.5)).toEqual([
    159, 162, 163, 165, 166, 168, 169,
  ]);

  // Ignoring the order of the two set-up darts halves all routes but those that hit one bed twice.
  const twice = (score) =>
    sum(
      BEDS.filter((bed) => bed !== 'MISS').map((bed) =>
        routes(afterDart(afterDart(score, bed, 'double'), bed, 'double'), 1),
      ),
    );
  const distinct = scores.map((score) => routes(score, 1) + routes(score, 2) + (routes(score, 3) + twice(score)) / 2);
  expect([sum(distinct), sum(distinct.slice(0, 98))]).toEqual([42336, 38182]);
});

test("the coach's heat map agrees with the exact cost of an aim", () => {
  const { state } = begin(1, { start: 101 }).throw('T20', 'S1');
  const { shot, expectedTurns: best, heat } = coach(state, 0);
  expect(shot.bed).toBe('D20');
  const turns = turnsByBed(policyAt(15), { from: 101, score: 40, thrown: 2 });
  for (const [x, y] of [
    [1, 165],
    [-61, -99],
    [121, 41],
    [199, -199],
  ]) {
    const cell = (mm) => Math.floor(((mm + heat.extentMm) * heat.size) / (2 * heat.extentMm));
    const exact = expectation(bedChances([x, y], 15), turns) - best;
    expect(Math.abs(heat.values[cell(-y) * heat.size + cell(x)] - Math.max(0, exact))).toBeLessThan(0.01);
  }
});

test('win chances follow the darts in hand, resignations, the round limit and the bull', () => {
  const perfect = begin(3, { start: 101, throws: 'perfect' });
  expect(winChances(perfect.state)).toEqual([1, 0, 0]);
  expect(winChances(perfect.throw('miss', 'miss').state)).toEqual([0, 1, 0]);
  expect(winChances(perfect.resign(1).state)).toEqual([0, 0, 1]);
  const limited = begin(2, { rounds: 1 }, () => 0, [{ skill: 'league' }, { skill: 'casual' }]);
  expect(winChances(limited.state)[0]).toBeCloseTo(0.8, 6);
  expect(winChances(begin(2, { order: 'bull' }).state)[0]).toBeCloseTo(0.5, 6);
});

test('on a real board, scoring shows who is the better player', () => {
  const game = begin(2, { throws: 'board' }, () => 0, [{ start: 501 }, { start: 279 }]).enter(
    100,
    26,
    100,
    26,
    100,
    26,
  );
  expect(game.state.players.map(({ remaining }) => remaining)).toEqual([201, 201]);
  expect(winChances(game.state)[0]).toBeGreaterThan(0.75);
  expect(choicesAndLuck(game.state)).toEqual([]);
});

test.each(['simulated', 'steady'])('choices and luck add up in a %s match', (throws) => {
  const game = begin(2, { start: 101, legs: 2, in: 'double', throws }, seededRandom(7));
  game.throw(0).timeOut();
  while (!game.state.winners) {
    const { seat, from, points, thrown } = game.state.visit;
    const policy = policyFor({ sigma: throws === 'steady' ? 3 : 15, in: 'double', out: 'double', start: 101 });
    const [x, y] = bestTarget(policy, { from, score: from - points, thrown }).aim;
    game.take(game.judge(seat, { aim: { x, y } }).value);
  }
  const [careless, careful] = choicesAndLuck(game.state);
  for (const { expected, choices, luck, actual } of [careless, careful])
    expect(expected + choices + luck).toBeCloseTo(actual, 9);
  expect(careless.choices).toBeGreaterThan(0.1);
  expect(careful.choices).toBeCloseTo(0, 5);
  expect(careful.worst).toEqual([]);
});

test('the costliest aim is named, and a thrown-away dart is no bad luck', () => {
  const [{ worst, luck }] = choicesAndLuck(begin(1).throw('miss').state);
  expect(worst).toMatchObject([{ visit: 0, dart: 0, aim: centreOf('MISS'), best: { bed: 'T20' } }]);
  expect(luck).toBe(0);
});

test('a steady hand is judged by where it was held, at the skill that the coach used', () => {
  const game = begin(1, { start: 101, throws: 'steady' }, () => 0, [{ skill: 'beginner' }]);
  const { expectedTurns: foretold } = coach(game.state, 0);
  for (const released of ['T20', 'T7', '10', 'D5']) game.sway(aimLabel(coach(game.state, 0).shot.aim), released);
  const [split] = choicesAndLuck(game.state);
  expect(split).toMatchObject({ judgedBy: 'held', expected: foretold, choices: expect.closeTo(0, 5), worst: [] });
  expect(split.expected + split.luck).toBeCloseTo(split.actual, 5);
  expect(choicesAndLuck(begin(1, { throws: 'steady' }).throw(103).state)[0].judgedBy).toBe('released');
});

test.each([
  [['T20', '1'], 'Aim at double 20.'],
  [['T20', '9', 'miss', '20', '7'], 'Bust on purpose with inner 14, back to 32.'],
  [['T20', '20', 'miss'], 'Aim at treble 3, not the chart’s 5.'],
])('after %j from 101, a beginner is told "%s", and can type it at no cost', (thrown, advice) => {
  const game = begin(1, { start: 101 }, () => 0, [{ skill: 'beginner' }]).throw(...thrown);
  const { shot } = coach(game.state, 0);
  expect(shotInWords(shot)).toBe(advice);
  const cost = () => choicesAndLuck(game.state)[0].choices;
  const before = cost();
  game.throw(aimLabel(shot.aim));
  expect(cost()).toBeCloseTo(before, 5);
});

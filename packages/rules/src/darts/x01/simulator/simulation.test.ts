import { expect, test } from 'vitest';
import { check } from '../../../check.ts';
import { seededRandom } from '../../../random.ts';
import { bedAt } from '../../board/geometry.ts';
import { quickBedAt } from '../../board/quick-bed.ts';
import { land } from '../../board/scatter.ts';
import { shareInterval } from './interval.ts';
import { Simulation } from './simulation.ts';
import { simulationSchema } from './spec.ts';

const player = (sigma, strategy) => ({ name: strategy, sigma, strategy });

function play(players, legs, batch = legs, onDart = undefined) {
  const simulation = new Simulation({ players, legs, seed: 1 });
  while (!simulation.done) simulation.run(batch, onDart);
  return simulation.result();
}

// The exact values come from an independent calculation.
test.each([
  ['optimal', 10, 6.9064],
  ['classic', 10, 7.1898],
  ['optimal', 15, 9.699],
  ['classic', 15, 10.1415],
  ['optimal', 20, 12.7156],
  ['classic', 20, 13.5455],
  ['optimal', 30, 18.8253],
  ['classic', 30, 20.8793],
  ['optimal', 40, 25.7272],
  ['classic', 40, 29.1086],
])('%s play at %d mm takes %d turns, within four standard errors', (strategy, sigma, exact) => {
  const { meanTurns, legs } = play([player(sigma, strategy)], 8000);
  const batches = Array.from({ length: 30 }, (_, seed) => {
    const simulation = new Simulation({ players: [player(sigma, strategy)], legs: 10, seed: seed + 2 });
    simulation.run(10);
    return simulation.result().meanTurns;
  });
  const variance = (10 * batches.reduce((sum, turns) => sum + (turns - meanTurns) ** 2, 0)) / batches.length;
  expect(Math.abs(meanTurns - exact)).toBeLessThan(4 * Math.sqrt(variance / legs));
});

test('optimal play beats classic as often as it should', () => {
  const [{ interval }] = play([player(15, 'optimal'), player(15, 'classic')], 20_000).players;
  expect(interval[0]).toBeLessThan(0.5491);
  expect(interval[1]).toBeGreaterThan(0.5491);
});

test('batches make no difference', () => {
  const players = [player(15, 'optimal'), player(12, 'nine-dart'), player(20, 'classic')];
  expect(play(players, 100, 7)).toEqual(play(players, 100));
});

test('perfect aim gives 180, 180, 141, and lots pick who starts', () => {
  const left = [];
  play([player(0, 'nine-dart')], 1, 1, ({ remaining }) => left.push(remaining));
  expect([left[2], left[5], left[8]]).toEqual([321, 141, 0]);
  const { players, finishingDarts } = play([player(0, 'nine-dart'), player(0, 'optimal')], 400);
  for (const [seat, { wins }] of players.entries()) {
    expect(Math.abs(wins - 200)).toBeLessThan(40);
    expect(finishingDarts[seat]).toEqual([...Array(9).fill(0), wins]);
  }
});

test('a leg that nobody can finish goes to the bull', () => {
  expect(play([player(1e6, 'classic')], 2)).toMatchObject({ unfinished: 2, players: [{ wins: 2 }] });
});

test('the log has each nearest the bull, whose winner throws first', () => {
  const logOf = (sigma) => {
    const log = [];
    const note = (entry) => log.push(entry);
    new Simulation({ players: [player(sigma, 'classic'), player(sigma, 'nine-dart')], legs: 1, seed: 1 }).run(
      1,
      note,
      note,
    );
    return log;
  };
  const [{ rounds, winner, by }, firstDart] = logOf(15);
  const [nearest] = rounds[0].toSorted((one, other) => one.distance - other.distance);
  expect([by, winner, firstDart.seat]).toEqual(['bull', nearest.seat, nearest.seat]);
  expect(logOf(0)[0]).toMatchObject({ by: 'lots', isDecider: false });
  expect(logOf(1e6).at(-1)).toMatchObject({ by: 'bull', isDecider: true });
});

test('twin names are refused', () => {
  const players = ['Ann', 'Bo', ' ann '].map((name) => ({ ...player(15, 'classic'), name }));
  expect(check(simulationSchema, { players, legs: 1, seed: 1 }, 'run').error.message).toContain(
    'already a player called ann.',
  );
});

test('the quick board is the same board', () => {
  const random = seededRandom(1);
  const spots = Array.from({ length: 200_000 }, (_, index) => land([0, 0], index % 10 ? 110 : 10, random));
  expect(spots.filter((spot) => quickBedAt(spot) !== bedAt(spot))).toEqual([]);
});

test("the interval is Wilson's", () => {
  expect(shareInterval(8, 10).map((bound) => bound.toFixed(3))).toEqual(['0.490', '0.943']);
  expect(shareInterval(0, 0)).toEqual([0, 1]);
});

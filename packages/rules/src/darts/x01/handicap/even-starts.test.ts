import { expect, test } from 'vitest';
import { check } from '../../../check.ts';
import { seededRandom } from '../../../random.ts';
import { quickBedAt } from '../../board/quick-bed.ts';
import { land } from '../../board/scatter.ts';
import { optionsSchema } from '../schemas.ts';
import { afterDart, BUST } from '../scoring.ts';
import { Simulation } from '../simulator/simulation.ts';
import { aimerFor } from '../strategy.ts';
import { evenStarts } from './even-starts.ts';
import { firstTo } from './first-to.ts';
import { playOf, sigmaOfAverage } from './strength.ts';

const [LEAGUE, PUB, CASUAL] = [{ sigma: 10 }, { sigma: 15 }, { sigma: 20 }];
const optionsWith = (options) => check(optionsSchema, options, 'options').value;

/** Each side's share of some matches, played dart by dart. */
function playedShares(options, strengths, starts, matches) {
  const random = seededRandom(1);
  const sides = strengths.map((side, index) => {
    const start = starts[index];
    const players = side.map(playOf).map(({ sigma, strategy }) => ({
      sigma,
      aimer: aimerFor(strategy, { ...options, sigma, start: options.in === 'double' ? start : 1001 }),
    }));
    return { start, players, visits: 0, left: 0, matches: 0 };
  });
  function finishes(side) {
    const { sigma, aimer } = side.players[side.visits++ % side.players.length];
    const from = side.left;
    for (let thrown = 0; thrown < 3 && side.left > 0; thrown++) {
      const hit = quickBedAt(land(aimer({ from, score: side.left, thrown }).aim, sigma, random));
      side.left = afterDart(side.left, hit, options.out, options.in === 'straight' || side.left < side.start);
    }
    if (side.left === BUST) side.left = from;
    return side.left === 0;
  }
  function nearestTheBull() {
    const distances = sides.map(({ players }) => Math.hypot(...land([0, 0], players[0].sigma, random)));
    return distances.indexOf(Math.min(...distances));
  }
  function leg(first) {
    for (const side of sides) side.left = side.start;
    for (let turn = 0; turn < (options.rounds ?? Infinity) * sides.length; turn++) {
      if (finishes(sides[(first + turn) % sides.length])) return (first + turn) % sides.length;
    }
    return nearestTheBull();
  }
  function firstToWin(target, play, first) {
    const wins = sides.map(() => 0);
    for (let starter = first; !wins.includes(target); starter++) wins[play(starter)]++;
    return wins.indexOf(target);
  }
  for (let match = 0; match < matches; match++) {
    for (const side of sides) side.visits = 0;
    const set = (first) => firstToWin(options.legs, leg, first);
    sides[firstToWin(options.sets, set, options.order === 'bull' ? nearestTheBull() : 0)].matches++;
  }
  return sides.map((side) => side.matches / matches);
}

test.each([
  ['one leg after the bull', {}, [[CASUAL], [LEAGUE]]],
  ['equals in seat order', { order: 'seats', start: 301 }, [[LEAGUE], [LEAGUE], [LEAGUE]]],
  ['legs and sets', { legs: 2, sets: 2, start: 301 }, [[LEAGUE], [PUB]]],
  ['bots with the classic strategy', {}, [[PUB], [{ bot: 'avg40' }], [{ bot: 'avg60' }], [{ average: 46.9 }]]],
  [
    'mixed pairs',
    { legs: 2, order: 'seats' },
    [
      [LEAGUE, CASUAL],
      [PUB, CASUAL],
    ],
  ],
  ['double in and a round limit', { in: 'double', out: 'master', start: 301, rounds: 12 }, [[LEAGUE], [PUB]]],
])('simulated play is even with %s', (_, given, sides) => {
  const options = optionsWith(given);
  const { starts, chances, isEven } = evenStarts(options, sides);
  expect([isEven, Math.max(...starts)]).toEqual([true, options.start]);
  for (const [side, share] of playedShares(options, sides, starts, 6000).entries()) {
    expect(Math.abs(share - 1 / sides.length)).toBeLessThan(0.03);
    // Three standard errors.
    expect(Math.abs(share - chances[side])).toBeLessThan(0.02);
  }
});

test('equals share a start, and a lone side keeps the game’s', () => {
  const { starts } = evenStarts(optionsWith({}), [[PUB], [LEAGUE], [PUB], [LEAGUE]]);
  expect(starts).toEqual([starts[0], 501, starts[0], 501]);
  expect(evenStarts(optionsWith({}), [[PUB]])).toEqual({ starts: [501], chances: [expect.closeTo(1)], isEven: true });
});

test('the strongest starts higher only when the weakest can start no lower', () => {
  const [options, sides] = [optionsWith({ start: 101 }), [[LEAGUE], [CASUAL]]];
  const { starts, isEven } = evenStarts(options, sides);
  expect([isEven, starts[1]]).toEqual([true, 101]);
  expect(Math.abs(playedShares(options, sides, starts, 6000)[0] - 0.5)).toBeLessThan(0.03);
});

test('the longest match between eight can be made even', () => {
  const sides = [LEAGUE, CASUAL, PUB, { bot: 'avg40' }, LEAGUE, PUB, { bot: 'avg60' }, CASUAL].map((player) => [
    player,
  ]);
  expect(evenStarts(optionsWith({ legs: 11, sets: 7 }), sides).isEven).toBe(true);
});

test('says when the range is too narrow, with the best that it allows', () => {
  const { starts, chances, isEven } = evenStarts(optionsWith({}), [[LEAGUE], [{ average: 15 }]]);
  expect([isEven, starts[0]]).toEqual([false, 1001]);
  expect(starts[1]).toBeLessThan(110);
  expect(chances[0]).toBeGreaterThan(0.53);
});

test.each([
  [[], 'at least one side'],
  [[[PUB], []], 'a player in each'],
  [[[{ sigma: Number.NaN }]], "can't be NaN"],
  [[[{ bot: 'avg1' }]], 'no bot level called avg1'],
])('refuses %j', (sides, cause) => {
  expect(() => evenStarts(optionsWith({}), sides)).toThrow(cause);
});

test('a race with too many scorelines to walk agrees with one that was walked', () => {
  const sameForAll = (chances) => chances.map(() => chances);
  const [walked] = firstTo(6, sameForAll([0.4, 0.3, 0.2, 0.1]));
  const [integrated] = firstTo(6, sameForAll([0.4, 0.3, 0.2, 0.1, 0]));
  expect(integrated).toEqual([...walked.map((chance) => expect.closeTo(chance, 5)), 0]);
});

test.each([10, 15, 20])('an average against an equal gives back a scatter of %d mm', (sigma) => {
  const players = ['Ann', 'Bo'].map((name) => ({ name, sigma, strategy: 'optimal' }));
  const simulation = new Simulation({ players, legs: 3000, seed: 2 });
  simulation.run(3000);
  expect(Math.abs(sigmaOfAverage(simulation.result().players[0].average) - sigma)).toBeLessThan(0.3);
});

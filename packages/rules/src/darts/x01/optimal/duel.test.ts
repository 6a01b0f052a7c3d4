import { expect, test } from 'vitest';
import { seededRandom } from '../../../random.ts';
import { begin } from '../../../testing/oche.ts';
import { aimLabel } from '../../board/target.ts';
import { BOT_LEVELS } from '../bot-levels.ts';
import { Simulation } from '../simulator/simulation.ts';
import { darts } from '../x01.ts';
import { choicesAndLuck } from './choices-and-luck.ts';
import { coach } from './coach.ts';
import { headToHead } from './head-to-head.ts';
import { duelOf } from './runners.ts';
import { stanceOf } from './seats.ts';
import { duelShot, shotInWords } from './shot.ts';
import { winChances } from './win-chances.ts';

const LEAGUE = { skill: 'league' };

/** A game at its first dart, with these scores left. */
function standingOn(scores, seatOptions = scores.map(() => LEAGUE), options = {}) {
  const { state } = begin(scores.length, options, () => 0, seatOptions);
  const players = state.players.map((player, seat) => ({ ...player, remaining: scores[seat] }));
  return { ...state, players, visit: { ...state.visit, from: scores[0] } };
}

// From an independent calculation: value iteration over both scores. The targets are those within 0.001 of the best.
test.each([
  [10, 88, 40, 0.4387, 'T20'],
  [10, 124, 40, 0.2783, 'T20'],
  [10, 119, 40, 0.3092, 'T19'],
  [10, 90, 40, 0.4188, 'T20'],
  [10, 85, 40, 0.4444, 'T15'],
  [10, 83, 40, 0.4452, 'T17'],
  [10, 81, 40, 0.4467, 'T19'],
  [10, 121, 40, 0.2832, 'T20'],
  [10, 123, 40, 0.2797, 'T19'],
  [10, 67, 32, 0.5145, 'T9'],
  [10, 76, 40, 0.509, 'T16'],
  [20, 25, 32, 0.4818, 'S17'],
  [20, 25, 130, 0.7026, 'S17 S9'],
  [20, 71, 32, 0.4327, 'T13 T11'],
  [20, 71, 130, 0.6885, 'S19'],
  [20, 67, 32, 0.4454, 'T11 T9'],
  [20, 67, 130, 0.6966, 'S19 S16'],
  [20, 31, 50, 0.5514, 'S7'],
  [20, 31, 130, 0.7067, 'S15'],
])('at %d mm, on %d against %d, the chance is %d by way of %s', (sigma, score, against, chance, targets) => {
  const { shot, winChance } = headToHead({ sigma, score }, { sigma, score: against }, 'double');
  expect(targets.split(' ')).toContain(shot.bed);
  expect(Math.abs(winChance - chance)).toBeLessThan(0.003);
  const seat = { skill: sigma === 10 ? 'league' : 'casual' };
  expect(coach(standingOn([score, against], [seat, seat]), 0).shot).toEqual(shot);
});

test('the coach says so when an opponent changes its advice, and its heat map follows', () => {
  const pressed = coach(standingOn([88, 301, 40]), 0);
  expect(shotInWords(pressed.shot)).toBe('Opponent on 40: aim at treble 20, not treble 16.');
  const { size, extentMm, values } = pressed.heat;
  const cell = (mm) => Math.floor(((mm + extentMm) * size) / (2 * extentMm));
  const costAt = ({ aim: [x, y] }) => values[cell(-y) * size + cell(x)];
  expect(costAt(pressed.shot)).toBeLessThan(costAt(pressed.shot.duel.insteadOf) - 0.02);
  for (const scores of [[88], [88, 501]]) {
    expect(coach(standingOn(scores), 0).shot).toEqual({ ...pressed.shot.duel.insteadOf, bustsTo: null, chart: null });
  }
});

test('a teammate is no opponent, and the last round is a deadline', () => {
  const teams = [0, 1, 0].map((team) => ({ ...LEAGUE, team }));
  expect(coach(standingOn([88, 501, 88], teams), 0).shot.bed).toBe('T16');
  expect(coach(standingOn([88, 40, 88], teams), 0).shot.duel.against).toBe(40);
  expect(coach(standingOn([88, 501], undefined, { rounds: 1 }), 0).shot.bed).toBe('T20');
});

test('a top bot plays to the opponent, and a weak one does not', () => {
  const aimOf = (level, against) => {
    const { x, y } = darts.bot.choose(standingOn([88, against]), 0, level).aim;
    return aimLabel([x, y]);
  };
  expect([aimOf('avg80', 40), aimOf('avg80', 501)]).toEqual(['T20', 'T16']);
  expect(aimOf('avg30', 40)).toBe(aimOf('avg30', 501));
});

test('a simulated duellist changes its aim only with someone to beat', () => {
  const aimsOf = (...strategies) => {
    const players = strategies.map((strategy, seat) => ({ name: `${seat}`, sigma: 10, strategy }));
    const aims = [];
    new Simulation({ players, legs: 40, seed: 1 }).run(40, ({ target }) => aims.push(target));
    return aims;
  };
  expect(aimsOf('duel')).toEqual(aimsOf('optimal'));
  expect(aimsOf('duel', 'classic')).not.toEqual(aimsOf('optimal', 'classic'));
  expect(aimsOf('duel', 'classic', 'duel')).not.toEqual(aimsOf('optimal', 'classic', 'optimal'));
});

test.each([
  ['straight', 'double'],
  ['double', 'master'],
])('under %s in and %s out, nobody is blamed for following the coach, through teams and a resignation', (rule, out) => {
  const seats = [{ team: 0 }, { start: 121 }, { team: 0 }, {}].map((seat) => ({ ...LEAGUE, ...seat }));
  const game = begin(4, { start: 101, legs: 3, rounds: 6, in: rule, out }, seededRandom(3), seats);
  let changed = 0;
  for (let dart = 0; !game.state.winners; dart++) {
    if (dart === 20) game.resign(3);
    const { seat } = game.state.visit ?? {};
    if (seat === undefined) {
      game.throw('bull');
      continue;
    }
    const { duel } = duelOf(game.state, seat);
    const stance = stanceOf(game.state, seat);
    const gain = duel.winChance(stance) - winChances(game.state)[seat];
    expect(gain).toBeGreaterThan(-1e-5);
    const shot = duelShot(duel, 0, stance);
    changed += Number(!!shot.duel);
    game.throw(aimLabel(shot.aim));
  }
  expect(changed).toBeGreaterThan(0);
  for (const { expected, choices, luck, actual, worst } of choicesAndLuck(game.state)) {
    expect([choices, worst]).toEqual([expect.closeTo(0, 5), []]);
    expect(expected + choices + luck).toBeCloseTo(actual, 9);
  }
});

test('teammates share a win chance, which follows who throws next', () => {
  const chances = (first, second) =>
    winChances(standingOn([40, 40, 40], [{ skill: first, team: 0 }, LEAGUE, { skill: second, team: 0 }]));
  const [ahead, rival, mate] = chances('league', 'casual');
  expect([mate, rival]).toEqual([ahead, expect.closeTo(1 - ahead, 5)]);
  expect(chances('casual', 'league')[0]).toBeLessThan(ahead - 0.1);
  expect(chances('league', 'league')[0]).toBeCloseTo(winChances(standingOn([40, 40]))[0], 9);
});

test('a bot that plays the classic strategy is rated by it', () => {
  const { sigma } = BOT_LEVELS.find(({ id }) => id === 'avg40');
  const state = standingOn([501, 501]);
  const against = (scatter) =>
    winChances({ ...state, players: state.players.with(1, { ...state.players[1], sigma: scatter }) })[1];
  expect(against(sigma)).toBeLessThan(0.9 * against(20));
});

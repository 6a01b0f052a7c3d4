import { expect, test } from 'vitest';
import { seededRandom } from '../../random.ts';
import { begin } from '../../testing/oche.ts';
import { SKILLS } from '../throwing/skill.ts';
import { BOT_LEVELS, DEFAULT_BOT_LEVEL } from './bot-levels.ts';
import { IN_RULES, OUT_RULES } from './schemas.ts';
import { Simulation } from './simulator/simulation.ts';
import { statsOf } from './stats.ts';
import { classicTarget } from './strategy.ts';
import { darts } from './x01.ts';

test.each([
  ['double', 'T20 T20 T19 S10 S1 BULL S9 S1 D20 S1 S1 D1'],
  ['master', 'T20 T20 T19 T20 T17 BULL S9 S1 D20 T13 T1 D1'],
  ['straight', 'T20 T20 T19 S20 S20 S20 S20 S20 S20 S20 S3 S2'],
])('the classic strategy changes target at its thresholds under %s out', (out, targets) => {
  const scores = [501, 62, 61, 60, 51, 50, 49, 41, 40, 39, 3, 2];
  expect(scores.map((score) => classicTarget(score, out)).join(' ')).toBe(targets);
});

function dartsToFinish(level, options) {
  const random = seededRandom(501);
  const game = begin(1, options, random);
  game.context.automated = [true];
  for (let dart = 0; dart < 300 && !game.state.winners; dart++)
    game.enter(darts.bot.choose(game.state, 0, level, random));
  expect(game.state.winners).toEqual([0]);
  return statsOf(game.state, 0).darts;
}

test.each(IN_RULES)('with perfect throws and %s in, an optimal bot finishes 501 in nine darts', (rule) => {
  expect(dartsToFinish('avg100', { throws: 'perfect', in: rule })).toBe(9);
});

test.each(OUT_RULES)('both strategies double in and finish under %s out, in every way of throwing', (out) => {
  for (const throws of ['simulated', 'perfect', 'steady', 'board']) {
    for (const level of [DEFAULT_BOT_LEVEL, 'avg100']) dartsToFinish(level, { start: 101, in: 'double', out, throws });
  }
});

test.each(BOT_LEVELS)('$label averages its name, to within a point', ({ id, label, sigma, strategy }) => {
  const simulation = new Simulation({ players: [{ name: id, sigma, strategy }], legs: 6000, seed: 1 });
  simulation.run(6000);
  expect(label).toBe(id.replace('avg', 'Average '));
  expect(Math.abs(simulation.result().players[0].average - Number(id.slice(3)))).toBeLessThan(1);
});

test('a scatter tells a bot from a person', () => {
  const skills = Object.values(SKILLS).map(({ sigma }) => sigma);
  expect(BOT_LEVELS.filter(({ sigma }) => skills.includes(sigma))).toEqual([]);
});

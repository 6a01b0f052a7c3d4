import { describe, expect, test } from 'vitest';
import { check } from '../../check.ts';
import { seededRandom } from '../../random.ts';
import { SKILLS } from '../throwing/skill.ts';
import { BOT_LEVELS } from './bot-levels.ts';
import { cricketCoach, reasonInWords } from './coach.ts';
import { cricket } from './cricket.ts';
import { CRICKET_SCORINGS } from './marks.ts';
import { positionFor } from './seats.ts';
import { marksPerRound, simulateLegs } from './strategy/simulate.ts';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di'];

/** A game on a real board, after some darts. */
function gameAfter(hits, options = {}, seats = [{}, {}]) {
  const random = seededRandom(1);
  const context = { random, automated: seats.map(({ bot }) => Boolean(bot)) };
  const settings = check(cricket.optionsSchema, { order: 'seats', throws: 'board', ...options }, 'options').value;
  const entrants = seats.map(({ bot = null, ...seat }) => ({ bot, options: { skill: 'pub', team: null, ...seat } }));
  const game = { state: cricket.setup(settings, entrants), random };
  const take = ({ value }) => {
    game.state = value.reduce((state, event) => cricket.evolve(state, event), game.state);
  };
  game.move = (move) => take(cricket.decide(game.state, game.state.visit.seat, move, context));
  game.resign = (seat) => take(cricket.resign(game.state, seat, context));
  take(cricket.open(game.state, context));
  for (const hit of hits.split(' ').filter(Boolean)) game.move({ type: 'dart', hit });
  return game;
}

describe('the bots', () => {
  test.each(BOT_LEVELS)('$id makes $label, to within 0.1', (level) => {
    expect(level.label).toBe(`${(level.id.slice(3) / 10).toFixed(1)} marks a round`);
    const made = marksPerRound(simulateLegs([level, level], 'standard', 150, 1));
    expect(Math.abs(made - Number.parseFloat(level.label))).toBeLessThan(0.1);
  });

  test('have scatters that no skill level shares', () => {
    const skills = Object.values(SKILLS).map(({ sigma }) => sigma);
    expect(BOT_LEVELS.filter(({ sigma }) => skills.includes(sigma))).toEqual([]);
  });

  test.each(CRICKET_SCORINGS)('finish a game with %s scoring, alone and in teams', (scoring) => {
    const levels = ['mpr45', 'mpr10', 'mpr25', 'mpr30'];
    for (const throws of ['simulated', 'perfect']) {
      for (const teams of [[], [0, 1, 0, 1]]) {
        const seats = levels.map((bot, seat) => ({ bot, team: teams[seat] ?? null }));
        const game = gameAfter('', { scoring, throws }, seats);
        for (let dart = 0; dart < 600 && game.state.visit; dart++) {
          const { seat } = game.state.visit;
          game.move(cricket.bot.choose(game.state, seat, levels[seat], game.random));
        }
        expect(game.state.winners).toHaveLength(teams.length > 0 ? 2 : 1);
      }
    }
  });

  test('face the skill of whoever throws next for a team', () => {
    const seats = [{}, { team: 0, skill: 'pro' }, { team: 0, skill: 'beginner' }];
    const sigmasAfter = (hits) => positionFor(gameAfter(hits, {}, seats).state, 0).sides.map(({ sigma }) => sigma);
    expect(sigmasAfter('')).toEqual([15, 7]);
    expect(sigmasAfter('1 1 1 1 1 1')).toEqual([15, 30]);
  });
});

describe('the coach', () => {
  const ALL_BUT_15 = 'T20 T19 T18 1 1 1 T17 T16 D15 1 1 1 bull 25';

  test.each([
    ['', {}, 'T20', 'Close the 20s'],
    ['T20 1 1 T19 T19 T19', {}, 'T20', 'Score on the 20s: you are 114 behind'],
    ['T20 T20 T20 T19 19 1 D19', {}, 'S19', 'Close the 19s: Bo can score on them'],
    ['T20 T20 T20 T19 19 1 D19', { rounds: 2 }, 'T20', 'Score on the 20s: you are 101 ahead'],
    ['T20 T19 T18 bull bull 1 T17 T16 T15 1 1 1', { scoring: 'none' }, 'BULL', 'Close the bull'],
    [ALL_BUT_15, {}, 'S15', 'Hit it to win the leg'],
  ])('after "%s" with %j says %s: %s', (hits, options, bed, words) => {
    const { target, reason } = cricketCoach(gameAfter(hits, options).state, 0);
    expect([target.bed, reasonInWords(reason, (seat) => NAMES[seat])]).toEqual([bed, words]);
  });

  test('shows its own aim as costing nothing, and a wasted dart as a third of a turn', () => {
    const { target, heat } = cricketCoach(gameAfter('T20 1 1 T19 T19 T19').state, 0);
    const cell = (mm) => Math.floor(((mm + heat.extentMm) / (2 * heat.extentMm)) * heat.size);
    const costAt = ([x, y]) => heat.values[cell(-y) * heat.size + cell(x)];
    expect(costAt(target.aim)).toBeLessThan(0.01);
    expect(costAt([-190, 190])).toBeCloseTo(1 / 3);
  });

  test('has nothing to say to someone who has left, or once the game is over', () => {
    const game = gameAfter('', {}, [{}, {}, {}]);
    game.resign(1);
    expect([0, 1, 2, 3].map((seat) => cricketCoach(game.state, seat) !== null)).toEqual([true, false, true, false]);
    expect(cricketCoach(gameAfter(`${ALL_BUT_15} 15`).state, 0)).toBeNull();
  });
});

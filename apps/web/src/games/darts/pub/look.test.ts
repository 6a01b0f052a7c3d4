import { seededRandom } from '@taproom/rules';
import { seatOnTurn } from '@taproom/rules/darts';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { look as clock } from '../clock/clock.tsx';
import { look as cricket } from '../cricket/cricket.tsx';
import { look as killer } from '../killer/killer.tsx';
import { look as shanghai } from '../shanghai/shanghai.tsx';
import { pubLook } from './look.tsx';

const PLAYERS = [{ name: 'Ann' }, { name: 'Bo' }];
const dice = { random: seededRandom(1), automated: [] };

/** What the caller and a screen reader say after these darts. A number stands for that seat's double in Killer. */
function heardAfter(own, settings, hits) {
  const { rules, callAfterVisit, announcement } = pubLook(own);
  const options = v.parse(rules.optionsSchema, { throws: 'board', order: 'seats', ...settings });
  const unbegun = rules.setup(
    options,
    PLAYERS.map(() => ({ bot: null, options: { skill: 'pub' } })),
  );
  let state = rules.open(unbegun, dice).value.reduce(rules.evolve, unbegun);
  for (const dart of hits) {
    const hit = typeof dart === 'number' ? `D${state.players[dart].number}` : dart;
    state = rules.decide(state, seatOnTurn(state), { type: 'dart', hit }, dice).value.reduce(rules.evolve, state);
  }
  return [callAfterVisit(state, PLAYERS), announcement(state, PLAYERS).replace(/[\u2068\u2069]/g, '')];
}

test.each([
  [cricket, {}, ['T20', '20', 'bull'], '6 marks, for 20! 20s closed.', 'Ann hit bull. Ann made 6 marks for 20 points.'],
  [cricket, {}, ['1', '2', 'miss'], 'No marks.', 'Ann missed. Ann made no marks.'],
  [clock, {}, ['1', '5', 'D2'], 'On to 3. Bo, you need 1.', 'Ann hit double 2. Ann moved on to 3.'],
  [shanghai, {}, ['T1', 'D1', '1'], 'Game shot, and the match, Ann!', 'Ann hit 1. Ann hit a Shanghai on 1. Ann wins.'],
  [
    shanghai,
    { rounds: 1 },
    ['1', '2', '3', 'D1', '2', '3'],
    'Ahead at the end, and the match, Bo!',
    'Bo hit 3. Bo scored 2 on 1. Bo wins.',
  ],
  [killer, {}, [0, 1, 'miss'], 'Ann is a killer. Bo loses a life.', 'Ann missed. Ann became a killer and took 1 life.'],
])('visit %# is called and announced', (look, settings, hits, ...heard) => {
  expect(heardAfter(look, settings, hits)).toEqual(heard);
});

import { seededRandom } from '@taproom/rules';
import { darts, seatOnTurn } from '@taproom/rules/darts';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { callAfterVisit } from './calls.ts';

const PLAYERS = [{ name: 'Ann' }, { name: 'Bob' }];
const dice = { random: seededRandom(1), automated: [false, false] };
const visit = (total) => ({ type: 'visit', total });
const finish = { type: 'visit', total: 101, darts: 3 };

/** The call after these moves on a real board. */
function callAfter(settings, ...moves) {
  const options = v.parse(darts.optionsSchema, { throws: 'board', order: 'seats', ...settings });
  const entrants = PLAYERS.map(() => ({ bot: null, options: v.parse(darts.seatOptionsSchema, {}) }));
  let state = darts.setup(options, entrants);
  const apply = ({ value }) => {
    for (const event of value) state = darts.evolve(state, event);
  };
  apply(darts.open(state, dice));
  for (const move of moves) apply(darts.decide(state, seatOnTurn(state) ?? 0, move, dice));
  return callAfterVisit(state, PLAYERS);
}

test.each([
  ['45.', {}, [visit(45)]],
  ['One hundred and 80!', {}, [visit(180)]],
  ['No score.', {}, [visit(0)]],
  ['Bust. Bob, you require One hundred and 1.', { start: 101 }, [{ type: 'bust' }]],
  ['Game shot, and the leg, Ann!', { start: 101, legs: 2 }, [finish]],
  ['Game shot, and the set, Ann!', { start: 101, sets: 2 }, [finish]],
  ['Game shot, and the match, Ann!', { start: 101 }, [finish]],
  [
    'Nearest the bull, and the leg, Bob!',
    { rounds: 1, legs: 2 },
    [visit(60), visit(26), { type: 'nearest', winner: 1 }],
  ],
  [
    'Drawn by lots, and the match, Bob!',
    { rounds: 1, throws: 'perfect' },
    Array(6).fill({ type: 'throw', target: '1' }),
  ],
  ['No score.', { in: 'double' }, Array(3).fill({ type: 'dart', hit: 'T20' })],
])('calls "%s"', (call, settings, moves) => {
  expect(callAfter(settings, ...moves)).toBe(call);
});

import { seededRandom } from '@taproom/rules';
import { checkoutFor, darts, wonLeg } from '@taproom/rules/darts';
import { expect, test } from 'vitest';
import { shownVisit, stuckDarts } from '../match/shown-darts.ts';
import { announcement, callFor } from './commentary.ts';

const players = ['Ann', 'Bo'].map((name) => ({ name, kind: 'person', presence: null }));

const heard = (...game) => announcement(...game).replace(/[\u2068\u2069]/g, '');

const OPTIONS = { order: 'seats', throws: 'perfect', in: 'straight', out: 'double', legs: 1, sets: 1, rounds: null };

function onBoard(options, ...events) {
  const entrants = players.map(() => ({ bot: null, options: { skill: 'pub', start: null } }));
  const state = darts.setup({ ...OPTIONS, start: 101, throws: 'board', ...options }, entrants);
  return [{ type: 'leg', seat: 0, by: 'seats' }, ...events].reduce(darts.evolve, state);
}

const total = (seat, points) => ({ type: 'visit', seat, total: points, darts: 3, atFinish: null });

const keyed = (hit) => ({ type: 'dart', seat: 0, hit });

function after(start, ...targets) {
  const context = { random: seededRandom(1), automated: [false, false] };
  const entrants = players.map(() => ({ bot: null, options: { skill: 'pub', start: null } }));
  let state = darts.setup({ ...OPTIONS, start }, entrants);
  state = darts.open(state, context).value.reduce(darts.evolve, state);
  for (const target of targets) {
    const { value } = darts.decide(state, darts.standing(state).turn, { type: 'throw', target }, context);
    state = value.reduce(darts.evolve, state);
  }
  return state;
}

test.each([
  [[], 'Ann throws first.'],
  [['T20'], 'Ann hit treble 20, for 60. Dart 1, 41 left.'],
  [['20', '1', 'miss'], 'Ann missed. 21 scored. 80 left.'],
  [['T20', 'T20'], 'Ann hit treble 20, for 60. Bust. 101 left.'],
  [['T17', 'bull'], 'Ann hit bull, for 50. Ann wins.'],
])('announces %j', (targets, sentence) => {
  expect(heard(after(101, ...targets), players)).toBe(sentence);
});

test('announces the aim of a dart that strays', () => {
  const state = darts.evolve(after(501), { type: 'dart', seat: 0, aim: [0, 103], at: [-30, 125], hit: 'S5' });
  expect(heard(state, players)).toBe('Ann aimed at treble 20 and hit 5, for 5. Dart 1, 496 left.');
});

test('announces where a steady hand was held, not where it swayed to', () => {
  const state = darts.evolve(after(501), {
    type: 'dart',
    seat: 0,
    held: [0, 103],
    aim: [35, 125],
    at: [35, 125],
    hit: 'S1',
  });
  expect(heard(state, players)).toBe('Ann aimed at treble 20 and hit 1, for 1. Dart 1, 500 left.');
});

test('a visit stays in the board until the next dart is thrown', () => {
  const keys = (...targets) => stuckDarts(after(501, ...targets)).map(({ seat, key }) => `${seat} ${key}`);
  expect(keys('20', '20', '20')).toEqual(['0 dart-0', '0 dart-1', '0 dart-2']);
  expect(keys('20', '20', '20', '19')).toEqual(['1 dart-3']);
});

test('calls a 180, a ton and a bust, but not a visit of no score', () => {
  const call = (...played) => callFor(shownVisit(after(...played)))?.kind;
  expect(call(501, 'T20', 'T20', 'T20')).toBe('maximum');
  expect(call(501, 'T20', '20', '20')).toBe('ton');
  expect(call(101, 'T20', 'T20')).toBe('bust');
  expect(call(501, 'miss', 'miss', 'miss')).toBeUndefined();
});

test('the checkout is for the darts in hand', () => {
  const state = after(141, '20');
  expect(checkoutFor(state, 0)).toBeNull();
  expect(checkoutFor(state, 1)).toEqual(['T20', 'T19', 'D12']);
});

test.each([
  [{}, [total(0, 0)], 'Ann scored 0. 101 left.'],
  [{}, [{ type: 'bust', seat: 0, darts: 2, atFinish: 0 }], 'Ann bust. 101 left.'],
  [{}, [total(0, 45), { type: 'undo', seat: 1, from: 1 }], 'Bo undid Ann’s 45.'],
  [{ legs: 2 }, [total(0, 101)], 'Ann checked out 101. Leg to Ann.'],
  [{ sets: 2 }, [total(0, 101)], 'Ann checked out 101. Set to Ann.'],
  [
    { legs: 2, rounds: 1 },
    [total(0, 5), total(1, 5), { type: 'award', seat: 1, by: 'call' }],
    'Nearest the bull. Leg to Bo.',
  ],
  [
    { rounds: 1 },
    [total(0, 5), total(1, 5), { type: 'award', seat: 1, by: 'lots' }],
    'Bo scored 5. 96 left. Drawn by lots. Bo wins.',
  ],
  [{ rounds: 1 }, [total(0, 5), total(1, 5)], 'Bo scored 5. 96 left. Out of rounds. Nearest the bull takes the leg.'],
  [{ in: 'double' }, [keyed('T20')], 'Ann hit treble 20, which does not count before a double. Dart 1, 101 left.'],
  [{ in: 'double' }, [keyed('T20'), keyed('D10')], 'Ann hit double 10, for 20. Dart 2, 81 left.'],
])('announces a real board with %j after %j', (options, events, sentence) => {
  expect(heard(onBoard(options, ...events), players)).toBe(sentence);
});

test('a won leg stays up until the next has had a dart', () => {
  expect(wonLeg(onBoard({ legs: 2 }, total(0, 101)))).toMatchObject({ seat: 0, prize: 'Leg' });
  expect(wonLeg(onBoard({ legs: 2 }, total(0, 101), total(1, 26)))).toBeNull();
});

test('the checkout obeys the in and out rules', () => {
  expect(checkoutFor(onBoard({ in: 'double' }), 0)).toBeNull();
  expect(checkoutFor(onBoard({ out: 'straight' }, total(0, 84)), 0)).toEqual(['S17']);
});

test('a right-to-left name cannot reorder a sentence', () => {
  const named = [{ name: 'שרה' }, { name: 'ليلى' }];
  expect(announcement(onBoard({}, total(0, 45)), named)).toBe('\u2068שרה\u2069 scored 45. 56 left.');
  const undone = onBoard({}, total(0, 45), { type: 'undo', seat: 1, from: 1 });
  expect(announcement(undone, named)).toBe('\u2068ليلى\u2069 undid \u2068שרה\u2069’s 45.');
});

import { expect, test } from 'vitest';
import { setUp, stateAfter } from '../record.ts';
import { releasedRecord } from '../testing/released.ts';
import { readGcg } from './gcg/read.ts';
import { words } from './words.ts';

const HEAD = '#player1 a Ann\n#player2 b Bo\n#player3 c Cy\n';
const resultOf = (gcg) => words.result(stateAfter(words, readGcg(HEAD + gcg).value.record));
const valuesOf = ({ feats }) => Object.fromEntries(feats.map(({ id, value }) => [id, value]));
const released = releasedRecord('words-challenge-v1.json', words);

test('a withdrawn bingo is a turn without points, and a seat with no turn has no feats', () => {
  const { seats } = resultOf(`>a: AEINRST 8H RETSAIN +66 66
>a: AEINRST -- -66 0
>b: AEINRS? 8H RETAINs +66 66
>a: AEINRST H7 A.T +3 3
#note c resigned.
#note a resigned.`);
  expect(seats.map(valuesOf)).toEqual([
    { 'best-game': 3, 'best-word': 3, 'points-a-turn': 1.5 },
    { 'best-game': 64, 'best-word': 64, 'points-a-turn': 64, bingos: 1 },
    {},
  ]);
  expect(seats[1].feats.find(({ id }) => id === 'best-word').detail).toBe('RETAINS');
});

test('a tie shares a place, and someone who resigns in the lead is last', () => {
  const state = setUp(words, {}, Array(4).fill({ bot: null, options: {} }));
  const players = state.players.map((player, seat) => ({ ...player, score: [90, 40, 40, -3][seat] }));
  const events = [
    { type: 'resign', seat: 0 },
    { type: 'end', racks: [] },
  ];
  const { seats, winners } = words.result(events.reduce(words.evolve, { ...state, players }));
  expect([seats.map(({ place }) => place), winners]).toEqual([
    [4, 1, 1, 3],
    [1, 2],
  ]);
});

test('the released game has its result', () => {
  const { seats, winners } = words.result(stateAfter(words, released));
  expect([seats.map(({ place, score }) => [place, score]), winners]).toEqual([
    [
      [1, 489],
      [2, 350],
    ],
    [0],
  ]);
  // The first seat also played seven tiles for 66, and had them challenged off.
  expect(seats.map(valuesOf)).toEqual([
    { 'best-game': 489, 'best-word': 81, 'points-a-turn': 482 / 13, bingos: 2 },
    { 'best-game': 350, 'best-word': 58, 'points-a-turn': 350 / 12 },
  ]);
  expect(seats[1].feats).toContainEqual({ id: 'best-word', value: 58, detail: 'PREFAB', at: 32 });
});

test("a replay shows the best word at its feat's moment, and not before", () => {
  for (const [seat, { feats }] of words.result(stateAfter(words, released)).seats.entries()) {
    const { at, value } = feats.find(({ id }) => id === 'best-word');
    expect(released.events[at - 1]).toMatchObject({ type: 'play', seat, score: value });
  }
});

test.each([[[]], [[0]], [[1]]])('a viewer holding %j gets the same result, whenever they join', (viewer) => {
  const expected = words.result(stateAfter(words, released));
  for (let joined = 0; joined <= released.events.length; joined += 7) {
    const heard = released.events.slice(joined).map((event) => words.redact(event, viewer));
    const state = heard.reduce(words.evolve, words.view(stateAfter(words, released, joined), viewer));
    expect(words.result(state)).toEqual(expected);
  }
});

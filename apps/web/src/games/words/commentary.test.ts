import { expect, test } from 'vitest';
import { missedTurn, newsSince, settlement } from './commentary.ts';

const PLAYERS = [{ name: 'Ann' }, { name: 'Bo' }];
const PLAY = { type: 'play', seat: 0, word: 'CAT', placements: [], points: 5 };
const TIMEOUT = { type: 'pass', seat: 1, cause: 'timeout' };
const plain = (text) => text.replace(/[\u2068\u2069]/g, '');

test('the settlement tells of a challenge that ended the game', () => {
  const told = (...sheet) => settlement({ sheet }, PLAYERS).map(plain);
  const out = { type: 'adjust', seat: 0, cause: 'out', tiles: 'QZ', points: 40 };
  const wentOut = 'Ann went out and gains 40, twice the tiles left (QZ).';
  expect(told(PLAY, out)).toEqual([wentOut]);
  expect(told(PLAY, { type: 'uphold', seat: 0, challenger: 1, points: 5 }, out)).toEqual([
    "Ann survived Bo's challenge and gains 5.",
    wentOut,
  ]);
});

test('a turn that the timer took stays in the news until its player moves again', () => {
  const told = (...sheet) => plain(newsSince(missedTurn({ sheet }, 1), { sheet }, PLAYERS));
  expect(told(TIMEOUT)).toBe('Bo ran out of time.');
  expect(told(TIMEOUT, PLAY)).toBe('Bo ran out of time. Ann played CAT for 5.');
  expect(told(TIMEOUT, PLAY, { ...PLAY, seat: 1 })).toBe('Bo played CAT for 5.');
});

import { expect, test } from 'vitest';
import { scorelineOf } from './result-words.ts';

const legs = (place, value) => ({ place, score: 0, figure: { value, unit: 'legs' } });
const scored = (place, score) => ({ place, score });

test.each([
  ['2–0', { seats: [legs(2, '0'), legs(1, '2')], winners: [1] }],
  ['419–408', { seats: [scored(1, 419), scored(2, 408)], winners: [0] }],
  ['3–1', { seats: [legs(1, '3'), legs(3, '1'), legs(1, '3'), legs(3, '1')], winners: [0, 2], hasTeams: true }],
  ['12,340', { seats: [scored(1, 12_340), scored(1, 12_340)], winners: [] }],
  ['32 left', { seats: [{ place: 1, score: 32, figure: { value: '32', unit: 'left' } }], winners: [] }],
  [null, { seats: [scored(1, 3), scored(2, 2), scored(3, 1)], winners: [0] }],
])('a result reads as %s', (line, result) => expect(scorelineOf(result, [])).toBe(line));

test('a resignation leaves no scoreline, which could show the winner level or behind', () =>
  expect(scorelineOf({ seats: [legs(1, '0'), legs(2, '1')], winners: [0] }, [1])).toBeNull());

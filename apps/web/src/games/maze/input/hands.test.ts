import { expect, test } from 'vitest';
import { dealGamepads, seatOfHand, steeringOf } from './hands.ts';

test('four hands have keys of their own', () => {
  expect(['KeyW', 'ArrowLeft', 'KeyK', 'KeyH', 'KeyP'].map(steeringOf)).toEqual([
    [0, 'up'],
    [1, 'left'],
    [2, 'down'],
    [3, 'right'],
    null,
  ]);
});

test('a hand keeps its seat when another resigns, until one player is left', () => {
  const seatsOf = (inPlay) => [0, 1, 2, 3].map((hand) => seatOfHand(hand, [1, 4, 6], inPlay));
  expect(seatsOf([1, 4, 6])).toEqual([1, 4, 6, undefined]);
  expect(seatsOf([4, 6])).toEqual([undefined, 4, 6, undefined]);
  expect(seatsOf([6])).toEqual([6, 6, 6, 6]);
});

test('a gamepad keeps its hand when another is unplugged, and the next takes the gap', () => {
  const three = dealGamepads([], [0, 2, 3]);
  const two = dealGamepads(three, [2, 3]);
  expect([three, two, dealGamepads(two, [1, 2, 3])]).toEqual([
    [0, 2, 3],
    [null, 2, 3],
    [1, 2, 3],
  ]);
});

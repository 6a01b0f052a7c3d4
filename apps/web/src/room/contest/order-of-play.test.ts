import { upcomingFixtures } from '@taproom/rules';
import { expect, test } from 'vitest';
import { nextUp } from './order-of-play.ts';

function drawn(format, count, fields = {}) {
  const entrants = Array.from({ length: count }, (_, index) => ({ id: index + 1, withdrawn: false, fromStage: 0 }));
  return { format, stages: [], wins: 2, entrants, isDrawn: true, outcomes: [], placings: null, ...fields };
}

const won = (winner, loser, stage = 0) => ({ entrants: [winner, loser], places: [1, 2], stage, game: 'saved' });
const after = (contest) => nextUp(contest, upcomingFixtures(contest)[0]);

test('a knockout names the next pair, or whoever waits for the winner, and nobody after the final', () => {
  expect(after(drawn('knockout', 4))).toEqual({ entrants: [2, 3], stage: 0, meetsWinner: false });
  expect(after(drawn('knockout', 3))).toEqual({ entrants: [1], stage: 1, meetsWinner: true });
  expect(after(drawn('knockout', 3, { outcomes: [won(2, 3)] }))).toBeNull();
});

test('the head of the queue meets the winner, also when the holder could end it', () => {
  expect(after(drawn('winner-stays', 4))).toEqual({ entrants: [3], stage: 0, meetsWinner: true });
  const outcomes = [won(1, 2)];
  expect(after(drawn('winner-stays', 3, { outcomes }))).toEqual({ entrants: [2], stage: 0, meetsWinner: true });
});

test('nobody is called to meet someone who has withdrawn', () => {
  const contest = drawn('round-robin', 4);
  contest.entrants[1].withdrawn = true;
  expect(after(contest)).toEqual({ entrants: [3, 1], stage: 0, meetsWinner: false });
});

test('a medley names the next heat', () => {
  const stages = [{ game: 'words', capacity: 4 }];
  expect(after(drawn('medley', 6, { stages }))).toEqual({ entrants: [4, 5, 6], stage: 0, meetsWinner: false });
});

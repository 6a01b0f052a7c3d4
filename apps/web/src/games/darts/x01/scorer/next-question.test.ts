import { readTotal } from '@taproom/rules/darts';
import { expect, test } from 'vitest';
import { nextQuestion } from './next-question.ts';

test.each([
  [501, { total: 60 }, null],
  [170, { total: 170 }, null],
  [40, { total: 40 }, { about: 'darts', answers: [1, 2, 3], isSkippable: false }],
  [40, { total: 40, darts: 1 }, null],
  [40, { total: 40, darts: 2 }, { about: 'atFinish', answers: [1, 2], isSkippable: true }],
  [40, { total: 20 }, { about: 'atFinish', answers: [0, 1, 2, 3], isSkippable: true }],
  [40, { total: 20, atFinish: 0 }, null],
])('from %i, %j asks %j', (score, entry, question) => {
  const reading = readTotal({ score, out: 'double', isIn: true }, entry.total).value;
  expect(nextQuestion({ type: 'visit', ...entry }, reading)).toEqual(question);
});

import { parseAim } from '@taproom/rules/darts';
import { expect, test } from 'vitest';
import { costlyAimInWords } from './verdict.ts';

test.each([
  ['14', 'inner 14', { bustsTo: 40 }, 'aimed', 'went for outer 14; inner 14 was the shot, to bust on purpose.'],
  ['1', 'T1', { chart: 'S1' }, 'held', 'went for the chart’s 1; at this skill, treble 1 was the shot.'],
  ['T1', 'T1', {}, 'aimed', 'went for the wrong part of treble 1.'],
  ['miss', '1', {}, 'aimed', 'went for a spot off the board; 1 was the shot.'],
  ['20', '1', {}, 'released', 'let go over 20; 1 was the shot.'],
])('sets %s against %s', (tried, better, notes, basis, sentence) => {
  const best = { ...parseAim(better).value, bustsTo: null, chart: null, ...notes };
  expect(costlyAimInWords({ score: 5, aim: parseAim(tried).value.aim, best }, basis)).toBe(`On 5, ${sentence}`);
});

import { expect, test } from 'vitest';
import { summary, tallyCheck, tallyPlaywright, tallyVitest } from './tally.ts';

test('adds up checks and both runners', () => {
  const vitest = tallyVitest({ numTotalTests: 10, numPassedTests: 5, numFailedTests: 2 }, false);
  const playwright = tallyPlaywright({ stats: { expected: 4, unexpected: 1, flaky: 1, skipped: 1 } }, false);
  expect(summary([tallyCheck(true), tallyCheck(false), vitest, playwright])).toBe('10 passed, 5 failed, 4 skipped');
});

test('a runner that fails outside any test, or leaves no report, counts as a failure', () => {
  expect(tallyVitest({ numTotalTests: 3, numPassedTests: 3, numFailedTests: 0 }, false).failed).toBe(1);
  expect(tallyPlaywright({ stats: { expected: 0, unexpected: 0, flaky: 0, skipped: 0 } }, false).failed).toBe(1);
  expect(tallyVitest(null, true).failed).toBe(1);
  expect(tallyPlaywright(null, true).failed).toBe(1);
});

/** How many tests and checks had each outcome. */
export interface Tally {
  readonly passed: number;
  readonly failed: number;
  readonly skipped: number;
}

/** The part of Vitest's JSON report that is counted. */
export interface VitestReport {
  readonly numTotalTests: number;
  readonly numPassedTests: number;
  readonly numFailedTests: number;
}

/** The part of Playwright's JSON report that is counted. */
export interface PlaywrightReport {
  readonly stats: Readonly<Record<'expected' | 'unexpected' | 'flaky' | 'skipped', number>>;
}

/** A check counts as one test. */
export function tallyCheck(succeeded: boolean): Tally {
  return { passed: succeeded ? 1 : 0, failed: succeeded ? 0 : 1, skipped: 0 };
}

/** A runner that fails outside any test, as when a file does not load, still counts one failure. */
function withExit(tally: Tally, succeeded: boolean): Tally {
  return succeeded ? tally : { ...tally, failed: Math.max(1, tally.failed) };
}

/** Counts a run of Vitest. One that left no report failed. */
export function tallyVitest(report: VitestReport | null, succeeded: boolean): Tally {
  if (report === null) return tallyCheck(false);
  const { numTotalTests: total, numPassedTests: passed, numFailedTests: failed } = report;
  return withExit({ passed, failed, skipped: total - passed - failed }, succeeded);
}

/** Counts a run of Playwright. One that left no report failed. */
export function tallyPlaywright(report: PlaywrightReport | null, succeeded: boolean): Tally {
  if (report === null) return tallyCheck(false);
  const { expected, unexpected, flaky, skipped } = report.stats;
  return withExit({ passed: expected, failed: unexpected + flaky, skipped }, succeeded);
}

/** The line that ends a test run. */
export function summary(tallies: readonly Tally[]): string {
  return (['passed', 'failed', 'skipped'] as const)
    .map((outcome) => `${tallies.reduce((sum, tally) => sum + tally[outcome], 0)} ${outcome}`)
    .join(', ');
}

import { defaultExclude, defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** The chaos tests take minutes. Started late, they would run on alone. */
class ChaosFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isChaos = ({ moduleId }: TestSpecification): number => Number(moduleId.includes('/chaos/'));
    return (await super.sort(files)).toSorted((a, b) => isChaos(b) - isChaos(a));
  }
}

const ALL = '{packages,apps,scripts,tests}/**/*.test.{ts,tsx}';
/** These change no module and no global, so they can share what they import, and the tables that it builds. */
const PURE = 'packages/rules/**/!(fourth-maze).test.ts';

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: 'isolated', include: [ALL], exclude: [...defaultExclude, PURE] } },
      { extends: true, test: { name: 'pure', include: [PURE], isolate: false } },
    ],
    // The slow tests mostly wait on other processes, so three fit even on two cores.
    maxWorkers: 3,
    sequence: { sequencer: ChaosFirst },
    // Generous, because tests wait on conditions and real processes: only a broken test waits this long.
    testTimeout: 30_000,
    hookTimeout: 40_000,
    expect: { poll: { timeout: 15_000, interval: 20 } },
  },
});

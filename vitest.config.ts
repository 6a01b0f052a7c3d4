import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** The chaos tests take minutes. Started late, they would run on alone. */
class ChaosFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isChaos = ({ moduleId }: TestSpecification): number => Number(moduleId.includes('/chaos/'));
    return (await super.sort(files)).toSorted((a, b) => isChaos(b) - isChaos(a));
  }
}

export default defineConfig({
  test: {
    include: ['{packages,apps,scripts,tests}/**/*.test.{ts,tsx}'],
    // The slow tests mostly wait on other processes, so three fit even on two cores.
    maxWorkers: 3,
    sequence: { sequencer: ChaosFirst },
    // Generous, because tests wait on conditions and real processes: only a broken test waits this long.
    testTimeout: 30_000,
    hookTimeout: 40_000,
    expect: { poll: { timeout: 15_000, interval: 20 } },
  },
});

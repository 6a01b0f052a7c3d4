import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,apps,scripts,tests}/**/*.test.{ts,tsx}'],
    // The slow tests mostly wait on other processes, so two fit even on two cores.
    maxWorkers: 2,
    // Generous, because tests wait on conditions and real processes: only a broken test waits this long.
    testTimeout: 30_000,
    hookTimeout: 40_000,
    expect: { poll: { timeout: 15_000, interval: 20 } },
  },
});

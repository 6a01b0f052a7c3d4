import { defineConfig } from '@playwright/test';
import { findChromium, findHeadlessShell } from './scripts/programs.ts';

export default defineConfig({
  testMatch: '*.spec.ts',
  retries: 0,
  // Much of a test is waiting, on a bot's pause or a clock, so two fit even on two cores.
  workers: 2,
  // The other engines' journeys share one file and so one worker. Started last, they would run on alone.
  projects: [
    { name: 'engines', testDir: 'tests/engines' },
    { name: 'chromium', testDir: 'tests/browser' },
  ],
  forbidOnly: process.env.CI === 'true',
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      // The whole browser spends over a second of CPU on each visitor's window, which the shell does not have.
      executablePath: findHeadlessShell() ?? findChromium() ?? undefined,
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--no-first-run',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
        // A name like pub.test is not a secure context, just as a friend's LAN address is not.
        '--host-resolver-rules=MAP *.test 127.0.0.1',
        '--no-proxy-server',
      ],
    },
  },
});

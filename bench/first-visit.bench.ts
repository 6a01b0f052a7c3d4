/** From a tap on a darts room's link to a seat, on a slow connection with nothing cached. */
import { type Browser, chromium } from '@playwright/test';
import config from '../playwright.config.ts';
import { openRoom } from '../tests/support/rooms.ts';
import { startServer, type TestServer } from '../tests/support/server.ts';
import { printTable, target } from './report.ts';
import { startThrottledLink } from './throttled-link.ts';

const LINE = { bitsPerSecond: 1_600_000, roundTripMs: 150 };
const RUNS = 5;
const TARGET_MS = 2500;

/** Runs in the page: presses Join as soon as it is drawn, and logs the time at which the seat is. */
const GUEST = `{
  let name = null;
  requestAnimationFrame(function look() {
    const join = [...document.querySelectorAll('button')].find((button) => button.textContent === 'Join');
    if (name === null && join && !join.disabled) {
      name = join.form.querySelector('input').value;
      join.click();
    }
    if (name && document.querySelector('[aria-label=Seats]')?.textContent.includes(name)) {
      console.log('seated', performance.now());
    } else requestAnimationFrame(look);
  });
}`;

async function visit(browser: Browser, server: TestServer): Promise<{ ms: number; bytes: number }> {
  const { code } = await openRoom(server.url, { throws: 'steady' });
  const link = await startThrottledLink(server.port, LINE);
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true });
  try {
    await page.addInitScript(GUEST);
    const [seated] = await Promise.all([
      page.waitForEvent('console', (message) => message.text().startsWith('seated')),
      page.goto(`http://pub.test:${link.port}/r/${code}`),
    ]);
    return { ms: Number(seated.text().split(' ')[1]), bytes: link.bytesDown() };
  } finally {
    await page.close();
    link.close();
  }
}

const server = await startServer();
const browser = await chromium.launch(config.use?.launchOptions);
const visits = [];
try {
  while (visits.length < RUNS) visits.push(await visit(browser, server));
} finally {
  await browser.close();
  await server.stop();
}

const median = visits.toSorted((a, b) => a.ms - b.ms)[Math.floor(RUNS / 2)] ?? { ms: Number.NaN, bytes: Number.NaN };
const seconds = (ms: number): string => (ms / 1000).toFixed(2);
printTable('A first visit at 1.6 Mbit/s and 150 ms', [
  {
    'link to seated, median (s)': seconds(median.ms),
    'each run (s)': visits.map(({ ms }) => seconds(ms)).join(', '),
    'fetched (kB)': Math.round(median.bytes / 1000),
    target: target(`under ${TARGET_MS / 1000} s`, median.ms < TARGET_MS),
  },
]);

/** A phone's frames in a game of eight, in Chromium with the processor slowed four times. */
import { chromium } from '@playwright/test';
import { itemAt } from '../packages/rules/src/index.ts';
import type { MazeState } from '../packages/rules/src/maze/index.ts';
import config from '../playwright.config.ts';
import { connectClient, openRoom } from '../tests/support/rooms.ts';
import { startServer } from '../tests/support/server.ts';
import { printTable, target } from './report.ts';

const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const SLOWDOWN = 4;
const PLAY_MS = 40_000;
const BOTS = 7;
const FRAME_MS = 1000 / 60;
/** The display's own clock allows no more than 60, so this is one frame missed in a second. */
const FEWEST_FRAMES = 59;

/** Runs in the page: steers four times a second, and gives the time of every frame. */
const WATCH = `new Promise((resolve) => {
  const codes = ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'];
  const times = [];
  requestAnimationFrame(function note(time) {
    if (times.push(time) % 15 === 0) {
      const code = codes[(times.length / 15) % codes.length];
      document.body.dispatchEvent(new KeyboardEvent('keydown', { code, key: code, bubbles: true }));
    }
    if (time - times[0] < ${PLAY_MS}) requestAnimationFrame(note);
    else resolve(times);
  });
})`;

const server = await startServer();
const browser = await chromium.launch(config.use?.launchOptions);
try {
  const { code, token } = await openRoom(server.url, { mode: 'sprint', seed: 7 }, 'maze');
  const host = await connectClient(server.url, code, 'Host', token);
  const page = await browser.newPage(PHONE);
  await page.goto(`http://pub.test:${server.port}/r/${code}`);
  await page.getByRole('button', { name: 'Join', exact: true }).click();
  await host.until(({ room }) => room?.seats.length === 1);
  for (let bots = 0; bots < BOTS; bots++) await host.send({ type: 'add-bot', level: 'hard' });
  await host.send({ type: 'start' });
  const worldNow = (): MazeState['world'] | undefined => (host.snapshot().room?.match?.state as MazeState)?.world;
  await host.until(() => worldNow()?.tick);

  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const times = await page.evaluate<number[]>(WATCH);
  const gaps = times.slice(1).map((time, frame) => time - itemAt(times, frame));
  const perSecond = (1000 * gaps.length) / (itemAt(times, gaps.length) - itemAt(times, 0));
  printTable(`Maze on a phone's screen, ${SLOWDOWN} times slower, for ${PLAY_MS / 1000} s`, [
    {
      players: worldNow()?.seats.length ?? 0,
      'level reached': worldNow()?.level ?? 0,
      'frames a second': perSecond.toFixed(1),
      'late frames': gaps.filter((gap) => gap > 1.5 * FRAME_MS).length,
      'longest, ms': Math.max(...gaps).toFixed(0),
      target: target(`at least ${FEWEST_FRAMES}`, perSecond >= FEWEST_FRAMES),
    },
  ]);
  host.close();
} finally {
  await browser.close();
  await server.stop();
}

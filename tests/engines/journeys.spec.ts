/** A short game of each kind, to its end, in each engine but today's Chromium, which tests/browser covers. */
import { type Browser, expect } from '@playwright/test';
import { findFirefox, findWebKit } from '../../scripts/programs.ts';
import { test } from '../support/browser.ts';
import { connectClient } from '../support/rooms.ts';
import { startAgedChromium } from './aged-chromium.ts';
import { startBadGateway } from './bad-gateway.ts';
import { startFirefox } from './firefox.ts';
import { Visitor } from './visitor.ts';
import { startWebKit } from './webkit.ts';

const [firefox, webkit] = [findFirefox(), findWebKit()];
const ENGINES = {
  firefox: firefox && (() => startFirefox(firefox)),
  webkit: webkit && (() => startWebKit(webkit)),
  'aged-chromium': (browser: Browser) => startAgedChromium(browser),
};

/** Opens a room from the home page, and gives its code. */
async function hostRoom(ann: Visitor, url: string, game: string) {
  await ann.driver.open(url);
  await ann.taps(new RegExp(`Play ${game}`));
  await ann.sees(/You, host/, '[aria-label=Seats]');
  return ann.run(() => location.pathname.slice('/r/'.length));
}

/** Checks that a board is as large as a phone allows, and that nothing scrolls. */
async function expectToFit(ann: Visitor, board: string) {
  const { left, right, width, bottom } = await ann.boxOf(board);
  const page = await ann.run(() => [innerWidth, innerHeight, document.documentElement.scrollHeight]);
  expect(width).toBeGreaterThan(page[0] * 0.7);
  expect([left >= 0, right <= page[0], bottom <= page[1], page[2]]).toEqual([true, true, true, page[1]]);
}

async function expectReadableLobby(ann: Visitor) {
  const qrCode = await ann.boxOf('[aria-label^="QR code"]');
  const beside = await ann.boxOf('[aria-label^="QR code"] + *');
  expect(qrCode.width).toBeGreaterThan(100);
  expect(qrCode.height).toBeCloseTo(qrCode.width, 0);
  expect(qrCode.right).toBeLessThanOrEqual(beside.left);
  const fieldSizes = await ann.run(() =>
    [...document.querySelectorAll('input, select')].map((field) => Number.parseFloat(getComputedStyle(field).fontSize)),
  );
  expect(Math.min(...fieldSizes)).toBe(16);
}

for (const [engine, start] of Object.entries(ENGINES)) {
  test.describe(engine, () => {
    test.skip(!start, `${engine} is not installed`);
    let ann: Visitor;
    test.beforeAll(async ({ browser }) => {
      ann = new Visitor(await start(browser), engine);
    });
    test.afterAll(() => ann?.driver.close());

    test('a leg of darts, from the home page to its replay, whose code fails to load once', async ({ server }) => {
      // Chromium asks again for a module that failed, so whether its page reloads would be a race.
      const failing = engine === 'aged-chromium' ? [] : [/assets\/darts-.*js/, /assets\/replay-pages-.*js/];
      const gateway = await startBadGateway(server.port, failing);
      await hostRoom(ann, gateway.url, 'Maze');
      for (const name of [/^Change game$/, /^Darts/]) await ann.taps(name);
      await ann.sees(/501, double out/);
      await ann.picture('lobby');
      await expectReadableLobby(ann);
      for (const name of [/^Options:/, /^Perfect$/, /^101$/, /^Done$/]) await ann.taps(name);
      await ann.taps(/^Start game$/);
      await expectToFit(ann, '[data-testid=dartboard]');
      for (const [target, left] of [
        ['T20', 41],
        ['1', 40],
        ['D20', 0],
      ] as const) {
        await ann.taps(/^Target$/);
        await ann.run(() => (document.activeElement as HTMLInputElement).select());
        await ann.driver.type(target);
        await ann.taps(/^Throw$/);
        await ann.sees(new RegExp(`^${left}$`), '[data-testid=score-0]');
      }
      await ann.sees(/Rematch/);
      await ann.picture('darts');
      await ann.taps(/^Replay$/);
      await ann.sees(/Darts replay/, 'h1');
      expect(gateway.awaited()).toEqual([]);
      gateway.close();
    });

    test('a game of Words to its settlement, with a hint from a worker that fails to load once', async ({ server }) => {
      const gateway = await startBadGateway(server.port, [/assets\/worker-/]);
      await hostRoom(ann, gateway.url, 'Words');
      await ann.taps(/^Options:/);
      // The server's languages arrive after the options, and can move what is under them.
      await ann.sees(/Español/);
      await ann.taps(/^Allowed$/);
      await ann.sees(/A button lists the best plays/);
      await ann.taps(/^Done$/);
      await ann.taps(/^Start game$/);
      await expectToFit(ann, '[data-grid]');
      await ann.taps(/^Room menu$/);
      await ann.taps(/^Resign$/);
      await ann.sees(/You give up/);
      await ann.picture('dialogs');
      for (let dialogs = 2; dialogs > 0; dialogs--) await ann.taps(/^Close$/);
      await ann.taps(/^Hint$/);
      await ann.sees(/Everyone can see|no play/, 'dialog');
      await ann.picture('words-hint');
      // One rack in a hundred or so makes no word.
      const hasPlay = await ann.run(() => document.querySelector('dialog li') !== null);
      await ann.taps(hasPlay ? /^Play/ : /^Close$/);
      await ann.sees(hasPlay ? /^[1-9]/ : /^0/, '[data-testid=score-0]');
      for (let round = 0; round < 3; round++) {
        await ann.taps(/^Pass$/);
        await ann.taps(/^Yes, pass$/);
      }
      await ann.sees(/loses \d+ for the tiles/);
      await ann.sees(/Rematch/);
      await ann.picture('words');
      expect(gateway.awaited()).toEqual([]);
      gateway.close();
    });

    test('a hunt in the maze, simulated just as the server does', async ({ server }) => {
      const bo = await connectClient(server.url, await hostRoom(ann, server.url, 'Maze'), 'Bo');
      await bo.send({ type: 'sit' });
      await ann.sees(/Bo/, '[aria-label=Seats]');
      for (const name of [/^Options:/, /^Hunt$/, /^Done$/]) await ann.taps(name);
      await ann.taps(/^Start game$/);
      await expectToFit(ann, 'canvas[role=img]');
      await ann.driver.type('d');
      await ann.sees(/^[1-9]/, '[data-testid=score-0]');
      await ann.picture('maze-playing');
      await ann.sees(/Rematch/, 'body', 90_000);
      const { standing } = (await bo.until(({ room }) => room.phase === 'finished')).room.match;
      for (const [seat, score] of standing.scores.entries()) {
        await ann.sees(new RegExp(`^${score.toLocaleString('en-GB')}$`), `[data-testid=score-${seat}]`);
      }
      expect((await bo.history()).events).toContainEqual(expect.objectContaining({ seat: 0, direction: 'right' }));
      await ann.picture('maze');
      bo.close();
    });
  });
}

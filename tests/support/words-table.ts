import { expect, type Locator, type Page } from '@playwright/test';
import { button, openPanel } from './browser.ts';

interface Point {
  x: number;
  y: number;
}

export const rackTiles = (page: Page) => page.getByRole('list', { name: 'Your tiles' }).getByRole('button');
export const draftTiles = (page: Page) => page.locator('[data-tile=draft]');
export const playButton = (page: Page) => button(page, /^Play( \d+)?$/);
export const settlement = (page: Page) => page.locator('[aria-label="Final settlement"]');
export const scores = (page: Page) => page.getByTestId(/^score-/).allTextContents();

/** The rack from left to right, with `?` for a blank. */
export async function rackOf(page: Page) {
  await expect(rackTiles(page).first()).toBeVisible();
  const names = await rackTiles(page).evaluateAll((tiles) => tiles.map((tile) => tile.ariaLabel));
  return names.join('').replaceAll('blank', '?');
}

/** Where an element is, once the guard against double taps would let a press at that place through. */
export async function boxOf(element: Locator) {
  await expect(element.page().locator('[data-settling]')).toHaveCount(0);
  const box = await element.boundingBox();
  if (!box) throw new Error(`${element} is not on the page`);
  return box;
}

/** The middle of a square, counted row by row from 0. */
export async function squarePoint(page: Page | Locator, square: number): Promise<Point> {
  const { x, y, width } = await boxOf(page.locator('[data-grid]'));
  return { x: x + (((square % 15) + 0.5) * width) / 15, y: y + ((Math.floor(square / 15) + 0.5) * width) / 15 };
}

/** The middle of a slot of the rack. */
export async function slotPoint(page: Page, slot: number): Promise<Point> {
  const { x, y, width, height } = await boxOf(page.getByRole('list', { name: 'Your tiles' }));
  return { x: x + ((slot + 0.5) * width) / 7, y: y + height / 2 };
}

export async function clickSquare(page: Page, square: number) {
  const { x, y } = await squarePoint(page, square);
  await page.mouse.click(x, y);
}

export async function tapSquare(page: Page, square: number) {
  const { x, y } = await squarePoint(page, square);
  await page.touchscreen.tap(x, y);
}

export async function dragMouse(page: Page, from: Point, to: Point) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
}

/** Playwright's own touch screen can only tap. */
export async function dragFinger(page: Page, from: Point, to: Point) {
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
  await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] });
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await session.detach();
}

/** Opens the hints, and gives the list of plays once it is ready. */
async function openHints(page: Page) {
  await button(page, 'Hint').click();
  const dialog = page.getByRole('dialog', { name: 'Best plays' });
  await expect(dialog.getByRole('status')).toHaveText(/Everyone can see|no play/);
  return dialog.getByRole('listitem');
}

/** Finds the best play by trying the top hint, and leaves its tiles on the rack. */
export async function findPlay(page: Page) {
  const best = (await openHints(page)).first();
  const score = Number(await best.locator('strong').textContent());
  await best.getByRole('button', { name: /^Try/ }).click();
  await expect(playButton(page)).toHaveText(`Play ${score}`);
  const tiles = await draftTiles(page).evaluateAll((shapes) =>
    shapes.map((shape) => {
      const { e, f } = (shape as SVGGElement).transform.baseVal[0].matrix;
      const letter = shape.querySelector('text')?.textContent ?? '';
      return { square: (f * 15 + e) / 40, letter, isBlank: !!shape.querySelector('circle') };
    }),
  );
  await button(page, 'Recall').click();
  return { score, tiles: tiles.sort((a, b) => a.square - b.square) };
}

export async function pass(page: Page) {
  await button(page, 'Pass').click();
  await button(page, 'Yes, pass').click();
}

/** Plays the top hint, or passes if there is none, and waits for the turn to end. */
export async function playBest(page: Page) {
  const plays = await openHints(page);
  if ((await plays.count()) > 0) await plays.getByRole('button', { name: /^Play/ }).first().click();
  else {
    await button(page, 'Close').click();
    await pass(page);
  }
  await expect(page.getByText('Your turn', { exact: true })).toBeHidden();
}

/** Checks that nothing scrolls, and that the board, the rack and the main action are wholly in view. */
export async function expectToFit(page: Page) {
  for (const part of [page.locator('[data-grid]'), rackTiles(page).last(), playButton(page)]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
}

/** Starts the game from a desktop's lobby, and again until the host is dealt a rack that the test can use. */
export async function dealUntil(host: Page, isUsable: (rack: string) => boolean) {
  await button(host, 'Start game').click();
  while (!isUsable(await rackOf(host))) {
    await openPanel(host, 'Room');
    await button(host, 'Abandon game').click();
    await button(host, 'Yes, go ahead').click();
    await button(host, 'Start game').click();
  }
  await openPanel(host, 'Chat');
}

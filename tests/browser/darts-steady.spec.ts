import { expect, type Page } from '@playwright/test';
import { button, hostRoom, members, PHONE, picture, setOptions, takeSeat, test } from '../support/browser.ts';

/** The throws that a page sends to the server from now on. */
function aimsFrom(page: Page) {
  const aims: { x: number; y: number; held: { x: number; y: number } }[] = [];
  page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => {
      const [, aim, held] = /"aim":(\{.*?\}),"held":(\{.*?\})/.exec(String(payload)) ?? [];
      if (aim) aims.push({ ...JSON.parse(aim), held: JSON.parse(held) });
    }),
  );
  return aims;
}

/** Stops the page's clock, so that a hold lasts just as long as the test says. */
async function stopClock(page: Page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);
}

test('a steady hand throws by touch and by keyboard, and can be lowered without throwing', async ({
  origin,
  visitor,
}) => {
  const [phone, desktop] = [await visitor(PHONE), await visitor()];
  const [touched, keyed] = [aimsFrom(phone), aimsFrom(desktop)];
  for (const page of [phone, desktop]) await page.clock.install();
  const link = await hostRoom(phone, origin, 'Darts');
  await setOptions(phone, /^Steady hand/);
  await takeSeat(desktop, link, 'Kim');
  await expect(members(desktop)).toContainText('Pub player');
  await button(phone, 'Start game').click();

  const board = phone.getByTestId('dartboard');
  const lesson = phone.getByText('let go when the ring is green');
  await expect(lesson).toBeVisible();
  await picture(phone, 'steady-lesson-phone');
  const box = await board.boundingBox();
  const bull = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const screen = await phone.context().newCDPSession(phone);
  const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  await stopClock(phone);

  await touch('touchStart', bull);
  await expect(board).toHaveAttribute('data-hand', 'settling');
  await touch('touchMove', { x: box.x + 2, y: box.y + 2 });
  await expect(board).not.toHaveAttribute('data-hand');
  await touch('touchEnd');

  await touch('touchStart', bull);
  await expect(board).toHaveAttribute('data-hand', 'settling');
  await phone.clock.runFor(1500);
  await expect(board).toHaveAttribute('data-hand', 'calm');
  const lens = await phone.getByTestId('magnifier').boundingBox();
  expect(lens.y + lens.height).toBeLessThan(bull.y - 30);
  await picture(phone, 'steady-calm-phone');
  await touch('touchEnd');

  const theirs = desktop.getByTestId('dartboard');
  await expect(theirs).toHaveAttribute('data-on-turn', 'true');
  expect(touched).toHaveLength(1);
  expect(Math.hypot(touched[0].x, touched[0].y)).toBeLessThan(30);
  expect(await phone.evaluate(() => localStorage.getItem('taproom.darts.steady-learnt'))).toBe('true');

  await stopClock(desktop);
  await theirs.focus();
  await desktop.keyboard.down('Space');
  await expect(theirs).toHaveAttribute('data-hand', 'settling');
  await picture(desktop, 'steady-settling-desktop');
  await desktop.keyboard.press('Escape');
  await desktop.keyboard.up('Space');

  for (let step = 0; step < 5; step++) await desktop.keyboard.press('Shift+ArrowUp');
  await desktop.keyboard.down('Space');
  await desktop.clock.runFor(1500);
  await expect(theirs).toHaveAttribute('data-hand', 'calm');
  await picture(desktop, 'steady-calm-desktop');
  await desktop.keyboard.up('Space');

  // The phone's dart is far nearer the bull, so the throw goes back to it.
  await expect(board).toHaveAttribute('data-on-turn', 'true');
  expect(keyed).toHaveLength(1);
  expect(Math.hypot(keyed[0].x, keyed[0].y - 100)).toBeLessThan(30);
  expect(keyed[0].held).toEqual({ x: 0, y: 100 });
  await expect(lesson).toBeHidden();
});

import { expect, type Page } from '@playwright/test';
import { button, hostRoom, openPanel, PHONE, picture, setOptions, takeSeat, test } from '../support/browser.ts';

const scoreOf = async (page: Page, seat: number) =>
  Number((await page.getByTestId(`score-${seat}`).innerText()).replace(',', ''));

/** Drags a finger up the maze, and leaves it down. */
async function swipeUp(page: Page) {
  const touch = await page.context().newCDPSession(page);
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 180, y: 400 }] });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: 180, y: 340 }] });
  return () => touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

/** The directions that a page has asked the server for. */
function steersOf(page: Page) {
  const steers: string[] = [];
  page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) =>
      steers.push(...(/"direction":"(\w+)"/.exec(String(payload))?.slice(1) ?? [])),
    ),
  );
  return steers;
}

test('two players, by keyboard and by touch, and a spectator agree on the score', async ({ origin, visitor }) => {
  const [host, friend, watcher] = [await visitor(), await visitor(PHONE), await visitor(PHONE)];
  const [keyed, touched] = [steersOf(host), steersOf(friend)];
  const link = await hostRoom(host, origin, 'Maze');
  await takeSeat(friend, link, 'Bo');
  await setOptions(host, 'Race');
  await button(host, 'Start game').click();
  await expect(friend.getByRole('timer')).toBeVisible();
  await picture(friend, 'maze-countdown-phone');

  await openPanel(host, 'Chat');
  await host.getByLabel('Message').pressSequentially('wasd');
  await expect(host.getByLabel('Message')).toHaveValue('wasd');
  await host.getByRole('img', { name: 'The Cellar maze' }).click();
  await host.keyboard.press('ArrowLeft');
  await button(friend, 'Steer right').tap();
  await watcher.goto(link);

  await expect.poll(() => scoreOf(host, 0)).toBeGreaterThan(0);
  await host.keyboard.press('w');
  const lift = await swipeUp(friend);
  await expect.poll(() => touched).toEqual(['right', 'up']);
  await lift();
  expect(keyed).toEqual(['left', 'up']);
  // Each starts with six crumbs before a wall, so a higher score shows that the turn was taken.
  for (const seat of [0, 1]) await expect.poll(() => scoreOf(watcher, seat)).toBeGreaterThan(60);
  await picture(host, 'maze-desktop');
  await picture(friend, 'maze-phone');

  // The scores stand still once each has run into a wall.
  await expect(async () => {
    const [first, ...others] = await Promise.all(
      [host, friend, watcher].map(async (page) => [await scoreOf(page, 0), await scoreOf(page, 1)]),
    );
    expect(others).toEqual([first, first]);
  }).toPass();

  await friend.close();
  await expect(watcher.getByText(/A bot is steering for .Bo/)).toBeVisible();
  await button(host, 'Pause').click();
  await expect(watcher.getByRole('heading', { name: 'Paused' })).toBeVisible();
  await expect(button(host, 'Resume')).toBeVisible();
  for (const seat of [0, 1]) expect(await scoreOf(watcher, seat)).toBe(await scoreOf(host, seat));

  await button(host, 'Turn sound off').click();
  await host.reload();
  await expect(button(host, 'Turn sound on')).toBeVisible();
});

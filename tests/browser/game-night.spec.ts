import { expect } from '@playwright/test';
import { button, choose, chooseGame, hostRoom, openPanel, PHONE, picture, takeSeat, test } from '../support/browser.ts';
import { choosePerfectDarts, expectScores, throwAt } from '../support/darts-table.ts';

const TELEVISION = { width: 1280, height: 720 };

const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  }, hidden);

test('a stranger finds a listed room, rewinds it and reacts, and a player is called back to their tab', async ({
  origin,
  visitor,
}) => {
  const [host, friend, stranger] = [await visitor(), await visitor(PHONE), await visitor(PHONE)];
  const link = await hostRoom(host, origin, 'Darts');
  await expect(host.getByText('race your score down')).toBeVisible();
  await choosePerfectDarts(host);
  await takeSeat(friend, link, 'Bo');
  await button(host, 'Start game').click();
  await setHidden(friend, true);
  await throwAt(host, 'T20', 'T20', 'T20');
  await expect(friend).toHaveTitle(/Your turn/);
  await expect(friend.locator('link[rel=icon]')).toHaveAttribute('href', '/icon-turn.svg');
  await setHidden(friend, false);
  await expect(friend).not.toHaveTitle(/Your turn/);

  await openPanel(host, 'Room');
  await choose(host, /^Listed/);
  await picture(host, 'room-menu-desktop');
  await stranger.goto(origin);
  await picture(stranger, 'live-now-phone');
  await stranger.getByRole('list', { name: 'Live now' }).getByRole('link').click();
  await expect(stranger.getByText('race your score down')).toBeVisible();
  await button(stranger, 'React: cheers').click();
  await expect(host.getByTestId('reactions')).toContainText('🍻');
  await picture(stranger, 'watching-phone');

  await button(stranger, 'Got it').click();
  await button(stranger, 'Rewind').click();
  await button(stranger, 'Step back').click();
  await throwAt(friend, '20');
  await expectScores(host, [321, 481]);
  await expectScores(stranger, [381, 501]);
  await picture(stranger, 'rewind-phone');
  await button(stranger, 'Back to live').click();
  await expectScores(stranger, [321, 481]);

  await button(host, 'Resign').click();
  await button(host, 'Yes, go ahead').click();
  await host.getByRole('link', { name: 'Replay' }).click();
  await host.getByLabel('Position').press('End');
  for (let step = 0; step < 3; step++) await button(host, 'Step back').click();
  await button(host, 'Share this replay').click();
  await choose(host, 'This moment');
  await friend.goto(await host.getByLabel('Replay link').inputValue());
  await expectScores(friend, [381, 501]);
  await expect(button(friend, 'Play')).toBeVisible();
});

test("the big screen follows the room untouched, and shows no rack even in the host's browser", async ({
  origin,
  visitor,
}) => {
  const host = await visitor();
  const link = await hostRoom(host, origin, 'Words');
  const screen = await host.context().newPage();
  await screen.setViewportSize(TELEVISION);
  let received = '';
  screen.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => {
      received += payload;
    }),
  );
  await screen.goto(`${link}/screen`);
  await button(host, 'Add a bot').click();
  await expect(screen.getByRole('heading', { name: 'Words' })).toBeVisible();
  await expect(screen.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  await button(host, 'Name this room').click();
  await host.getByLabel('Room name').fill('The Crown');
  await button(host, 'Save').click();
  await expect(screen.getByRole('heading', { level: 1 })).toHaveText('The Crown');
  await expect(screen).toHaveTitle(/^The Crown/);
  await picture(screen, 'screen-lobby');

  await button(host, 'Room').click();
  for (const game of ['Words', 'Darts', 'Maze']) {
    await chooseGame(host, game);
    await button(host, 'Start game').click();
    await expect(screen.getByTestId('score-0')).toBeVisible();
    await picture(screen, `screen-${game}`);
    await button(host, 'Abandon game').click();
    await button(host, 'Yes, go ahead').click();
  }
  expect(received).toContain('"tiles":"_______"');
  expect(received).not.toMatch(/"(tiles|rack)":"[A-Z?]/);
});

test('an open page reloads itself after an upgrade, and keeps its seat', async ({ server, origin, visitor }) => {
  const host = await visitor();
  await hostRoom(host, origin, 'Darts');
  // As if it had been loaded from an earlier build.
  await host.evaluate(() => document.querySelector('script[type=module]').setAttribute('src', '/assets/earlier.js'));
  await Promise.all([host.waitForEvent('load'), server.restart()]);
  await expect(host.getByRole('list', { name: 'Seats' })).toContainText('You, host');
});

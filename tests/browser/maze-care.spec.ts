import { expect, type Page } from '@playwright/test';
import { addPlayer, button, hostRoom, openPanel, PHONE, picture, test } from '../support/browser.ts';
import { connectClient } from '../support/rooms.ts';

const codeOf = (link: string) => link.slice(link.lastIndexOf('/') + 1);
const stateOf = ({ room }) => room.match?.state;

/** Passes a page's socket through, until it is told to go silent. Gives the last tick that the page reported seeing. */
async function silenceable(page: Page) {
  let isSilent = false;
  let seenTick = 0;
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const server = socket.connectToServer();
    server.onMessage((message) => isSilent || socket.send(message));
    socket.onMessage((message) => {
      if (isSilent) return;
      seenTick = Number(/"seen","tick":(\d+)/.exec(String(message))?.[1] ?? seenTick);
      server.send(message);
    });
  });
  return () => {
    isSilent = true;
    return seenTick;
  };
}

test("a solo game waits under the phone's menu, and loses nothing to a silent link", async ({
  server,
  origin,
  visitor,
}) => {
  const phone = await visitor(PHONE);
  const goSilent = await silenceable(phone);
  const watcher = await connectClient(server.url, codeOf(await hostRoom(phone, origin, 'Maze')), 'Cy');
  await button(phone, 'Start game').tap();
  await watcher.until((now) => stateOf(now)?.world.tick > 0);

  await button(phone, 'Room menu').tap();
  const { world } = stateOf(await watcher.until((now) => stateOf(now).paused === 'player'));
  await button(phone, 'Close').tap();
  await watcher.until((now) => stateOf(now).world.tick > world.tick + 30);

  const seenTick = goSilent();
  const stopped = stateOf(await watcher.until((now) => stateOf(now).paused === 'empty'));
  expect(stopped.world.tick).toBeLessThanOrEqual(seenTick);
  watcher.close();
});

test('keys steer after a click on a setting, and in the replay after a click on the scrubber', async ({
  server,
  origin,
  visitor,
}) => {
  const host = await visitor();
  const watcher = await connectClient(server.url, codeOf(await hostRoom(host, origin, 'Maze')), 'Cy');
  await button(host, 'Start game').click();
  await openPanel(host, 'Room');
  await host.getByRole('radio', { name: 'Open' }).click();
  await host.keyboard.press('ArrowRight');
  await watcher.until((now) => stateOf(now)?.world.tick > 180);
  const { events } = await watcher.history();
  expect(events.filter(({ type }) => type === 'steer')).toMatchObject([{ direction: 'right' }]);
  await expect(host.getByRole('radio', { name: 'Open' })).toBeChecked();

  await button(host, 'Resign').click();
  await button(host, 'Yes, go ahead').click();
  const { tick } = stateOf(await watcher.until(({ room }) => room.phase === 'finished')).world;
  watcher.close();
  await host.getByRole('link', { name: 'Replay' }).click();
  await host.getByLabel('Position').click();
  await host.keyboard.press('Home');
  await expect(host.getByText(`0:00 / 0:${String(Math.floor(tick / 60)).padStart(2, '0')}`)).toBeVisible();
  await host.keyboard.press('Space');
  await expect(host.getByLabel('Position')).not.toHaveValue('0');
});

test('two on one phone are told who steers with what', async ({ origin, visitor }) => {
  const phone = await visitor(PHONE);
  await hostRoom(phone, origin, 'Maze');
  await addPlayer(phone, 'Wolfeschlegelstein');
  await button(phone, 'Start game').tap();
  const legend = phone.getByRole('list', { name: 'Who steers with what' });
  await expect(legend).toBeInViewport({ ratio: 1 });
  await expect(legend).toHaveText(/: swipe the maze\s+Wolfeschlegelstein\s*: the pad/, { useInnerText: true });
  await picture(phone, 'maze-shared-phone');
});

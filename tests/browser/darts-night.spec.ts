import { expect } from '@playwright/test';
import { button, hostRoom, PHONE, picture, takeSeat, test } from '../support/browser.ts';
import { choosePerfectDarts, expectScores, throwAt } from '../support/darts-table.ts';

test('two friends and a spectator play 501 through a refresh and a crash, then replay it', async ({
  server,
  origin,
  visitor,
}) => {
  const [host, friend, watcher] = [await visitor(), await visitor(PHONE), await visitor()];
  const link = await hostRoom(host, origin, 'Darts');
  await expect(host.getByText('same Wi-Fi')).toBeVisible();
  await choosePerfectDarts(host);

  await friend.goto(link);
  expect(await friend.evaluate(() => isSecureContext)).toBe(false);
  await expect(friend.getByLabel('Your name')).toHaveValue(/\w+ \w+/);
  await picture(friend, 'join-phone');
  await takeSeat(friend, link, '<b>Zoë</b> 李');
  await watcher.goto(origin);
  await watcher.getByLabel('Room code or link').fill(link.slice(-9).toLowerCase().replace(/.../g, '$& '));
  await button(watcher, 'Go to room').click();
  await expect(button(host, '1 watching')).toBeVisible();
  await watcher.getByLabel('Message').fill('<img src=x> good luck');
  await button(watcher, 'Send').click();
  await expect(host.getByRole('log')).toContainText('<img src=x> good luck');
  await picture(host, 'lobby-desktop');

  await button(host, 'Start game').click();
  await throwAt(host, 'T25');
  await expect(host.getByRole('alert')).toContainText('25');
  await throwAt(host, 'T20', 'treble 20', '20 T');
  await throwAt(friend, '20');
  await expectScores(friend, [321, 481]);
  await friend.reload();
  await expectScores(friend, [321, 481]);
  await throwAt(friend, 'bull');
  await expectScores(watcher, [321, 431]);
  await picture(friend, 'darts-phone');

  await server.kill('SIGKILL');
  for (const page of [host, friend, watcher]) await expect(page.getByText('Reconnecting…')).toBeVisible();
  await picture(friend, 'reconnecting-phone');
  await server.restart();
  for (const page of [host, friend, watcher]) {
    await expect(page.getByText('Reconnecting…')).toBeHidden();
    await expectScores(page, [321, 431]);
  }

  await throwAt(friend, 'miss');
  await throwAt(host, 'T20', 'T20', 'T20');
  await throwAt(friend, '1', '1', '1');
  await expectScores(host, [141, 428]);
  await picture(host, 'darts-desktop');
  await throwAt(host, 'T20', 'T19', 'D12');
  for (const page of [host, friend, watcher]) await expectScores(page, [0, 428]);
  await picture(host, 'finished-desktop');
  await picture(friend, 'finished-phone');

  await friend.getByRole('link', { name: 'Replay' }).click();
  await friend.getByLabel('Position').press('End');
  await expectScores(friend, [0, 428]);
  await button(friend, 'Step back').click();
  await expectScores(friend, [24, 428]);
  await picture(friend, 'replay-phone');
  await friend.getByLabel('Position').press('Home');
  await expectScores(friend, [501, 501]);
  await friend.getByLabel('Speed').selectOption('8');
  await button(friend, 'Play').click();
  await expectScores(friend, [0, 428]);

  const [download] = await Promise.all([friend.waitForEvent('download'), button(friend, 'Download').click()]);
  await watcher.getByRole('link', { name: 'Taproom home' }).click();
  await expect(watcher.getByRole('heading', { name: 'Rooms you watched' })).toBeVisible();
  await expect(watcher.getByRole('heading', { name: 'Your last game' })).toBeVisible();
  await picture(watcher, 'home-desktop');
  const file = watcher.locator('input[type=file]');
  await file.setInputFiles({
    name: 'cut.json',
    mimeType: 'application/json',
    buffer: Buffer.from('{"format":"taproom-game",'),
  });
  await expect(watcher.getByRole('alert')).toContainText('damaged');
  await file.setInputFiles(await download.path());
  await watcher.getByLabel('Position').press('End');
  await expectScores(watcher, [0, 428]);
  await picture(watcher, 'replay-desktop');
  await friend.goto(origin);
  await expect(friend.getByRole('heading', { name: 'Your games' })).toBeVisible();
  await picture(friend, 'home-phone');

  await button(host, 'Rematch').click();
  await expectScores(host, [501, 501]);
});

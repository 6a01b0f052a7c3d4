import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { keptBook } from '../support/book.ts';
import { button, PHONE, switchableLink, test } from '../support/browser.ts';

test('the book follows the room, crowns a champion, and lets a regular be claimed', async ({ origin, visitor }) => {
  const [host, guest] = [await visitor(), await visitor(PHONE)];
  const network = await switchableLink(guest);
  const { link, ann, playLeg } = await keptBook(origin, host, ['=1+1', 'Zoë 李']);
  let sockets = 0;
  host.on('websocket', () => sockets++);
  await host.goto(link);
  await button(host, 'Lobby').click();
  await expect(host.getByRole('region', { name: 'The book' })).toContainText('Latest results');
  await host.getByRole('link', { name: 'Open the book' }).click();
  await guest.goto(`${link}/book`);
  const leader = guest.getByRole('table', { name: 'Season 1' }).getByRole('row').nth(1);
  await expect(leader).toHaveText('1Ann11W');

  await ann.send({ type: 'start' });
  await expect(host.getByRole('link', { name: 'Back to the game' })).toBeVisible();
  await network.cut();
  await playLeg();
  network.mend();
  await expect(leader).toHaveText('1Ann22WW');

  await button(host, 'Results').click();
  const [file] = await Promise.all([host.waitForEvent('download'), button(host, 'Download CSV').click()]);
  expect(await readFile(await file.path(), 'utf8')).toMatch(/,Darts,"'=1\+1",r2,.*\r\n.*,Darts,Zoë 李,r3,/);

  await button(host, 'Table').click();
  await button(host, 'Close season 1').click();
  await button(host, 'Yes, go ahead').click();
  for (const page of [host, guest]) {
    await expect(page.getByRole('dialog')).toContainText('Season 1 championAnn');
    await button(page, 'On to season 2').click();
  }
  await button(guest, 'Honours').click();
  await button(guest, 'Season 1 table').click();
  await expect(leader).toHaveText('1Ann22WW');

  await host.getByRole('link', { name: '=1+1' }).click();
  await host.getByLabel('the same person as').selectOption('Zoë 李');
  await button(host, 'Merge the two').click();
  await button(host, 'Yes, go ahead').click();
  await expect(host.getByRole('heading', { name: 'Zoë 李' })).toBeVisible();
  await host.getByRole('link', { name: 'Back to the room' }).click();
  await expect(button(host, 'Lobby')).toBeVisible();
  expect(sockets).toBe(1);

  await guest.getByRole('link', { name: 'Zoë 李' }).click();
  await button(guest, "That's me").click();
  await expect(guest).toHaveURL(link);
  await ann.until(({ room }) => room.claims[0]?.regular === 'r3');
  ann.close();

  await guest.goto(`${link}/book?tab=Records`);
  await guest.getByRole('link', { name: 'Watch: Highest finish, 121' }).click();
  await expect(guest).toHaveURL(/\/g\/[\w-]+\?at=\d+$/);
});

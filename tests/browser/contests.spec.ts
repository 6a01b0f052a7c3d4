import { expect, type Page } from '@playwright/test';
import { button, choose, hostRoom, openMember, PHONE, picture, test } from '../support/browser.ts';
import { choosePerfectDarts, throwAt } from '../support/darts-table.ts';
import { connectClient } from '../support/rooms.ts';

const AT_HOSTS_SCREEN = ['Cy', 'Di', 'Ed', 'Flo'];
const card = (page: Page) => page.getByRole('region', { name: 'Contest' });
const champion = (page: Page) => page.getByRole('list', { name: 'Podium' }).getByRole('listitem').first();

test('six people play a knockout and a medley, and find the champion, table and records after a restart and a rename', async ({
  server,
  origin,
  visitor,
}) => {
  test.slow();
  const [host, bo] = [await visitor(), await visitor(PHONE)];
  const link = await hostRoom(host, origin, 'Darts');
  const code = link.split('/').at(-1);
  await host.getByLabel('Your name').fill('Ann');
  await button(host, 'Use it').click();
  await choosePerfectDarts(host, /^101/);
  await button(host, 'Room').click();

  // The draw is random, so a spectator's client tells the test who is on. Bo always wins, or else the first by name.
  const watcher = await connectClient(server.url, code, 'Watcher');
  const tally = Object.fromEntries(['Ann', 'Bo', ...AT_HOSTS_SCREEN].map((name) => [name, { played: 0, wins: 0 }]));
  async function playFixture(start: string, isThrown = false) {
    await button(host, start).click();
    await watcher.until(({ room }) => room.phase === 'playing');
    const names = watcher.snapshot().room.seats.map(({ name }) => name);
    const winner = names.includes('Bo') ? 'Bo' : names.toSorted()[0];
    if (isThrown) {
      for (const _ of names.slice(0, names.indexOf('Bo'))) await throwAt(host, '1', '1', '1');
      await throwAt(bo, 'T17', 'BULL');
    } else {
      const atHost = names.filter((name) => name !== 'Bo').length;
      for (const name of names.filter((each) => each !== winner)) {
        await button(host, atHost > 1 ? new RegExp(`^Resign for .${name}`) : 'Resign').click();
        await button(host, 'Yes, go ahead').click();
      }
    }
    await watcher.until(({ room }) => room.phase === 'finished');
    for (const name of names) tally[name].played++;
    tally[winner].wins++;
  }

  await button(host, 'Start a contest').click();
  await button(host, 'Take entries').click();
  await button(card(host), 'Enter Ann').click();
  for (const name of AT_HOSTS_SCREEN) {
    await host.getByLabel('Another at this screen').fill(name);
    await host.keyboard.press('Enter');
    await expect(host.getByLabel('Another at this screen')).toBeEmpty();
  }
  await bo.goto(link);
  await bo.getByLabel('Your name').fill('Bo');
  await button(bo, 'Enter').click();
  await expect(card(host)).toContainText('6 entered');

  await playFixture('Draw and start');
  await button(bo, 'Contest').click();
  await expect(bo.getByRole('region', { name: 'Bracket' }).getByText('Bye')).toHaveCount(2);
  await button(bo, 'Close').click();
  for (let fixture = 2; fixture <= 4; fixture++) await playFixture('Next game');
  await expect(bo.getByText("You're on Final:")).toBeVisible();
  await picture(bo, 'before-final-phone');
  await playFixture('Next game', true);
  await expect(champion(bo)).toHaveText('1stBo');
  await button(bo, 'Share the result').click();
  const knockoutLink = (await bo.getByLabel('Message with the link').inputValue()).split(' ').at(-1);
  await button(host, 'Play on').click();

  await button(host, 'Start a contest').click();
  await choose(host, /^Medley/);
  await button(host, 'Remove Maze race').click();
  await button(host, 'Take entries').click();
  await button(host, 'Enter the whole party').click();
  await expect(card(bo)).toContainText('6 entered');
  await playFixture('Draw and start', true);
  await expect(bo.getByText('Words, heat 1 of 2:')).toBeVisible();
  await playFixture('Next game');
  await playFixture('Next game');
  watcher.close();
  await expect(champion(host)).toHaveText('1stBo');
  await button(host, 'Close').click();
  await button(host, 'Lobby').click();

  await server.restart();
  await bo.reload();
  await openMember(bo, 'Bo');
  await bo.getByLabel('Name', { exact: true }).fill('Bodil');
  await button(bo, 'Rename').click();
  await expect(champion(host)).toHaveText('1stBodil');
  await expect(card(host).getByRole('row').nth(1).locator('th, td')).toHaveText(['1', 'Bodil', '10', '10', '20']);
  await bo.goto(knockoutLink);
  await expect(bo.getByRole('heading', { level: 1 })).toHaveText(/Bodil.? is the champion/);
  await expect(bo.getByText('Knockout · Darts · 6 entrants')).toBeVisible();
  await picture(bo, 'podium-page-phone');

  await bo.getByRole('link', { name: 'Open the book' }).click();
  const season = bo.getByRole('table', { name: 'Season 1' });
  await expect(season.getByRole('rowheader')).toHaveCount(6);
  await expect(season.getByRole('rowheader').first()).toHaveText('Bodil');
  for (const [name, { played, wins }] of Object.entries(tally)) {
    const row = season.getByRole('row').filter({ has: bo.getByRole('rowheader', { name: new RegExp(`^${name}`) }) });
    await expect(row.getByRole('cell')).toHaveText([/\d/, `${played}`, `${wins}`, /[WL]/]);
  }
  await button(bo, 'Records').click();
  await expect(bo.getByRole('listitem').filter({ hasText: 'Highest finish' })).toContainText(/Bodil\s*101/);
});

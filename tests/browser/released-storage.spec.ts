import { expect } from '@playwright/test';
import { button, test } from '../support/browser.ts';
import { expectScores, throwAt } from '../support/darts-table.ts';
import { readFixture, serveOldStore } from '../support/old-stores.ts';

const storage = readFixture('release-1/browser.json');
const { rooms } = readFixture('release-1/lmdb.json');

test('a browser that release 1 left finds its rooms, seats, games and settings', async ({ visitor }) => {
  const server = await serveOldStore('release-1/taproom.mdb.gz', 'LMDB');
  try {
    const localStorage = Object.entries(storage).map(([name, value]) => ({ name, value }));
    const page = await visitor({ storageState: { cookies: [], origins: [{ origin: server.url, localStorage }] } });
    await page.goto(server.url);
    await expect(page.locator('a[href^="/r/"]')).toHaveCount(3);
    await page.getByRole('link', { name: /Ann.* wins/ }).click();
    await page.getByRole('slider').press('End');
    await expectScores(page, [0]);

    await page.goto(`${server.url}/r/${rooms.words.summary.code}`);
    await button(page, /^Show .*Ann/).click();
    const rack = page.getByRole('list', { name: 'Your tiles' }).getByRole('button');
    const [order] = JSON.parse(storage['taproom.racks']);
    for (const [slot, tile] of [...order].entries()) {
      await expect(rack.nth(slot)).toHaveAccessibleName(tile === '?' ? /blank/i : tile);
    }

    await page.goto(`${server.url}/r/${rooms.darts.summary.code}`);
    await throwAt(page, 'T20', '11', 'bull');
    await expect(button(page, 'Rematch')).toBeVisible();
    const kept = await page.evaluate(() => ({ ...window.localStorage }));
    for (const key of ['token', 'name', 'muted', 'darts.coach', 'darts.entry']) {
      expect(kept[`taproom.${key}`]).toBe(storage[`taproom.${key}`]);
    }
    expect(JSON.parse(kept['taproom.games']).slice(1)).toMatchObject(JSON.parse(storage['taproom.games']));
  } finally {
    await server.stop();
  }
});

import { expect } from '@playwright/test';
import axe from 'axe-core';
import { button, hostRoom, PHONE, picture, test } from '../support/browser.ts';
import { throwAt } from '../support/darts-table.ts';
import { connectClient, openRoom } from '../support/rooms.ts';

const games = (page) => page.getByRole('list', { name: 'Your games' }).getByRole('link');

async function expectAccessible(page, name) {
  await picture(page, name);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
}

async function comeBackIntoView(page) {
  for (const value of [true, false]) {
    await page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
    }, value);
  }
}

/** A game of darts over days that the page joins. The first turn is the page's, unless it `waits`. */
async function daysGame(page, origin, server, { host, turnSeconds = 86_400, name = null, waits = false }) {
  const { code, token } = await openRoom(server.url);
  const friend = await connectClient(server.url, code, host, token);
  await friend.send({ type: 'name-room', name });
  await friend.send({ type: 'set-pace', pace: 'days' });
  await friend.send({ type: 'set-timer', turnSeconds });
  if (waits) await friend.send({ type: 'sit' });
  await page.goto(`${origin}/r/${code}`);
  await page.getByLabel('Your name').fill('Ann');
  await button(page, 'Join').click();
  await friend.until(({ room }) => room.seats.some((seat) => seat.name === 'Ann'));
  if (!waits) await friend.send({ type: 'sit' });
  await friend.send({ type: 'start' });
  await expect(page.locator('time')).toBeVisible();
  friend.close();
  return `${origin}/r/${code}`;
}

test('the home page leads with your turns, one tap goes to the next, and wiped storage costs no seat', async ({
  origin,
  server,
  visitor,
}) => {
  const ann = await visitor({ ...PHONE, reducedMotion: 'reduce' });
  await ann.addInitScript(() => {
    navigator.setAppBadge = async (count) => Object.assign(window, { badge: count });
  });
  const urgent = await daysGame(ann, origin, server, { host: 'Bo', turnSeconds: 4 * 3600, name: 'Friday at the Swan' });
  const later = await daysGame(ann, origin, server, { host: 'Cy' });
  await daysGame(ann, origin, server, { host: 'Wilhelmina Featherstonehaugh-Wye', turnSeconds: 3600, waits: true });

  const asked = [];
  ann.on('request', (request) => /\/api\/(my-)?rooms/.test(request.url()) && asked.push(request.url()));
  await ann.goto(origin);
  const listed = [/Friday at the Swan.*You 501.*Bo. 501Your turn3 hours left/, /Cy.*Your turn23 hours/, /Wye. to play/];
  await expect(games(ann)).toHaveText(listed);
  expect(asked).toEqual([`${origin}/api/my-rooms`]);
  expect(await ann.evaluate(() => window.badge)).toBe(2);
  await expectAccessible(ann, 'your-games');

  await ann.evaluate(() => localStorage.clear());
  await ann.goto(urgent);
  await throwAt(ann, 'T20', '20', '20');
  await expect(ann.getByRole('link', { name: 'Next game' })).toBeVisible();
  expect(await ann.evaluate(() => [window.badge, document.cookie, localStorage['taproom.name']])).toEqual([
    1,
    '',
    '"Ann"',
  ]);
  await picture(ann, 'next-game');
  await ann.getByRole('link', { name: 'Next game' }).click();
  await expect(ann).toHaveURL(later);
  await ann.getByRole('link', { name: 'Taproom home' }).click();
  await expect(games(ann)).toHaveText([/Cy.*Your turn/, /Wye. to play/, /You 401/]);
});

test('a link joins two browsers that both have seats, and the recovery key outlives them both', async ({
  origin,
  server,
  visitor,
}) => {
  const still = { ...PHONE, reducedMotion: 'reduce' };
  const [phone, app, spare] = [await visitor(still), await visitor(still), await visitor(still)];
  const first = await daysGame(phone, origin, server, { host: 'Bo' });
  const second = await daysGame(app, origin, server, { host: 'Cy' });
  // This key is written down before its browser joins another's vault.
  await app.goto(`${origin}/devices`);
  await button(app, 'Show my recovery key').click();
  const key = await app.getByLabel('Your recovery key').textContent();
  await expectAccessible(app, 'devices');

  await phone.evaluate(() => {
    const game = { id: 'old', game: 'darts', players: ['Ann', 'Di'], winners: [1], time: 1 };
    localStorage.setItem('taproom.games', JSON.stringify([game]));
  });
  await button(phone, 'Room menu').click();
  await phone.getByRole('link', { name: 'Your devices' }).click();
  await button(phone, 'Link another device').click();
  const link = await phone.getByLabel('Private link').inputValue();
  await expectAccessible(phone, 'devices-link');
  await spare.goto(link);
  await expect(button(spare, 'Link this browser')).toBeVisible();
  await expectAccessible(spare, 'devices-offer');

  await app.goto(origin);
  await app.getByLabel('Room code or link').fill((await phone.getByLabel('Link code').textContent()).toLowerCase());
  await button(app, 'Go to room').click();
  await button(app, 'Link this browser').click();
  await expect(games(app)).toHaveCount(2);
  await button(spare, 'Link this browser').click();
  await expect(spare.getByRole('alert')).toContainText('has been used');

  await phone.goto(second);
  await throwAt(phone, 'T20', '20', '20');
  await app.evaluate(() => localStorage.clear());
  await app.goto(first);
  await throwAt(app, '1', '5', '20');
  await app.goto(origin);
  await expect(games(app)).toHaveCount(2);
  await hostRoom(phone, origin, 'Darts');
  await expect(async () => {
    await comeBackIntoView(app);
    await expect(games(app)).toHaveCount(3, { timeout: 1000 });
  }).toPass();
  await Promise.all([phone.context().close(), app.context().close()]);

  await spare.goto(`${origin}/devices`);
  await spare.getByLabel('Recovery key or link').fill('0000 0000 0000 0000 0000 0000');
  await button(spare, 'Bring my games').click();
  await expect(spare.getByRole('alert')).toContainText('Nothing is kept');
  await spare.getByLabel('Recovery key or link').fill(key);
  await button(spare, 'Bring my games').click();
  await expect(games(spare)).toHaveText([/You 401/, /You 475/, /in the lobby/]);
  await expect(spare.getByRole('link', { name: /Di.* wins/ })).toBeVisible();
  await expect(spare.getByText(/This browser is yours now, .Ann/)).toBeVisible();
});

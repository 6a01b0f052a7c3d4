import { expect, type Page } from '@playwright/test';
import { button, hostRoom, PHONE, picture, setOptions, takeSeat } from '../support/browser.ts';
import { choosePerfectDarts, throwAt } from '../support/darts-table.ts';
import { allowPush, deliver, notices, test } from '../support/push-browser.ts';
import { expectToFit, pass, playBest, rackTiles, settlement } from '../support/words-table.ts';

const LONG_NAME = 'Bartholomew Featherstonehaugh';
const plain = (text: string) => text.replace(/[\u2068\u2069]/g, '');

async function setHidden(page: Page, hidden: boolean) {
  await page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  }, hidden);
}

async function switchNotifications(page: Page, to: 'On' | 'Off') {
  await button(page, 'Room menu').click();
  await page.getByRole('group', { name: 'Notifications' }).getByRole('radio', { name: to }).click();
  if (to === 'On') await expect(page.getByText('Notifications are on').last()).toBeVisible();
  await picture(page, `push-setting-${to}`);
  await button(page, 'Close').click();
}

test('two browsers finish a game of Words without ever being open together, across a restart, each told of its turns', async ({
  server,
  pushService,
  visitor,
}) => {
  const [ann, bo] = [await visitor(PHONE), await visitor(PHONE)];
  const inboxes = [await allowPush(ann.context(), pushService), await allowPush(bo.context(), pushService)];
  const heard = (seat: number) => inboxes[seat][0].pushes.map(({ payload }) => payload);
  async function moveAndAgree(page: Page) {
    await expect(rackTiles(page).first()).toBeVisible();
    await expect(button(page, 'Notify me')).toBeHidden();
    await playBest(page);
    await expect(button(page, 'Notify me')).toBeVisible();
    await expectToFit(page);
    await picture(page, `push-offer-${page === ann ? 'host' : 'guest'}`);
    await button(page, 'Notify me').click();
    await expect(page.getByText('Notifications are on')).toBeVisible();
    await page.goto('about:blank');
  }

  const link = await hostRoom(ann, server.url, 'Words');
  await setOptions(ann, 'Over days', 'Allowed');
  await button(ann, 'Leave a seat open').click();
  await button(ann, 'Start game').click();
  await moveAndAgree(ann);
  await bo.goto(server.url + new URL(link).pathname);
  await bo.getByLabel('Your name').fill(LONG_NAME);
  await button(bo, 'Join').click();
  await moveAndAgree(bo);

  let turn = 0;
  for (; ; turn++) {
    const [seat, earlier] = [turn % 2, Math.floor(turn / 2)];
    const page = [ann, bo][seat];
    await expect.poll(() => heard(seat).length).toBe(earlier + 1);
    const { kind, body, url } = heard(seat)[earlier];
    if (turn === 1) await server.restart();
    await page.goto(url);
    if (kind === 'end') {
      await expect(settlement(page)).toBeVisible();
      break;
    }
    expect(body).toMatch(/ (played .+|passed)\. Your turn\.$/);
    await pass(page);
    await expect(button(page, 'Tell them')).toBeVisible();
    await expect(button(page, 'Notify me')).toBeHidden();
    await picture(page, 'push-moved');
    await page.goto('about:blank');
  }
  expect(turn).toBeGreaterThan(2);
  expect(heard(0)[0].title).toBe(`Words with ${LONG_NAME}`);
  expect(heard(0).length + heard(1).length).toBe(turn + 1);
  expect(inboxes.map(({ length }) => length)).toEqual([1, 1]);
});

test('the service worker shows one notice a room, counts turns on the badge, and leads to the game', async ({
  server,
  pushService,
  visitor,
}) => {
  const page = await visitor(PHONE);
  const context = page.context();
  await allowPush(context, pushService);
  const path = new URL(await hostRoom(page, server.url, 'Darts')).pathname;
  await switchNotifications(page, 'On');
  // The visit's own count for the badge must not come between the pushes.
  await expect.poll(() => page.evaluate(() => caches.has('turns'))).toBe(true);
  const [worker] = context.serviceWorkers();
  // Only a real click may open or focus a window, and a test can't make one, so those calls are recorded.
  await worker.evaluate(() => {
    self.done = [];
    navigator.setAppBadge = async (count) => {
      self.badge = count;
    };
    const show = registration.showNotification.bind(registration);
    self.shown = 0;
    registration.showNotification = (...notice) => show(...notice).then(() => void self.shown++);
    clients.openWindow = async (url) => void done.push(`open ${url}`);
    WindowClient.prototype.focus = async () => void done.push('focus');
  });
  const click = (tag: string) =>
    worker.evaluate(async (tag) => {
      const [notification] = await registration.getNotifications({ tag });
      const event = new NotificationEvent('notificationclick', { notification });
      await new Promise((resolve) => dispatchEvent(Object.assign(event, { waitUntil: resolve })));
      return done.pop();
    }, tag);
  // Chromium forgets a notice if it is asked for the list while that one is still on its way up.
  const deliverAndShow = async (data: string) => {
    const before = await worker.evaluate(() => self.shown);
    await deliver(page, server.url, data);
    await expect.poll(() => worker.evaluate(() => self.shown)).toBeGreaterThan(before);
  };
  const push = (url: string, kind: string, body: string) =>
    deliverAndShow(JSON.stringify({ title: 'Darts', body, url: `https://pub.example${url}`, kind }));
  const expectShown = async (shown: string[], badge: number) => {
    await expect.poll(() => worker.evaluate(() => self.badge)).toBe(badge);
    await expect.poll(() => notices(page)).toEqual(shown);
  };

  await push(path, 'turn', 'Your turn.');
  await expectShown(['Darts: Your turn.'], 1);
  await push(path, 'reminder', 'Hurry.');
  await push('/r/OTHER', 'turn', 'Elsewhere.');
  await expectShown(['Darts: Elsewhere.', 'Darts: Hurry.'], 2);
  expect(await click(path)).toBe('focus');
  expect(await click('/r/OTHER')).toBe(`open ${server.url}/r/OTHER`);
  await expectShown([], 2);
  await push('/r/OTHER', 'end', 'You win!');
  await expectShown(['Darts: You win!'], 1);
  await push(path, 'call', 'Game on!');
  await expectShown(['Darts: Game on!', 'Darts: You win!'], 1);
  await page.reload();
  await expectShown(['Darts: You win!'], 0);
  await deliverAndShow('not JSON');
  await expectShown(['Darts: You win!', 'Taproom: Something has happened in one of your games.'], 0);
});

test('a browser that has agreed subscribes by itself, is told once, and hears "Game on"; without push there is "Tell them"', async ({
  server,
  origin,
  pushService,
  visitor,
}) => {
  const [ann, bo] = [await visitor(PHONE), await visitor(PHONE)];
  const inboxes = await allowPush(bo.context(), pushService);
  const kinds = () => inboxes.map(({ pushes }) => pushes.map(({ payload }) => payload.kind));
  await hostRoom(bo, server.url, 'Darts');
  await switchNotifications(bo, 'On');
  // As if the site's key had changed since.
  await bo.evaluate(() => {
    localStorage.stub = JSON.stringify({ ...JSON.parse(localStorage.stub), key: [4] });
  });

  const link = await hostRoom(ann, origin, 'Darts');
  await choosePerfectDarts(ann, 'Over days');
  await takeSeat(bo, server.url + new URL(link).pathname, LONG_NAME);
  await expect.poll(() => inboxes.length).toBe(2);
  await setHidden(bo, true);
  await button(ann, 'Start game').click();
  await throwAt(ann, 'T20', '20', '20');
  await expect.poll(kinds).toEqual([[], ['turn']]);
  await expect(bo).toHaveTitle(/Your turn/);
  expect(await notices(bo)).toEqual([]);

  await expect(ann.getByText('Notifications would work if this site were on HTTPS.')).toBeVisible();
  await picture(ann, 'push-plain-http');
  await button(ann, 'Tell them').click();
  const message = await ann.getByRole('textbox', { name: 'Message' }).inputValue();
  expect(plain(message)).toMatch(
    new RegExp(`^Darts: .+ scored 100, leaving 401\\. Your turn, ${LONG_NAME}\\. ${link}$`),
  );
  await expect(ann.getByRole('link', { name: 'Messages' })).toHaveAttribute(
    'href',
    `sms:?&body=${encodeURIComponent(message)}`,
  );
  await picture(ann, 'push-tell-them');
  await button(ann, 'Close').click();
  await ann.evaluate(() => {
    navigator.share = async ({ text, url }) => {
      window.shared = `${text} ${url}`;
    };
  });
  await button(ann, 'Tell them').click();
  expect(await ann.evaluate(() => window.shared)).toBe(message);

  await button(ann, 'Room menu').click();
  await button(ann, 'Resign').click();
  await button(ann, 'Yes, go ahead').click();
  await expect.poll(kinds).toEqual([[], ['turn', 'end']]);
  await button(ann, 'Lobby').click();
  await button(ann, 'Game on').dblclick();
  await expect(ann.getByText(/have been called/)).toBeVisible();
  await picture(ann, 'push-game-on');
  await expect.poll(kinds).toEqual([[], ['turn', 'end', 'call']]);

  await setHidden(bo, false);
  await switchNotifications(bo, 'Off');
  await expect.poll(() => bo.evaluate(() => localStorage.stub)).toBeUndefined();
});

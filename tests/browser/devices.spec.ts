import { expect } from '@playwright/test';
import { button, hostRoom, PHONE, picture, test } from '../support/browser.ts';

test('a browser that is too old is told so, though it cannot parse the app', async ({ origin, browser }) => {
  const page = await browser.newPage(PHONE);
  await page.addInitScript(() => {
    globalThis.Error = class extends Error {
      constructor(message: string) {
        super(message);
      }
    } as ErrorConstructor;
  });
  await page.route(/assets\/index-.*js/, (route) => route.fulfill({ contentType: 'text/javascript', body: '#?' }));
  await page.goto(origin);
  await expect(page.getByRole('heading')).toHaveText('This browser is too old for Taproom');
  await picture(page, 'too-old-phone');
  await page.close();
});

test('a page whose first script fails to load says so', async ({ origin, visitor }) => {
  const page = await visitor(PHONE);
  await page.route(/assets\/index-.*js/, (route) => route.fulfill({ status: 502 }));
  await page.goto(origin);
  await expect(page.getByRole('heading')).toHaveText("Taproom didn't load");
});

test('after a reload, one tap gets the wake lock and the sound that were refused without one', async ({
  origin,
  visitor,
}) => {
  const page = await visitor(PHONE);
  // WebKit's rule for both, which Chromium does not enforce.
  await page.addInitScript(() => {
    const granted = new Set<string>();
    const grant = async (what: string) => {
      if (!['touchend', 'click'].includes(window.event?.type)) throw new DOMException('', 'NotAllowedError');
      granted.add(what);
      return Object.assign(new EventTarget(), { release() {} });
    };
    Object.assign(navigator, { wakeLock: { request: () => grant('wake lock') } });
    Object.defineProperties(AudioContext.prototype, {
      state: { value: 'suspended' },
      resume: { value: () => grant('sound') },
    });
    Object.assign(window, { granted });
  });
  const granted = () => page.evaluate('[...granted].sort()');
  await hostRoom(page, origin, 'Darts');
  await button(page, 'Start game').tap();
  await expect(page.getByTestId('dartboard')).toBeVisible();
  await page.reload();
  await expect(page.getByTestId('dartboard')).toBeVisible();
  expect(await granted()).toEqual([]);
  await page.getByTestId('score-0').tap();
  await expect.poll(granted).toEqual(['sound', 'wake lock']);
});

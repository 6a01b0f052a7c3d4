import { expect } from '@playwright/test';
import { addPlayer, button, choose, hostRoom, PHONE, picture, test } from '../support/browser.ts';

const NAMES = ['Christopher', 'Christopher', 'Christopher Snow', 'Maximiliana Featherstonehaugh', 'Wolfeschlegelstein'];

async function expectOnScreen(page, locator) {
  for (const each of await locator.all()) await expect(each).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}

test('a crowd of long names fits a 320 px phone and a 1280 px laptop, and refusals are in plain words', async ({
  origin,
  visitor,
}) => {
  const page = await visitor({ ...PHONE, viewport: { width: 320, height: 568 } });
  await hostRoom(page, origin, 'Darts');
  await expectOnScreen(page, page.getByRole('banner').getByRole('button'));
  await page.getByLabel(/starts from/).fill('7');
  await page.keyboard.press('Enter');
  await expect(page.locator('[data-tone=refusal]')).toHaveText('A starting score is from 101 to 1001.');
  for (const name of NAMES.slice(1)) await addPlayer(page, name);
  await button(page, /^Rename /)
    .first()
    .click();
  await page.getByLabel('Name', { exact: true }).fill(NAMES[0]);
  await button(page, 'Save').click();
  await choose(page, 'Perfect');
  await button(page, 'Start game').click();
  await expect(page.getByText('2', { exact: true }).first()).toBeInViewport();
  await picture(page, 'crowd-320');

  for (let left = NAMES.length; left > 1; left--) {
    await button(page, 'Room menu').click();
    await expect(button(page, /^Resign for/)).toHaveCount(left);
    await button(page, /^Resign for/)
      .first()
      .click();
    await button(page, 'Yes, go ahead').click();
  }
  const replay = page.getByRole('link', { name: 'Replay' });
  await expect(replay).toBeVisible();
  await picture(page, 'crowd-won-320');
  await expectOnScreen(page, replay);
  await button(page, 'and 1 more').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(NAMES.length);
  await button(page, 'Close').click();
  await page.setViewportSize({ width: 1280, height: 720 });
  await expect(page.getByRole('complementary')).toBeVisible();
  await picture(page, 'crowd-won-1280');
  await expectOnScreen(page, replay);
});

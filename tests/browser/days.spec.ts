import { expect } from '@playwright/test';
import { button, hostRoom, PHONE, picture, test } from '../support/browser.ts';
import { choosePerfectDarts, expectScores, throwAt } from '../support/darts-table.ts';

test('the host throws first and sends the link; whoever opens it takes the seat, and each is told what they missed', async ({
  origin,
  visitor,
}) => {
  const [ann, bo] = [await visitor({ ...PHONE, timezoneId: 'Asia/Tokyo', locale: 'en-GB' }), await visitor(PHONE)];
  const link = await hostRoom(ann, origin, 'Darts');
  await choosePerfectDarts(ann, 'Over days', '1 day');
  await picture(ann, 'days-lobby');
  await button(ann, 'Leave a seat open').click();
  await expect(ann.getByRole('list', { name: 'Seats' })).toContainText('Open seat');
  await button(ann, 'Start game').click();
  const deadline = ann.locator('time');
  const due = new Date(await deadline.getAttribute('datetime'));
  expect(Math.round((due - Date.now()) / 3_600_000)).toBe(24);
  await expect(deadline).toContainText(
    due.toLocaleTimeString('en-GB', { timeZone: 'Asia/Tokyo', hour: 'numeric', minute: '2-digit' }),
  );
  await throwAt(ann, 'T20', '20', '20');
  await expect(button(ann, 'Send the link')).toBeVisible();
  await picture(ann, 'days-open-seat');
  await ann.goto(origin);

  await bo.goto(link);
  await bo.getByLabel('Your name').fill('Bo');
  await picture(bo, 'days-offer');
  await button(bo, 'Join').click();
  await throwAt(bo, '1', '5', '20');
  await expectScores(bo, [401, 475]);
  await bo.close();

  await ann.goto(link);
  await expect(ann.getByText(/Since you last looked: .Bo. scored 26, leaving 475\./)).toBeVisible();
  await picture(ann, 'days-news');
  await ann.reload();
  await expect(deadline).toBeVisible();
  await expect(ann.getByText('Since you last looked')).toBeHidden();
});

test('tiles that were tried on the board are still there on coming back', async ({ origin, visitor }) => {
  const page = await visitor(PHONE);
  await hostRoom(page, origin, 'Words');
  await button(page, 'Start game').click();
  const rack = page.getByRole('list', { name: 'Your tiles' });
  await rack
    .getByRole('button', { name: /^[A-Z]$/ })
    .last()
    .click();
  await page.getByRole('application').click();
  const tried = await rack.getByRole('button', { name: /^Take back/ }).getAttribute('aria-label');
  await page.reload();
  await expect(rack.getByRole('button', { name: tried })).toBeAttached();
});

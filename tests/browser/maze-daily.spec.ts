import { expect, type Page } from '@playwright/test';
import { button, PHONE, picture, test } from '../support/browser.ts';
import { connectClient, openRoom } from '../support/rooms.ts';

const scoreOf = async (page: Page) => Number((await page.getByTestId('score-0').textContent()).replace(',', ''));

/** Ends a solo run by resigning, which spares the test the rest of the three minutes. */
async function stop(page: Page) {
  await button(page, 'Room menu').tap();
  await button(page, 'Resign').tap();
  await button(page, 'Yes, go ahead').tap();
  await expect(page.getByRole('region', { name: 'Result' })).toBeVisible();
}

test("one browser plays today's maze and shares it, and another races its shadow", async ({
  server,
  origin,
  visitor,
}) => {
  const [ann, bo] = [await visitor(PHONE), await visitor(PHONE)];
  await ann.addInitScript(() => localStorage.setItem('taproom.name', '"Ann"'));
  await bo.addInitScript(() => localStorage.setItem('taproom.name', '"Bo"'));
  // A day passing in mid-test would change the maze.
  await ann.clock.setSystemTime(new Date(2026, 2, 14, 12));
  await ann.goto(origin);
  const today = ann.getByRole('link', { name: /^Today's maze 14 March/ });
  await expect(today).toBeVisible();
  await picture(ann, 'maze-today-home');
  await today.tap();
  await expect.poll(() => scoreOf(ann)).toBeGreaterThan(0);
  const room = ann.url();
  await ann.goBack();
  await today.tap();
  await expect(ann).toHaveURL(room);
  expect(await scoreOf(ann), 'a run that was left is picked up').toBeGreaterThan(0);
  await stop(ann);
  const anns = await scoreOf(ann);
  await picture(ann, 'maze-today-result');
  await button(ann, 'Share').tap();
  const link = (await ann.getByLabel('Message with the link').inputValue()).split(' ').at(-1);
  await expect
    .poll(() => ann.getByRole('img', { name: /The card/ }).evaluate((image) => image.naturalWidth))
    .toBe(1200);
  await picture(ann, 'maze-today-share');

  await bo.goto(link);
  await expect(bo.locator('meta[property="og:title"]')).toHaveAttribute('content', 'Can you beat Ann at Maze?');
  await expect(bo.getByText(`\u2068Ann\u2069 scored ${anns}`)).toBeVisible();
  await picture(bo, 'maze-run-link');
  await bo.getByRole('link', { name: 'Race this run' }).tap();
  await expect(bo.getByTestId('gap')).toContainText(`${anns} to beat`);
  await expect(async () => {
    for (const way of ['Up', 'Right', 'Down', 'Left']) await bo.keyboard.press(`Arrow${way}`, { delay: 400 });
    expect(await scoreOf(bo)).toBeGreaterThan(anns);
  }).toPass({ intervals: [0] });
  await expect(bo.getByTestId('gap')).toContainText('ahead');
  await picture(bo, 'maze-shadow');
  await stop(bo);
  await expect(bo.getByText(/Bo. beat .Ann. by \d+/)).toBeVisible();
  await picture(bo, 'maze-race-result');
  await expect(bo.getByRole('link', { name: /Ann.'s run/ })).toHaveAttribute('href', new URL(link).pathname);
  await bo.getByRole('link', { name: /Bo.'s run/ }).tap();
  await expect(bo.getByText(/Bo. beat .Ann. by \d+/)).toBeVisible();

  const { code, token } = await openRoom(server.url, { mode: 'race' }, 'maze');
  const cy = await connectClient(server.url, code, 'Cy', token);
  for (const command of [{ type: 'sit' }, { type: 'sit', name: 'Di' }, { type: 'start' }]) await cy.send(command);
  await bo.goto(`${origin}/r/${code}`);
  await expect(button(bo, "Today's maze")).toBeInViewport();
  await cy.send({ type: 'resign' });
  const { savedGame } = cy.snapshot().room;
  cy.close();
  for (const [id, cause] of [
    [savedGame, 'Only a solo run can be raced, and that game had 2 players.'],
    ['nothing', 'There is no saved game at that link.'],
  ]) {
    await bo.goto(`${origin}/g/${id}/race`);
    await expect(bo.getByRole('alert').getByText(cause)).toBeVisible();
  }
});

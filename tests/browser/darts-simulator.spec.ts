import { expect } from '@playwright/test';
import { backToBoard, button, DESKTOP, hostRoom, PHONE, picture, setOptions, test } from '../support/browser.ts';
import { throwAt } from '../support/darts-table.ts';

const player = (page, number) => page.getByRole('group', { name: `Player ${number}` });
const wins = (page) => page.getByRole('list', { name: 'Wins' }).getByRole('listitem');
const status = (page) => page.getByRole('region', { name: 'Results' }).getByRole('status');

async function pictures(page, name) {
  await picture(page, name);
  await page.emulateMedia({ colorScheme: 'dark' });
  await picture(page, `${name}-dark`);
  await page.emulateMedia({ colorScheme: 'light' });
}

async function run(page, legs) {
  await page.getByLabel('Legs', { exact: true }).fill(String(legs));
  await button(page, 'Run').click();
}

test('a long run is cancelled, and the next plays every leg', async ({ visitor, origin }) => {
  const page = await visitor(DESKTOP);
  await page.goto(origin);
  await page.getByRole('link', { name: /Who would win/ }).click();
  await button(page, 'Add a player').click();
  await player(page, 3).getByLabel('Name').fill('<b>Cy</b>');
  await player(page, 3).getByLabel('Scatter').fill('17.5');
  await player(page, 3).getByLabel('Strategy').selectOption('Classic');
  await pictures(page, 'simulator-desktop-empty');

  await player(page, 2).getByLabel('Name').fill('ann');
  await button(page, 'Run').click();
  await expect(page.getByRole('alert')).toHaveText('Player 2: There is already a player called ann.');
  await player(page, 2).getByLabel('Name').fill('Bo');
  await page.reload();
  await expect(player(page, 3).getByLabel('Scatter')).toHaveValue('17.5');

  await run(page, 0);
  await expect(page.getByRole('alert')).toContainText('Legs: ');

  await run(page, 10_000_000);
  await expect(status(page)).toHaveText(/^[\d,]+ of 10,000,000 legs$/);
  await pictures(page, 'simulator-desktop-running');
  await button(page, 'Cancel').click();
  await expect(status(page)).toHaveText(/^Cancelled after [\d,]+ of/);
  await expect.poll(() => page.workers().length).toBe(0);

  await run(page, 2000);
  await expect(status(page)).toHaveText('Played 2,000 legs');
  await expect(wins(page)).toContainText(['Ann', 'Bo', '<b>Cy</b>']);
  const won = (await wins(page).allInnerTexts()).map((text) => Number(/Won ([\d,]+)/.exec(text)[1].replace(',', '')));
  expect(won[0] + won[1] + won[2]).toBe(2000);
  expect(won[0]).toBeGreaterThan(won[2]);
  await page.getByText('The first leg, dart by dart').click();
  await expect(page.getByText(/^For the bull: .*Ann.* mm/)).toBeVisible();
  await expect(page.getByText('is nearest the bull, and throws first.')).toBeVisible();
});

test('perfect aim on the nine-dart strategy finishes in nine darts', async ({ visitor, origin }) => {
  const page = await visitor(PHONE);
  await page.goto(`${origin}/darts/simulator`);
  await expect(player(page, 2)).toBeVisible();
  await pictures(page, 'simulator-phone-empty');
  await button(page, 'Remove Bo').click();
  await player(page, 1).getByLabel('Skill').selectOption('Perfect');
  await player(page, 1).getByLabel('Strategy').selectOption('Nine-dart');
  await run(page, 100);
  await expect(status(page)).toHaveText('Played 100 legs');
  await expect(wins(page)).toContainText(['Average 167.0']);
  await expect(page.getByRole('img', { name: 'Ann: most often 9 darts' })).toContainText('9 darts: 100');
  await pictures(page, 'simulator-phone-results');

  await page.getByText('The first leg, dart by dart').click();
  const left = page.getByRole('table', { name: 'The first leg' }).locator('td:last-child');
  await expect(left).toHaveCount(9);
  await expect(left).toContainText(['321', '141', 'Game shot']);
  await left.last().scrollIntoViewIfNeeded();
  await pictures(page, 'simulator-phone-leg');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
});

test('the coach loads only when asked, and a finished game is split into choices and luck', async ({
  visitor,
  origin,
}) => {
  const ann = await visitor(PHONE);
  await hostRoom(ann, origin, 'Darts');
  await setOptions(ann, /^Perfect/, '101');
  await button(ann, 'Start game').click();
  await expect(button(ann, 'Coach')).toHaveAttribute('aria-pressed', 'false');
  expect(ann.workers()).toHaveLength(0);
  await button(ann, 'Coach').click();
  await throwAt(ann, 'T20', '1');
  await expect(ann.getByText(/The coach says: aim at double 20/i)).toBeAttached();
  await expect(ann.getByTestId('heat-map')).toBeVisible();

  await throwAt(ann, '20', 'D10');
  await backToBoard(ann);
  await button(ann, 'Stats').click();
  const stats = ann.getByRole('dialog');
  await expect(stats).toContainText(/On 40, went for 20; double 20 was the shot\./i);
  await expect(stats.getByRole('img', { name: /101, 20, 0\./ })).toBeVisible();
  await picture(ann, 'stats-phone');
});

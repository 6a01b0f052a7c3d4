import { expect } from '@playwright/test';
import { picture, test } from '../support/browser.ts';
import { SAVED_GAMES } from '../support/saved-games.ts';

test('every kept game replays to the same scores in a browser', async ({ origin, visitor }) => {
  const page = await visitor();
  for (const { name, path, scores } of SAVED_GAMES) {
    await page.goto(origin);
    await page.locator('input[type=file]').setInputFiles(path);
    await page.getByLabel('Position').press('End');
    await picture(page, `replay-${name}-desktop`);
    const isTeam = name.includes('team');
    const shown = page.getByTestId(isTeam ? 'team-score' : /^score-\d$/);
    const expected = isTeam ? scores.slice(0, 1) : scores;
    await expect
      .poll(async () => (await shown.allInnerTexts()).map((text) => Number(text.replace(',', ''))))
      .toEqual(expected);
  }
});

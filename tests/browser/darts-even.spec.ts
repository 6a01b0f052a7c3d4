import { expect } from '@playwright/test';
import {
  addPlayer,
  button,
  hostRoom,
  openMember,
  openOptions,
  PHONE,
  picture,
  setOptions,
  test,
} from '../support/browser.ts';
import { expectScores } from '../support/darts-table.ts';

const startsOf = async (page) =>
  (await page.locator('[aria-label=Seats] li small').allTextContents()).map(
    (notes) => /from (\d+)/i.exec(notes)?.[1] ?? '',
  );
const rowsOf = (page) => page.getByRole('table', { name: 'Even starts' }).locator('tbody tr');

test('the host evens up a person and a bot, puts it back, and plays from even starts', async ({ origin, visitor }) => {
  const ann = await visitor(PHONE);
  await hostRoom(ann, origin, 'Darts');
  await button(ann, 'Add a bot').click();
  await openMember(ann, 'bot');
  await ann.getByLabel('Level').selectOption('avg40');
  await ann.getByLabel('Starts from').fill('7');
  await ann.keyboard.press('Enter');
  await expect(ann.locator('[data-tone=refusal]')).toHaveText('A starting score is from 101 to 1001.');
  await ann.getByLabel('Starts from').fill('444');
  await button(ann, 'Close').click();
  await openOptions(ann);
  await expect(button(ann, 'Clear handicaps')).toBeVisible();
  await picture(ann, 'even-seats-phone');

  await button(ann, 'Even it up').click();
  await expect(rowsOf(ann)).toHaveText([/Pub player501(49|50|51)%/, /Average 40[23]\d\d(49|50|51)%/]);
  const even = await startsOf(ann);
  await rowsOf(ann).last().scrollIntoViewIfNeeded();
  await picture(ann, 'even-phone');
  await button(ann, 'Put back').click();
  await expect.poll(() => startsOf(ann)).toEqual(['', '444']);
  await expect(rowsOf(ann)).toHaveCount(0);

  await button(ann, 'Even it up').click();
  await expect(rowsOf(ann)).toHaveCount(2);
  await button(ann, 'Done').click();
  await button(ann, 'Start game').click();
  await expectScores(ann, even.map(Number));
});

test('at a real board it goes by averages in the room, and says when it can’t be done', async ({ origin, visitor }) => {
  const ann = await visitor(PHONE);
  await hostRoom(ann, origin, 'Darts');
  await setOptions(ann, 'Real board', '101');
  await addPlayer(ann, 'Bo');
  await button(ann, 'Start game').click();
  const key = (name) => ann.getByRole('region', { name: 'Scorer' }).getByRole('button', { name, exact: true });
  for (const name of ['Bo', '5', '5', '5', 'Treble', 'T 20', '1', 'Double', 'D 20']) await key(name).click();
  await button(ann, 'Lobby').click();
  await addPlayer(ann, 'Cy');

  await openOptions(ann);
  await button(ann, 'Even it up').click();
  await expect(rowsOf(ann)).toHaveText([/Averages 101\.0 here1001/, /Averages 15\.0 here/, /Pub player/]);
  await expect(ann.getByText('can’t make this even')).toBeVisible();
  await picture(ann, 'even-board-phone');
});

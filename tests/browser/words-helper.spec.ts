import { expect } from '@playwright/test';
import { solveEndgame } from '../../packages/rules/src/words/solver/index.ts';
import { button, PHONE, picture, test } from '../support/browser.ts';
import { defaultLexicon } from '../support/lexicon.ts';
import { botsEndgames } from '../support/words-endgames.ts';
import { boxOf, tapSquare } from '../support/words-table.ts';

const GCG =
  '#player1 a Ann\n#player2 b Bo\n>a: HOOPT 8F PHOTO +20 20\n>b: AACGHPR 8F .....GRAPH +66 66\n>a: AEINRST 9J NET +10 30\n';
const gcgFile = { name: 'game.gcg', mimeType: 'text/plain', buffer: Buffer.from(GCG) };
const plays = (page) => page.getByRole('list', { name: 'Plays' }).getByRole('listitem');

async function pictures(page, name) {
  await picture(page, name);
  await page.emulateMedia({ colorScheme: 'dark' });
  await picture(page, `${name}-dark`);
  await page.emulateMedia({ colorScheme: 'light' });
}

test('a phone finds PHOTOGRAPH, plays it and takes it back', async ({ visitor, origin }) => {
  const page = await visitor(PHONE);
  await page.goto(`${origin}/words/helper`);
  const board = page.getByRole('img', { name: 'Board' });
  await expect(board).toBeVisible();
  await pictures(page, 'helper-phone-empty');
  const grid = await board.locator('[data-grid]').boundingBox();
  await page.touchscreen.tap(grid.x + (grid.width * 5.5) / 15, grid.y + grid.height / 2);
  await expect(page.getByLabel('Type on the board')).toBeFocused();
  // As a phone's keyboard does, with no key events.
  for (const letter of 'photo') await page.keyboard.insertText(letter);
  await expect(page).toHaveURL(/#board=110PHOTO110$/);
  await pictures(page, 'helper-phone-typing');

  await page.getByLabel('Your rack').fill('ACGRAPHS');
  await expect(page.getByRole('alert')).toContainText('at most 7 tiles');
  await page.getByLabel('Your rack').fill('acgraph');
  await expect(page).toHaveURL(/rack=ACGRAPH$/);
  await page.reload();
  await expect(plays(page).first()).toContainText(/8F PHOTOGRAPH .* 66/);
  await expect(board.locator('[data-tile=draft]')).toHaveCount(5);
  await page.getByLabel('Your rack').press('Enter');
  await expect(plays(page).first()).toBeInViewport({ ratio: 1 });
  await expect(board).toBeInViewport({ ratio: 1 });
  await pictures(page, 'helper-phone-plays');

  await button(page, 'Play PHOTOGRAPH at 8F').tap();
  await expect(page).toHaveURL(/#board=110PHOTOGRAPH105&rack=CA$/);
  await button(page, 'Undo').tap();
  await expect(page).toHaveURL(/#board=110PHOTO110&rack=ACGRAPH$/);
});

test('a desktop scores words, loads a game and plays a dealt rack', async ({ visitor, origin }) => {
  const page = await visitor();
  await page.goto(`${origin}/words/helper`);
  const word = page.getByLabel('Add or score a word');
  const total = page.getByRole('row', { name: 'Total' });
  await word.fill('8h photo');
  await expect(total).toHaveText('Total22');
  await word.fill('D8 H8 PHOTO');
  await word.press('Enter');
  await page.getByLabel('Your rack').fill('ACGRAPH');
  await expect(plays(page).first()).toContainText(/CHAP .* 31/);
  await word.fill('8D PHOTOGRAPH');
  await expect(total).toHaveText('Total24');
  await pictures(page, 'helper-desktop');
  await word.fill('D8 down CAT');
  await word.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('CAT clashes with the P on D8.');
  await word.fill('A1 across QZX');
  await word.press('Enter');
  await expect(page.getByRole('list', { name: 'Warnings' })).toContainText('QZX at 1A is not in');

  await button(page, 'Load').click();
  await page.locator('input[type=file]').setInputFiles(gcgFile);
  await expect(page).toHaveURL(/#board=110PHOTOGRAPH9NET93&/);
  await button(page, 'Deal').click();
  await expect(page).toHaveURL(/rack=[A-Z_]{7}&dealt=1$/);

  await page.goto(`${origin}/words/helper#board=110PHOTO110&rack=ACGRAPH&dealt=1`);
  await expect(page.locator('[aria-busy=false]')).toContainText('PHOTOGRAPH');
  await button(page, 'Play PHOTOGRAPH at 8F').press('Enter');
  await expect(page).toHaveURL(/PHOTOGRAPH105&rack=CA[A-Z_]{5}&dealt=1$/);
});

test('the review shows what each turn gave up', async ({ visitor, origin }) => {
  const page = await visitor();
  await page.goto(origin);
  await page.locator('input[type=file]').setInputFiles(gcgFile);
  await button(page, 'Review').click();
  const turns = page.getByRole('list', { name: 'Turns' }).getByRole('button');
  await expect(turns).toHaveText([/PHOTO 20 part rack/, /GRAPH 66 best/, /NET \d+ −\d+/]);
  await turns.last().click();
  await button(page, 'Show the best').click();
  await page.getByRole('list', { name: 'Best plays' }).getByRole('button').first().click();
  await expect(page.getByRole('list', { name: 'Turns' }).locator('[data-tile=draft]')).toHaveCount(7);
  await pictures(page, 'review-desktop');
});

test('on a phone that is scrolled, a tap beside the keyboard reaches its button', async ({ visitor, origin }) => {
  const page = await visitor(PHONE);
  await page.goto(`${origin}/words/helper#board=225&rack=CAT`);
  const word = page.getByLabel('Add or score a word');
  for (const [play, label, board] of [
    ['1A DOG', 'Add', /board=DOG222/],
    ['8H CAT', 'Play it from my rack', /board=DOG109CAT110$/],
  ] as const) {
    await word.fill(play);
    // The button is put where the board comes to rest once the field has lost the focus.
    await button(page, label).evaluate((own) => scrollBy(0, own.getBoundingClientRect().top - 300));
    // That is where the last tap was, and the guard against double taps sees it arrive at the next frame.
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const { x, y } = await boxOf(button(page, label));
    expect(y).toBeLessThan(PHONE.viewport.width - 20);
    await page.touchscreen.tap(x + 10, y + 10);
    await expect(page).toHaveURL(board);
  }

  await page.evaluate(() => scrollTo(0, 0));
  await tapSquare(page, 42);
  await page.keyboard.insertText('crate');
  await expect(page.getByRole('alert')).toContainText('no room for TE');
  await picture(page, 'helper-phone-edge');
  await button(page, 'Load').tap();
  const sizes = await page
    .locator('input:not([type=radio], [hidden]), textarea')
    .evaluateAll((fields) => fields.map((field) => Number.parseFloat(getComputedStyle(field).fontSize)));
  expect(sizes).toEqual([16, 16, 16, 16]);
});

test('with the bag empty, a phone is shown the best line to the end', async ({ visitor, origin }) => {
  const [{ board, rack, opponent }] = botsEndgames(defaultLexicon(), 7);
  const { spread, line } = solveEndgame(defaultLexicon(), board, rack, opponent);
  const page = await visitor(PHONE);
  await page.goto(`${origin}/words/helper#board=${board}&rack=${rack.replaceAll('?', '_')}`);
  const endgame = page.getByRole('region', { name: 'Endgame' });
  await expect(endgame).toContainText(`your opponent holds ${opponent}`);
  await expect(endgame.getByRole('status')).toHaveText('Solved');
  await expect(endgame).toContainText(`you ${spread > 0 ? 'gain' : 'lose'} ${Math.abs(spread)} points`);
  const turns = endgame.getByRole('listitem');
  await expect(turns).toContainText(line.map(({ word }) => word ?? 'Pass'));

  const drafts = page.getByRole('img', { name: 'Board' }).locator('[data-tile=draft]');
  const first = await drafts.count();
  await turns.last().getByRole('button').tap();
  await expect.poll(() => drafts.count()).toBeGreaterThan(first);
  await pictures(page, 'helper-phone-endgame');

  await endgame.getByRole('button', { name: `Play ${line[0].word}` }).tap();
  await expect(page.getByLabel('Your rack')).toHaveValue(new RegExp(`^.{${rack.length - first}}$`));
  await page.getByLabel('Your rack').fill('');
  await expect(endgame).toBeHidden();
});

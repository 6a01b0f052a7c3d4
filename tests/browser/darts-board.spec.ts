import { expect } from '@playwright/test';
import {
  backToBoard,
  button,
  choose,
  hostRoom,
  members,
  openMember,
  openOptions,
  PHONE,
  picture,
  setOptions,
  takeSeat,
  test,
} from '../support/browser.ts';
import { expectScores, press } from '../support/darts-table.ts';
import { startSlowLink } from '../support/slow-link.ts';

test('two friends score a match of two sets on real boards, and undo the winning dart', async ({ origin, visitor }) => {
  const [ann, bo] = [await visitor(PHONE), await visitor({ colorScheme: 'dark' })];
  const link = await hostRoom(ann, origin, 'Darts');
  await openOptions(ann);
  await expect(ann.getByRole('radio', { name: 'Steady hand' })).toBeChecked();
  for (const setting of ['Real board', '101']) await choose(ann, setting);
  await ann.getByLabel('Sets to win').selectOption('2');
  await button(ann, 'Done').click();
  await takeSeat(bo, link, 'Bo');
  await openMember(bo, 'Bo');
  await bo.getByLabel('Starts from').fill('121');
  await bo.keyboard.press('Enter');
  await button(bo, 'Close').click();
  await expect(members(ann).last()).toContainText('From 121');
  await picture(bo, 'board-lobby-desktop');
  await button(ann, 'Start game').click();

  await press(ann, 'Bo');
  await press(bo, 'Total');
  await expect(button(bo, 'Miss')).toBeEnabled();
  await bo.keyboard.type('179');
  await expect(bo.getByText("Three darts can't make 179.")).toBeVisible();
  await expect(button(bo, 'Enter')).toBeDisabled();
  for (const _ of '179') await bo.keyboard.press('Backspace');
  await bo.keyboard.type('81\n');
  await picture(bo, 'board-question-desktop');
  await press(bo, 'Skip');
  await expectScores(ann, [101, 40]);

  await press(ann, 'Treble', 'T 20', 'Bust');
  await expect(bo.getByTestId('visit-total')).toHaveText('Bust');
  await picture(ann, 'board-bust-phone');
  await press(bo, '4', '0', 'Enter', '2', '1');
  await expect(ann.getByTestId('leg-won')).toHaveText('Set to Bo');
  await expect(ann.getByTestId('sets-1')).toHaveText('1');
  await picture(ann, 'board-set-phone');

  await press(ann, 'Miss', '1', '25');
  await expectScores(bo, [75, 121]);
  await bo.reload();
  await expect(button(bo, 'Total')).toHaveAttribute('aria-pressed', 'true');
  await press(bo, 'Darts');
  await bo.keyboard.type('t20\n11\n50\n');
  await expect(ann.getByTestId('leg-won')).toHaveText('Match to Bo');
  await expect(button(ann, 'Rematch')).toBeVisible();
  await picture(ann, 'board-won-phone');

  await button(ann, 'Undo').click();
  for (const page of [ann, bo]) {
    await expect(page.getByTestId('undone')).toContainText('undid Bo’s Bull');
    await expectScores(page, [75, 50]);
    await expect(page.getByTestId('sets-1')).toHaveText('1');
  }
  await picture(ann, 'board-undone-phone');
  await press(bo, 'Board');
  await bo.getByTestId('dartboard').click();
  await expect(ann.getByTestId('sets-1')).toHaveText('2');
  await backToBoard(ann);
  await button(ann, 'Stats').click();
  await expect(ann.getByRole('dialog')).toContainText('121');
});

test('on a slow link, the keypad keeps every dart and carries nothing over to the next', async ({
  server,
  visitor,
}) => {
  let delay = 0;
  const link = await startSlowLink(server.port, () => delay);
  const page = await visitor(PHONE);
  await hostRoom(page, link.url, 'Darts');
  await setOptions(page, 'Real board', 'Double in');
  await button(page, 'Start game').click();

  await press(page, 'Treble', 'T 20');
  await expect(page.getByRole('region', { name: 'Latest visit' })).toContainText('T20 =0not in yet');
  await picture(page, 'board-not-in-phone');
  await press(page, 'Double', 'D 25', 'Treble', 'Miss');
  await expectScores(page, [451]);
  await press(page, 'Treble', 'Miss');
  await expect(button(page, 'Treble')).toHaveAttribute('aria-pressed', 'false');

  delay = 150;
  await button(page, '20').dblclick();
  await page.keyboard.type('d25\n1\n1\nt');
  await expectScores(page, [359]);
  await expect(button(page, 'Treble')).toHaveAttribute('aria-pressed', 'true');

  await press(page, 'Total');
  const hundred = await button(page, '100').elementHandle();
  await hundred.click();
  expect(await hundred.evaluate((key) => key.isConnected)).toBe(false);
  await expectScores(page, [259]);
  await page.keyboard.type('1800');
  const display = page.getByRole('region', { name: 'Scorer' }).locator('output');
  await expect(display).toContainText("Three darts can't make 1800.");
  await press(page, 'Undo');
  await expect(page.getByTestId('undone')).toContainText('undid their 100');
  await expect(display).toContainText('The total of three darts');
  await expect(page.getByText('Your throw,')).toBeVisible();
  link.close();
});

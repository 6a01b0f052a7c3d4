import { join } from 'node:path';
import { expect } from '@playwright/test';
import { button, PHONE, picture, test } from '../support/browser.ts';
import { boxOf, squarePoint } from '../support/words-table.ts';

const GAME = join(import.meta.dirname, '../fixtures/words-close-game.gcg');

test('a phone moves through a game by its graph, finds a better play and looks deeper', async ({ visitor, origin }) => {
  const page = await visitor(PHONE);
  await page.goto(origin);
  await page.locator('input[type=file]').setInputFiles(GAME);
  await button(page, 'Moves and review').tap();
  await button(page, 'Review').tap();
  const list = page.getByRole('list', { name: 'Turns' });
  const turn = (text) => list.getByRole('button').filter({ hasText: text });
  await expect(turn(/U\wU 5/)).toHaveText(/best/);
  await expect(turn('missed bingo')).toHaveCount(1);
  await expect(turn('turning point').first()).toBeAttached();
  await expect(page.getByRole('row', { name: /^Ann \d\d%/ })).toBeAttached();
  await expect(list).toContainText('Was there more in this rack?');

  const graph = page.getByRole('slider', { name: 'Win chance' });
  const { x, y, width } = await boxOf(graph);
  await page.touchscreen.tap(x + width / 2, y + 30);
  await expect(graph).toHaveAttribute('aria-valuetext', /^Turn 12, 14D ROJI 31\. Ann \d\d%, Bo \d\d%$/);
  await picture(page, 'review-graph-phone');
  await graph.press('End');
  await graph.press('ArrowLeft');
  await expect(graph).toHaveAttribute('aria-valuetext', /^Turn 23, .*Ann 100%, Bo 0%$/);

  await turn('INVOKED').tap();
  await expect(list).not.toContainText('DEVON');
  await picture(page, 'review-turn-phone');
  await button(page, 'Try again').tap();
  const attempt = page.getByRole('dialog', { name: 'Try again' });
  const { x: left, y: top } = await squarePoint(attempt, 142);
  await page.touchscreen.tap(left, top);
  await page.keyboard.type('devon');
  await button(page, 'Check').tap();
  await expect(attempt.getByRole('status')).toHaveText('You found it! That is 1.3 better than in the game.');
  await picture(page, 'review-try-phone');
  await button(attempt, 'Show the best').tap();
  await expect(page.getByRole('list', { name: 'Best plays' })).toContainText('DEVON');

  await turn('missed bingo').tap();
  await button(page, 'Show the best').tap();
  await button(page, 'Look deeper').tap();
  await expect(page.getByRole('progressbar')).toBeVisible();
  const simulated = page.getByRole('list', { name: 'Simulated moves' }).getByRole('listitem');
  await expect(simulated.filter({ hasText: 'as played' })).toHaveText(/\d%$/, { timeout: 30_000 });
  await simulated.first().tap();
  await picture(page, 'review-deeper-phone');

  await turn(/N\wH 27/).tap();
  await expect(list).toContainText(/With best play by both, this wins by \d+, and the best move wins by \d+\./);
  await button(page, 'Show the best').tap();
  await page.getByRole('list', { name: 'Best line' }).getByRole('button').last().tap();
  await picture(page, 'review-endgame-phone');
});

test('the helper takes a position as CGP, and gives it back', async ({ visitor, origin }) => {
  const cgp = '15/15/15/15/15/15/15/5[CH]U[RR]o6/15/15/15/15/15/15/15 AÑS?/E 0/30 0 lex FISE2; ld spanish;';
  const page = await visitor(PHONE);
  await page.goto(`${origin}/words/helper`);
  await button(page, 'Load').tap();
  await page.getByRole('dialog').getByRole('textbox').fill(cgp);
  await button(page.getByRole('dialog'), 'Load').tap();
  await expect(page).toHaveURL(/language=es.*&rack=A%C3%91S_$/);
  await button(page, 'Share this position').tap();
  await expect(page.getByLabel('As CGP')).toHaveValue(cgp);
  await picture(page, 'helper-cgp-phone');
});

import { expect, type Page } from '@playwright/test';
import { button, setOptions } from './browser.ts';

/** Sets a lobby to darts that always hit, from the first seat on. */
export function choosePerfectDarts(host: Page, ...others: (string | RegExp)[]) {
  return setOptions(host, 'Perfect', 'First seat', ...others);
}

/** Waits for a page to show these remaining scores. */
export async function expectScores(page: Page, scores: number[]) {
  for (const [seat, score] of scores.entries()) await expect(page.getByTestId(`score-${seat}`)).toHaveText(`${score}`);
}

/** Throws at typed targets, each once the table is ready for it. */
export async function throwAt(page: Page, ...targets: string[]) {
  for (const target of targets) {
    await page.getByLabel('Target', { exact: true }).fill(target);
    await button(page, 'Throw').click();
  }
}

/** Presses keys of a real board's keypad. */
export async function press(page: Page, ...keys: (string | RegExp)[]) {
  for (const key of keys)
    await page.getByRole('region', { name: 'Scorer' }).getByRole('button', { name: key, exact: true }).click();
}

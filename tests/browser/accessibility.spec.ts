import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';
import { keptBook } from '../support/book.ts';
import { addPlayer, button, choose, DESKTOP, hostRoom, PHONE, picture, takeSeat, test } from '../support/browser.ts';
import { choosePerfectDarts, press, throwAt } from '../support/darts-table.ts';
import { fixture } from '../support/saved-games.ts';
import { dealUntil, rackOf } from '../support/words-table.ts';

const STILL_DESKTOP = { ...DESKTOP, reducedMotion: 'reduce' } as const;
const STILL_PHONE = { ...PHONE, deviceScaleFactor: 1, reducedMotion: 'reduce' } as const;

/** Runs in the page. */
async function seriousFaults(rules: string[] | undefined) {
  const { violations } = await window.axe.run({ runOnly: rules, resultTypes: ['violations'], preload: false });
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}

/** Runs in the page: whatever has an animation or a transition longer than a millisecond. */
function movingParts() {
  return [...document.querySelectorAll('body *')]
    .filter((element) => {
      const { animationDuration, transitionDuration } = getComputedStyle(element);
      return `${animationDuration},${transitionDuration}`.split(',').some((time) => Number.parseFloat(time) > 0.001);
    })
    .map((element) => element.cloneNode().outerHTML);
}

/** Checks a screen with axe, light and dark, and that it keeps still and fits its width. */
async function audit(page: Page, screen: string) {
  // The security policy would block a script tag.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  // The schemes differ only in colour, so the rules about anything else need to run just once.
  const colourRules = ['color-contrast', 'link-in-text-block'];
  for (const [colorScheme, rules] of [['dark', colourRules], ['light']] as const) {
    await page.emulateMedia({ colorScheme });
    // Colours that are inherited change a frame at a time, however short their transitions.
    await page.waitForFunction(() => document.getAnimations().every(({ playState }) => playState !== 'running'));
    expect.soft(await page.evaluate(seriousFaults, rules), `${screen}, ${colorScheme}`).toEqual([]);
  }
  expect.soft(await page.evaluate(movingParts), `${screen}, motion`).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(width, `${screen}, width`).toBe(page.viewportSize().width);
  await picture(page, `${page.viewportSize().width}-${screen}`);
}

/** Opens a room on a desktop and seats a phone. */
async function gather(visitor, origin: string, game: string) {
  const [host, guest, watcher] = [await visitor(STILL_DESKTOP), await visitor(STILL_PHONE), await visitor(STILL_PHONE)];
  const link = await hostRoom(host, origin, game);
  await takeSeat(guest, link, 'Bo');
  await audit(host, `${game}-lobby`);
  await audit(guest, `${game}-lobby`);
  return { host, guest, watcher, link };
}

/** Checks a game under way as a spectator sees it, on a phone and then on a television. */
async function auditWatching(watcher: Page, link: string, game: string) {
  await watcher.goto(link);
  await expect(button(watcher, 'Rewind')).toBeInViewport({ ratio: 1 });
  await audit(watcher, `${game}-watching`);
  await button(watcher, 'Rewind').click();
  await expect(watcher.getByLabel('Position')).toBeInViewport({ ratio: 1 });
  await audit(watcher, `${game}-rewind`);
  await watcher.setViewportSize({ width: 1280, height: 720 });
  await watcher.goto(`${link}/screen`);
  await expect(watcher.getByTestId(/score/).first()).toBeVisible();
  await audit(watcher, `${game}-screen`);
}

test('the pages outside a room are accessible', async ({ origin, visitor }) => {
  const page = await visitor(STILL_PHONE);
  await page.goto(`${origin}/nowhere`);
  await expect(page.getByRole('heading', { name: 'Nothing here' })).toBeVisible();
  await audit(page, 'not-found');

  await page.goto(origin);
  await expect(button(page, /^Play Darts/)).toBeVisible();
  await audit(page, 'home');
  await page.locator('input[type=file]').setInputFiles(fixture('words-challenge-v1.json'));
  await page.getByLabel('Position').press('End');
  await audit(page, 'replay');
  await button(page, 'Moves and review').click();
  await expect(page.getByRole('table', { name: 'Score sheet' })).toBeVisible();
  await audit(page, 'replay-moves');

  await page.goto(`${origin}/words/helper#board=110PHOTO110&rack=ACGRAPH`);
  await expect(button(page, 'Play PHOTOGRAPH at 8F')).toBeVisible();
  await audit(page, 'helper');

  await page.goto(`${origin}/darts/simulator`);
  await page.getByLabel('Legs', { exact: true }).fill('20');
  await button(page, 'Run').click();
  await expect(page.getByText('Played 20 legs')).toBeVisible();
  await audit(page, 'simulator');
});

test('Darts is accessible from the lobby to the rematch, with its panel and its keypad', async ({
  origin,
  visitor,
}) => {
  const { host, guest, watcher, link } = await gather(visitor, origin, 'Darts');
  await choosePerfectDarts(host);
  await choose(host, '101');
  await button(host, 'Start game').click();
  await throwAt(host, 'T20', '1', '20');
  await throwAt(guest, 'T20');
  await host.getByLabel('Message').fill('Good luck');
  await button(host, 'Send').click();
  await audit(host, 'Darts-table');
  await audit(guest, 'Darts-table');
  await auditWatching(watcher, link, 'Darts');

  await button(guest, 'Room menu').click();
  for (const tab of ['Room', 'People', 'Moves', 'Chat']) {
    await guest
      .getByRole('dialog')
      .getByRole('button', { name: new RegExp(`^${tab}`) })
      .click();
    await audit(guest, `panel-${tab}`);
  }
  await button(guest, 'Close').click();
  await button(guest, /^Invite friends/).click();
  await audit(guest, 'invite');
  await button(guest, 'Close').click();

  await throwAt(guest, '1', 'D20');
  await expect(button(host, 'Rematch')).toBeVisible();
  await audit(host, 'Darts-finished');
  await button(guest, 'Stats').click();
  await expect(guest.getByRole('dialog').getByRole('img', { name: /101, 0/ })).toBeVisible();
  await audit(guest, 'Darts-stats');
  await button(guest, 'Close').click();

  await button(host, 'Change game').click();
  await choose(host, 'Real board');
  await button(host, 'Start game').click();
  await expect(guest.getByRole('region', { name: 'Scorer' })).toBeVisible();
  await audit(guest, 'Darts-keypad');
});

test('Words is accessible, and a turn by keyboard alone is announced', async ({ origin, visitor }) => {
  const { host, guest, watcher, link } = await gather(visitor, origin, 'Words');
  await choose(host, 'First seat');
  // Each of these vowels makes a word before each of these consonants.
  const [vowel, consonant] = [/[AEIO]/, /[NS]/];
  await dealUntil(host, (rack) => vowel.test(rack) && consonant.test(rack));
  const rack = await rackOf(host);
  const word = `${vowel.exec(rack)}${consonant.exec(rack)}`;
  const announced = (page: Page, text: string | RegExp) => page.locator('[aria-live=polite]').filter({ hasText: text });

  await host.keyboard.press('ArrowDown');
  await expect(announced(host, /typing across/)).toContainText('H8');
  await host.keyboard.type(word.charAt(0).toLowerCase());
  await expect(announced(host, 'at least two letters')).toBeAttached();
  await host.keyboard.type(word.charAt(1).toLowerCase());
  await expect(announced(host, `${word} 4`).getByRole('img', { name: 'Valid:', exact: true })).toBeVisible();
  await audit(host, 'Words-table');
  await host.keyboard.press('Enter');
  await expect(announced(guest, `played ${word} for 4`)).toContainText('It runs across from H8.');
  await expect(announced(guest, 'Your turn')).toBeAttached();
  await audit(guest, 'Words-table');
  await auditWatching(watcher, link, 'Words');
});

test('Maze is accessible', async ({ origin, visitor }) => {
  const { host, guest, watcher, link } = await gather(visitor, origin, 'Maze');
  // A lone player may pause, so that the game outlasts the checks.
  await button(host, /^Free .*'s seat$/)
    .first()
    .click();
  await button(host, 'Add a bot').click();
  await button(host, 'Start game').click();
  await button(guest, 'Pause').click();
  await expect(host.getByRole('heading', { name: 'Paused' })).toBeVisible();
  await audit(guest, 'Maze-table');
  await audit(host, 'Maze-table');
  await auditWatching(watcher, link, 'Maze');
});

test('the book is accessible, with long names', async ({ origin, visitor }) => {
  const page = await visitor(STILL_PHONE);
  const { link, ann } = await keptBook(origin, page, ['Bartholomew Featherstonehaugh Jr', 'عبد الرحمن']);
  await page.goto(`${link}/book`);
  for (const tab of ['Records', 'Results', 'Versus', 'Table']) {
    await button(page, tab).click();
    await expect(button(page, tab)).toHaveAttribute('aria-pressed', 'true');
    await audit(page, `book-${tab}`);
  }
  await ann.send({ type: 'close-season' });
  ann.close();
  await expect(page.getByRole('dialog')).toBeVisible();
  await audit(page, 'book-crowning');
  await button(page, 'On to season 2').click();
  await button(page, 'Honours').click();
  await button(page, 'Season 1 table').click();
  await audit(page, 'book-Honours');
  await page.getByRole('link', { name: /^Bartholomew/ }).click();
  await expect(page.getByRole('img', { name: /Three-dart average/ })).toBeVisible();
  await audit(page, 'book-regular');
});

test('teams, Cricket and Killer at a real board, and Duplicate', async ({ origin, visitor }) => {
  const phone = await visitor(STILL_PHONE);
  await hostRoom(phone, origin, 'Darts');
  await choose(phone, 'Real board');
  await choose(phone, /^Cricket/);
  for (const name of ['Bo', 'Cy']) await addPlayer(phone, name);
  await choose(phone, '2 teams');
  await audit(phone, 'teams-lobby');
  await button(phone, 'Start game').click();
  await press(phone, 'Bo', 'T20', '19', 'Miss', 'T20');
  await audit(phone, 'cricket');

  const switchTo = async (...choices) => {
    await button(phone, 'Room menu').click();
    await button(phone, 'Abandon game').click();
    await button(phone, 'Yes, go ahead').click();
    for (const choice of choices) await choose(phone, choice);
    await button(phone, 'Start game').click();
  };
  await switchTo(/^Killer/);
  await press(phone, 'Bo', /Bo$/, /Cy$/);
  await audit(phone, 'killer');

  await switchTo('Words', /^Duplicate/);
  await expect(button(phone, 'Pass')).toBeEnabled();
  await audit(phone, 'duplicate');
  for (let seat = 0; seat < 3; seat++) await button(phone, 'Pass').click();
  await expect(button(phone, 'Carry on')).toBeVisible();
  await audit(phone, 'duplicate-reveal');
});

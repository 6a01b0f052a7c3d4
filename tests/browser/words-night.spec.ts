import { expect, type Page } from '@playwright/test';
import {
  button,
  DESKTOP,
  hostRoom,
  openPanel,
  PHONE,
  picture,
  setOptions,
  takeSeat,
  test,
} from '../support/browser.ts';
import {
  clickSquare,
  dealUntil,
  draftTiles,
  dragFinger,
  dragMouse,
  expectToFit,
  findPlay,
  pass,
  playBest,
  playButton,
  rackOf,
  rackTiles,
  scores,
  settlement,
  slotPoint,
  squarePoint,
  tapSquare,
} from '../support/words-table.ts';

const CENTRE = 112;

/** The status line, as opposed to the announcement that repeats it. */
const said = (page: Page, text: string | RegExp) => page.getByText(text).first();

const rackTile = (page: Page, { letter, isBlank }: { letter: string; isBlank: boolean }) =>
  rackTiles(page)
    .and(button(page, isBlank ? 'blank' : letter))
    .first();

/** Types the whole rack from the centre: Qs for blanks, then vowels and consonants each in order, which is no word. */
async function typeNonsense(page: Page) {
  const rack = [...(await rackOf(page))].sort().join('');
  const word = [/[^?]/g, /[^AEIOU]/g, /[?AEIOU]/g]
    .map((others) => rack.replace(others, '').replaceAll('?', 'Q'))
    .join('');
  await clickSquare(page, CENTRE);
  await page.keyboard.type(word.toLowerCase());
  await expect(draftTiles(page)).toHaveCount(7);
  return word;
}

async function shareScreen(page: Page, name?: string) {
  await button(page, 'Add a player here').click();
  if (name) await page.getByRole('dialog').getByRole('textbox').fill(name);
  await button(page, 'Add').click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('a phone, a desktop and a bot play Words to the final settlement, with a spectator', async ({
  origin,
  visitor,
}) => {
  const [desktop, phone, watcher] = [await visitor(), await visitor(PHONE), await visitor(PHONE)];
  // Dialogs that slide in would otherwise take most of the game's time.
  for (const page of [desktop, phone]) await page.emulateMedia({ reducedMotion: 'reduce' });
  const link = await hostRoom(desktop, origin, 'Words');
  await setOptions(desktop, 'First seat', 'Allowed', '25 min');
  await takeSeat(phone, link, 'Zoë');
  await button(desktop, 'Add a bot').click();
  await picture(desktop, 'words-lobby-desktop');
  // Any of these vowels makes a word with any of these consonants.
  await dealUntil(desktop, (rack) => /[AEIO?]/.test(rack) && /[DHMNST]/.test(rack));
  await expectToFit(desktop);
  await expectToFit(phone);
  await watcher.goto(link);
  await expect(watcher.getByRole('img', { name: /tiles: face down/ })).toBeVisible();

  await test.step('the rack keeps its order, and chat keeps its keys', async () => {
    const dealt = await rackOf(desktop);
    await dragMouse(desktop, await slotPoint(desktop, 0), await slotPoint(desktop, 6));
    const moved = dealt.slice(1) + dealt[0];
    await expect.poll(() => rackOf(desktop)).toBe(moved);
    await desktop.reload();
    expect(await rackOf(desktop)).toBe(moved);
    await openPanel(desktop, 'Chat');
    await desktop.getByLabel('Message').pressSequentially(dealt);
    await expect(desktop.getByLabel('Message')).toHaveValue(dealt);
    await expect(draftTiles(desktop)).toHaveCount(0);
  });

  await test.step('a typed play sends back the tile that the phone was trying', async () => {
    const waiting = await rackOf(phone);
    await rackTiles(phone).last().tap();
    await tapSquare(phone, CENTRE);
    await expect(draftTiles(phone)).toHaveCount(1);
    const { score, tiles } = await findPlay(desktop);
    await expect(watcher.getByRole('img', { name: 'Hints used: 1' })).toBeVisible();
    await clickSquare(desktop, tiles[0].square);
    if (tiles[1].square - tiles[0].square > 1) await clickSquare(desktop, tiles[0].square);
    for (const { letter, isBlank } of tiles) {
      await desktop.keyboard.press(isBlank ? `Shift+${letter}` : letter.toLowerCase());
    }
    await expect(desktop.getByRole('img', { name: 'Valid:', exact: true })).toBeVisible();
    await desktop.keyboard.press('Enter');
    await expect(watcher.getByTestId('score-0')).toHaveText(`${score}`);
    await expect(watcher.locator('[data-tile=marked]')).toHaveCount(tiles.length);
    await expect(draftTiles(phone)).toHaveCount(0);
    expect(await rackOf(phone)).toBe(waiting);
  });

  await test.step('the phone drags one tile and taps the rest', async () => {
    const { score, tiles } = await findPlay(phone);
    for (const [index, tile] of tiles.entries()) {
      if (index === tiles.length - 1) {
        const slot = await rackTile(phone, tile).evaluate((own) =>
          [...(own.closest('ul')?.querySelectorAll('button') ?? [])].indexOf(own as HTMLButtonElement),
        );
        await dragFinger(phone, await slotPoint(phone, slot), await squarePoint(phone, tile.square));
      } else {
        await rackTile(phone, tile).tap();
        await tapSquare(phone, tile.square);
      }
      if (tile.isBlank) await phone.getByRole('dialog').getByRole('button', { name: tile.letter, exact: true }).click();
      await expect(draftTiles(phone)).toHaveCount(index + 1);
    }
    await picture(phone, 'words-draft-phone');
    await playButton(phone).click();
    await expect(watcher.getByTestId('score-1')).toHaveText(`${score}`);
  });

  await test.step('the desktop drags a tile out, along and back, then exchanges', async () => {
    await expect(button(desktop, 'Exchange')).toBeEnabled();
    const slot = (await rackOf(desktop)).search(/[A-Z]/);
    await dragMouse(desktop, await slotPoint(desktop, slot), await squarePoint(desktop, 0));
    await dragMouse(desktop, await squarePoint(desktop, 0), await squarePoint(desktop, 1));
    await expect(draftTiles(desktop)).toHaveAttribute('transform', 'translate(40 0)');
    await dragMouse(desktop, await squarePoint(desktop, 1), await slotPoint(desktop, 3));
    await expect(draftTiles(desktop)).toHaveCount(0);
    await button(desktop, 'Exchange').click();
    await desktop
      .getByRole('dialog')
      .getByRole('button', { pressed: false, name: /^([A-Z]|blank)$/ })
      .first()
      .click();
    await button(desktop, 'Exchange 1 tile').click();
    await expect(said(watcher, /exchanged 1 tile/)).toBeVisible();
  });

  for (let turn = 0; ; turn++) {
    const page = turn % 2 ? desktop : phone;
    await expect(page.getByText('Your turn', { exact: true }).or(settlement(page))).toBeAttached();
    if (await settlement(page).count()) break;
    if (turn === 7) await picture(desktop, 'words-desktop');
    if (turn === 8) await picture(watcher, 'words-watching-phone');
    await playBest(page);
  }

  for (const page of [desktop, phone, watcher]) await expect(settlement(page)).toContainText(/loses \d+ for the tiles/);
  const final = await scores(desktop);
  expect([await scores(phone), await scores(watcher)]).toEqual([final, final]);
  await picture(phone, 'words-finished-phone');
  await openPanel(desktop, 'Moves');
  await expect(desktop.getByRole('table', { name: 'Score sheet' })).toContainText('exchanged 1 tile');
  await picture(desktop, 'words-finished-desktop');

  await phone.getByRole('link', { name: 'Replay' }).click();
  await phone.getByLabel('Position').press('End');
  await expect.poll(() => scores(phone)).toEqual(final);
  await phone.getByLabel('Position').fill('12');
  await expect(phone.getByRole('img', { name: /tiles: ([A-Z]|blank),/ })).toBeVisible();
  await picture(phone, 'words-replay-phone');
});

test('a word that the list lacks is played once the other player allows it', async ({ origin, visitor }) => {
  const [phone, friend] = [await visitor(PHONE), await visitor({ ...DESKTOP, colorScheme: 'dark' })];
  const link = await hostRoom(phone, origin, 'Words');
  await setOptions(phone, 'First seat');
  await takeSeat(friend, link, 'Bo');
  await button(phone, 'Start game').click();
  const word = await typeNonsense(phone);
  await expect(said(phone, /Not in word-list/)).toBeVisible();
  await expect(playButton(phone)).toBeDisabled();
  await picture(phone, 'words-unknown-phone');
  await button(phone, 'Ask to allow').click();
  await expect(said(friend, new RegExp(`asks to allow .${word}`))).toBeVisible();
  await picture(friend, 'words-appeal-desktop');
  await button(friend, 'Allow it').click();
  await playButton(phone).click();
  await expect(said(friend, `played ${word}`)).toBeVisible();
});

test('on a shared phone racks are covered between turns, and a phony is challenged off', async ({
  origin,
  visitor,
}) => {
  const phone = await visitor({ ...PHONE, colorScheme: 'dark' });
  await hostRoom(phone, origin, 'Words');
  await setOptions(phone, 'First seat', 'Lose a turn', '15 min', '2 min');
  for (let added = 0; added < 3; added++) {
    await shareScreen(phone);
  }
  await button(phone, 'Start game').click();
  await button(phone, /^Show .*'s tiles$/).click();
  const word = await typeNonsense(phone);
  await expect(phone.getByRole('img', { name: /valid:/i })).toHaveCount(0);
  await playButton(phone).click();
  await expect(button(phone, /^Show .Player 2.'s tiles$/)).toBeVisible();
  await expect(rackTiles(phone)).toHaveCount(0);
  await picture(phone, 'words-covered-phone');
  await button(phone, 'Challenge').click();
  await expect(phone.getByRole('dialog', { name: 'Who challenges?' })).toBeVisible();
  await picture(phone, 'words-challenger-phone');
  await button(phone, /^.Player 4. challenges$/).click();
  await expect(said(phone, new RegExp(`took back ${word}, challenged by .Player 4`))).toBeVisible();
  await expect(phone.getByTestId('score-0')).toHaveText('0');
  await button(phone, /^Show .*'s tiles$/).click();
  for (const [width, height] of [
    [360, 550],
    [740, 350],
  ]) {
    await phone.setViewportSize({ width, height });
    await expectToFit(phone);
    await picture(phone, `words-four-${width}`);
  }
  await pass(phone);
  await expect(button(phone, /^Show .Player 3.'s tiles$/)).toBeVisible();
});

test("a shared phone hides the asker's rack during a vote, and the next rack after a resignation", async ({
  origin,
  visitor,
}) => {
  const phone = await visitor(PHONE);
  await hostRoom(phone, origin, 'Words');
  await setOptions(phone, 'First seat');
  await shareScreen(phone, 'Christopher Robinson');
  await button(phone, 'Add a bot').click();
  await button(phone, 'Start game').click();
  await button(phone, /^Show .*'s tiles$/).click();
  await typeNonsense(phone);
  await button(phone, 'Ask to allow').click();
  await expect(said(phone, 'do you allow it?')).toBeVisible();
  await expect(rackTiles(phone).or(button(phone, /^Show .*'s tiles$/))).toHaveCount(0);
  await picture(phone, 'words-vote-phone');
  await button(phone, 'Allow it').click();
  await button(phone, /^Show .*'s tiles$/).click();
  await expect(draftTiles(phone)).toHaveCount(7);

  await button(phone, 'Room menu').click();
  await button(phone, /^Resign/)
    .first()
    .click();
  await button(phone, 'Yes, go ahead').click();
  await expect(button(phone, /^Show .Christopher Robinson.'s tiles$/)).toBeAttached();
  await expect(phone.locator('[aria-label="Your tiles"]')).toHaveCount(0);
});

test('a turn by keyboard alone is announced', async ({ origin, visitor }) => {
  const [host, guest] = [await visitor(), await visitor(PHONE)];
  await takeSeat(guest, await hostRoom(host, origin, 'Words'), 'Bo');
  await setOptions(host, 'First seat');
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
  await host.keyboard.press('Enter');
  await expect(announced(guest, `played ${word} for 4`)).toContainText('It runs across from H8.');
  await expect(announced(guest, 'Your turn')).toBeAttached();
});

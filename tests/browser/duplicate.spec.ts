import { expect } from '@playwright/test';
import { findPlays, layWord } from '../../packages/rules/src/words/index.ts';
import { button, chooseGame, hostRoom, PHONE, picture, setOptions, takeSeat, test } from '../support/browser.ts';
import { defaultLexicon } from '../support/lexicon.ts';
import { connectClient } from '../support/rooms.ts';
import { clickSquare, expectToFit, playButton, rackTiles } from '../support/words-table.ts';

const show = (page) => page.getByRole('region', { name: "The round's plays" });

/** Ends a page's show, unless it has ended by itself. */
async function carryOn(page) {
  await expect(async () => {
    if (await show(page).isVisible()) await button(page, 'Carry on').click({ timeout: 2000 });
    await expect(button(page, 'Pass')).toBeEnabled({ timeout: 2000 });
  }).toPass();
}

/** Lays a play out tile by tile, as a thumb does. */
async function layOut(page, board, play) {
  for (const { square, letter } of layWord(board, play).value) {
    await rackTiles(page)
      .and(page.getByLabel(letter, { exact: true }))
      .first()
      .click();
    await clickSquare(page, square);
  }
  await expect(playButton(page)).toHaveText(`Play ${play.score}`);
}

test('six browsers play Duplicate to its end: one comes late, and the big screen shows each reveal', async ({
  server,
  origin,
  visitor,
}) => {
  test.slow();
  const host = await visitor();
  const link = await hostRoom(host, origin, 'Words');
  await chooseGame(host, 'Duplicate');
  await setOptions(host, /^4$/, '5 min');
  await button(host, 'Add a bot').click();
  const guests = [];
  for (const name of ['Bartholomew the 3rd', 'Bartholomew the 4th', 'Cy', 'Di']) {
    guests.push(await visitor(PHONE));
    await takeSeat(guests.at(-1), link, name);
  }
  const [bart] = guests;
  const screen = await visitor({ viewport: { width: 1280, height: 720 } });
  await screen.goto(`${link}/screen`);
  const watcher = await connectClient(server.url, link.split('/').at(-1), 'Watcher');
  const stateNow = () => watcher.snapshot().room.match.state;
  await button(host, 'Start game').click();
  await expectToFit(bart);

  const late = await visitor(PHONE);
  await late.goto(link);
  await button(late, 'Join in').click();
  await late.getByLabel('Your name').fill('Eve');
  await button(late, 'Join').click();
  await expect(bart.getByRole('list', { name: 'Scores' })).toContainText('Eve');

  const totals = new Map([bart, late].map((page) => [page, 0]));
  for (let round = 0; round < 4; round++) {
    await watcher.until(() => stateNow().reveals.length === round);
    const { board, rack } = stateNow();
    const finder = round % 2 === 0 ? bart : late;
    const play = findPlays(defaultLexicon(), board, rack.replaceAll('?', '')).plays.findLast(
      ({ word }) => word.length > 1,
    );
    await expect(finder.getByText(`Round ${round + 1} of 4`)).toBeAttached();
    await layOut(finder, board, play);
    await playButton(finder).click();
    await expect(finder.getByText(`${play.word.toUpperCase()} is in, for ${play.score}.`)).toBeVisible();
    expect(stateNow().players.filter(({ entry }) => entry && entry.type !== 'hidden')).toEqual([]);
    totals.set(finder, totals.get(finder) + play.score);
    if (round === 2)
      await Promise.all([
        picture(finder, 'duplicate-in-phone'),
        picture(host, 'duplicate-desktop'),
        picture(screen, 'duplicate-screen'),
      ]);

    const findersPlay = show(screen)
      .getByRole('listitem')
      .filter({ hasText: finder === late ? 'Eve' : '3rd' })
      .filter({ hasText: play.word.toUpperCase() });
    // The show ends by itself, so the wait for it begins before the last pass.
    await Promise.all([
      findersPlay.waitFor({ timeout: 60_000 }),
      ...[host, ...guests, late].filter((page) => page !== finder).map((page) => button(page, 'Pass').click()),
    ]);
    if (round === 2)
      await Promise.all([picture(bart, 'duplicate-reveal-phone'), picture(screen, 'duplicate-reveal-screen')]);
    if (round < 3) await Promise.all([host, ...guests, late].map(carryOn));
  }
  watcher.close();

  await expect(host.getByRole('list', { name: 'Places' })).toContainText(/^1st.*\d+%/);
  for (const [seat, page] of [
    [2, bart],
    [6, late],
  ])
    await expect(host.getByTestId(`score-${seat}`)).toHaveText(`${totals.get(page)}`);
  await bart.reload();
  await expect(bart.getByRole('region', { name: 'Result' })).toBeVisible();
  await picture(bart, 'duplicate-end-phone');
  await bart.getByRole('link', { name: 'Replay' }).click();
  await expect(show(bart)).toContainText('Eve');
  await picture(bart, 'duplicate-replay-phone');
});

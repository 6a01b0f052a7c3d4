import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { expect, type Page } from '@playwright/test';
import {
  EMPTY_BOARD,
  findPlays,
  layWord,
  parseStart,
  place,
  spell,
  tileSet,
  toBrackets,
} from '../../packages/rules/src/words/index.ts';
import {
  backToBoard,
  button,
  choose,
  DESKTOP,
  hostRoom,
  openOptions,
  PHONE,
  picture,
  takeSeat,
  test,
} from '../support/browser.ts';
import { defaultLexicon } from '../support/lexicon.ts';
import { startServer } from '../support/server.ts';
import {
  clickSquare,
  draftTiles,
  expectToFit,
  pass,
  playButton,
  rackTiles,
  scores,
  settlement,
  tapSquare,
} from '../support/words-table.ts';

const SEEDED = fileURLToPath(new URL('../support/seeded-words-server.ts', import.meta.url));

const seededTest = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = await startServer({ program: SEEDED, env: { TILE_SEED: '1' } });
    await use(server);
    await server.stop();
  },
});

/** The play that puts down the most tiles, which keeps the game short. CH, Ñ and blanks go down as soon as they can. */
async function choosePlay(page: Page, board: string) {
  const names = await rackTiles(page).evaluateAll((tiles) => tiles.map((tile) => tile.ariaLabel ?? ''));
  const rack = names.map((name) => (name === 'blank' ? '?' : tileSet('es').tilesFor(name))).join('');
  const kept = ({ leave }) => toBrackets(leave).replace(/\[CH\]|Ñ|\?/g, '$&....').length;
  return findPlays(defaultLexicon('es'), board, rack, { polite: true }).plays.toSorted((a, b) => kept(a) - kept(b))[0];
}

/** Types Ñ as a keyboard without it does: a dead key, and then N. */
async function composeEnye(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Dead' });
  await session.send('Input.imeSetComposition', { text: '˜', selectionStart: 1, selectionEnd: 1 });
  await session.send('Input.insertText', { text: 'ñ' });
  await session.detach();
}

async function typePlay(page: Page, { at, word }) {
  const { square, direction } = parseStart(at);
  await clickSquare(page, square);
  if (direction === 'down') await page.keyboard.press('Space');
  for (const letter of spell(word)) {
    if (letter === 'Ñ') await composeEnye(page);
    else
      await page.keyboard.press(
        letter === letter.toLowerCase() ? `Shift+${letter.toUpperCase()}` : letter.toLowerCase(),
      );
  }
}

seededTest(
  'a Spanish game with CH, Ñ and a blank is played out, reviewed, exported and imported',
  async ({ origin, visitor }) => {
    const [desktop, phone] = [await visitor({ ...DESKTOP, locale: 'es-MX' }), await visitor(PHONE)];
    const lists = new Set();
    phone.on('request', (request) => /resources\/./.test(request.url()) && lists.add(new URL(request.url()).pathname));
    for (const page of [desktop, phone]) await page.emulateMedia({ reducedMotion: 'reduce' });
    const link = await hostRoom(desktop, origin, 'Words');
    await button(desktop, 'Jugar en español').click();
    await openOptions(desktop);
    await expect(desktop.getByRole('group', { name: 'Language' })).toHaveText('LanguageEnglishEspañolFrançais');
    await expect(desktop.getByRole('radio', { name: 'Español' })).toBeChecked();
    await picture(desktop, 'spanish-lobby');
    await choose(desktop, 'First seat');
    await button(desktop, 'Done').click();
    await takeSeat(phone, link, 'Iñigo');
    await button(desktop, 'Start game').click();
    await expectToFit(phone);

    let board = EMPTY_BOARD;
    const totals = [0, 0];
    for (let turn = 0; ; turn++) {
      const page = turn % 2 ? phone : desktop;
      await expect(page.getByText('Your turn', { exact: true }).or(settlement(page))).toBeAttached();
      if (await settlement(page).count()) break;
      const play = await choosePlay(page, board);
      if (!play) {
        await pass(page);
        continue;
      }
      await typePlay(page, play);
      await expect(playButton(page)).toHaveText(`Play ${play.score}`);
      if (turn === 9) await picture(page, 'spanish-draft-phone');
      await page.keyboard.press('Enter');
      await expect(draftTiles(page)).toHaveCount(0);
      board = place(board, layWord(board, play).value);
      totals[turn % 2] += play.score;
    }
    for (const tile of [/\[CH\]/, /Ñ/, /[a-z]/]) expect(toBrackets(board)).toMatch(tile);
    await backToBoard(phone);
    await expect(settlement(phone)).toBeVisible();
    const final = await scores(desktop);
    expect(await scores(phone)).toEqual(final);
    expect(final.filter((score, seat) => Number(score) === totals[seat])).toHaveLength(1);
    expect([...lists]).toEqual(['/api/resources/words/es']);

    await tapSquare(phone, board.indexOf('Ñ'));
    await expect(phone.getByRole('link', { name: /^Look up .*Ñ/ }).first()).toHaveAttribute(
      'href',
      /^https:\/\/es\.wiktionary\.org\/wiki\/Special:Search\/.*%C3%B1/,
    );
    await picture(phone, 'spanish-finished-phone');

    await desktop.getByRole('link', { name: 'Review' }).click();
    const turns = desktop.getByRole('list', { name: 'Turns' }).getByRole('button');
    await expect(turns.last()).toHaveText(/best|−\d/);
    await turns.filter({ hasText: /CH/ }).first().click();
    await expect(desktop.getByText(/^Rack .*\[CH\]/)).toBeVisible();
    await picture(desktop, 'spanish-review');

    const saving = desktop.waitForEvent('download');
    await button(desktop, 'Export GCG').click();
    const buffer = await readFile(await (await saving).path());
    expect(buffer.toString()).toMatch(/^#tile-distribution spanish$.*\[CH\]/ms);
    await phone.goto(origin);
    await phone.locator('input[type=file]').setInputFiles({ name: 'partida.gcg', mimeType: 'text/plain', buffer });
    await phone.getByLabel('Position').press('End');
    await expect.poll(() => scores(phone)).toEqual(final);
    await expect(phone.getByText(/file says/)).toHaveCount(0);
  },
);

test('the helper types in each language, keeps it in its link, and names a list that is missing', async ({
  origin,
  visitor,
}) => {
  const page = await visitor(PHONE);
  await page.goto(`${origin}/words/helper`);
  await page.getByLabel('Language').selectOption('es');
  await tapSquare(page, 112);
  for (const letter of 'churró') await page.keyboard.insertText(letter);
  await page.getByLabel('Your rack').fill('ñas[ll]');
  await expect(page).toHaveURL(/#language=es&board=112%5BCH%5DU%5BRR%5DO109&rack=%C3%91AS%5BLL%5D$/);
  await page.reload();
  await expect(page.getByRole('list', { name: 'Plays' })).toContainText('Ñ');
  await picture(page, 'spanish-helper');
  await page.getByLabel('Your rack').fill('KA');
  await expect(page.getByRole('alert')).toContainText('"K" is not a tile in the Spanish set');

  await page.goto(`${origin}/words/helper#language=pl&board=108ŻÓŁĆ11ĄĘŃŚŹ97&rack=ŹDŹBŁĘ_`);
  await expect(page.getByRole('list', { name: 'Warnings' })).toContainText('no Polish word list');
  await picture(page, 'polish-helper');
});

/** Every screen of every game, with eight long names, at five widths, light and dark. */
import { expect, type Page } from '@playwright/test';
import { findPlays } from '../../packages/rules/src/words/index.ts';
import { audit, STILL } from '../support/audit.ts';
import { keptBook } from '../support/book.ts';
import { backToBoard, button, choose, members, openOptions, openPanel, test } from '../support/browser.ts';
import { layoutFaults } from '../support/layout.ts';
import { defaultLexicon } from '../support/lexicon.ts';
import { connectClient, openRoom, PERFECT } from '../support/rooms.ts';
import { fixture } from '../support/saved-games.ts';

test.describe.configure({ mode: 'parallel', timeout: 300_000 });

const NAMES = [
  'Maximiliana Featherstonehaugh',
  'Christopher Robinson',
  'Christopher Robinsen',
  'Wolfeschlegelsteinhausenberger',
  'عبد الرحمن بن عبد العزيز',
  'Anastasia Romanova-Kowalczyk',
  'WWWWWWWWWWWWWWWWWWWWWWWW',
  'Bartholomew Cubbins Jr 🍻',
];

const result = (page: Page) => page.getByRole('list', { name: 'Places' });
const firstScore = (page: Page) => page.getByTestId('score-0');

/** A named room of eight, whose host is at one page. Another page watches, and a third is the big screen. */
async function gather({ server, origin, visitor }, game: string, options: object) {
  const { code, token } = await openRoom(server.url, options, game);
  const party = [];
  for (const name of NAMES) {
    party.push(await connectClient(server.url, code, name, party.length === 0 ? token : undefined));
    await party.at(-1).send({ type: 'play-next' });
  }
  const [boss] = party;
  await boss.send({ type: 'name-room', name: 'The Thursday Night Irregulars, Ambridge' });
  const [host, watcher, screen] = await Promise.all([visitor(STILL), visitor(STILL), visitor(STILL)]);
  await host.addInitScript((stored) => Object.assign(localStorage, stored), {
    'taproom.token': JSON.stringify(token),
    'taproom.name': JSON.stringify(NAMES[0]),
  });
  const link = `${origin}/r/${code}`;
  await Promise.all([host.goto(link), watcher.goto(link), screen.goto(`${link}/screen`)]);
  for (const page of [host, watcher, screen]) await expect(page.getByRole('region', { name: 'Game' })).toBeVisible();

  const room = () => boss.snapshot().room;
  async function send(client, command) {
    const reply = await client.send(command);
    expect(reply.error).toBeUndefined();
    await Promise.all(party.map((each) => each.until((seen) => seen.room.seq >= client.snapshot().room.seq)));
  }
  return {
    ...{ host, watcher, screen, party, room, link },
    command: (command) => send(boss, command),
    /** A move by whoever is on turn. */
    move: (move, seat = room().match.standing.turn) => send(party[seat], { type: 'move', move }),
    async resignAllButHost() {
      for (const client of party.slice(1, room().seats.length)) await send(client, { type: 'resign' });
    },
    close: () => party.map((client) => client.close()),
  };
}

type Table = Awaited<ReturnType<typeof gather>>;

async function auditScreen({ screen }: Table, name: string) {
  await audit(screen, `${name}-screen`);
  await expect(screen.locator('button, a, input, select').locator('visible=true')).toHaveCount(0);
  await expect(screen.locator('html')).toHaveCSS('color-scheme', 'dark');
  await screen.setViewportSize({ width: 1280, height: 720 });
  await expect.poll(() => screen.evaluate(() => document.documentElement.scrollHeight), name).toBe(720);
}

async function auditLobby({ host }: Table, game: string) {
  await audit(host, `${game}-lobby`);
  await host.setViewportSize({ width: 360, height: 640 });
  const tiles = await members(host).all();
  expect(tiles).toHaveLength(NAMES.length);
  for (const part of [...tiles, host.getByRole('region', { name: 'Game' }), button(host, 'Start game')])
    await expect(part).toBeInViewport({ ratio: 1 });
  await openOptions(host);
  await audit(host, `${game}-options`);
  await button(host, 'Done').click();
}

async function auditPlay(table: Table, game: string) {
  for (const page of [table.host, table.watcher, table.screen]) await expect(firstScore(page)).toBeAttached();
  await audit(table.host, `${game}-playing`);
  await audit(table.watcher, `${game}-watching`);
  await auditScreen(table, game);
}

async function auditEnd(table: Table, game: string) {
  await expect(result(table.host)).toBeVisible();
  await audit(table.host, `${game}-result`);
  await expect(result(table.screen)).toBeVisible();
  await expect(table.screen.getByRole('table', { name: 'Top of season 1' })).toBeVisible();
  await auditScreen(table, `${game}-result`);
  await table.host.getByRole('link', { name: 'Replay' }).click();
  await table.host.getByLabel('Position').press('End');
  await audit(table.host, `${game}-replay`);
  table.close();
}

test('the layout check finds each kind of fault', async ({ page }) => {
  await page.setContent(`
    <p style="width: 30px; overflow: hidden">Clipped</p>
    <p style="width: 30px; overflow: hidden; text-overflow: ellipsis">Shortened</p>
    <button style="width: 30px">Spilling</button>
    <p>Under<span style="margin-left: -20px">Over</span></p>
    <p style="position: relative; left: 99vw">Beyond</p>`);
  expect(await page.evaluate(layoutFaults)).toEqual([
    'The page scrolls sideways',
    '"Clipped" is clipped',
    '"Spilling" is clipped',
    '"Under" overlaps "Over"',
    '"Beyond" is off the page',
  ]);
});

test('Darts, with the sheets and panels that every game shares', async ({ server, origin, visitor }) => {
  const table = await gather({ server, origin, visitor }, 'darts', { ...PERFECT, start: 101, legs: 2 });
  const { host, watcher, command, move } = table;
  await auditLobby(table, 'darts');
  await audit(watcher, 'guest-lobby');
  await auditScreen(table, 'lobby');
  for (const [name, opener] of [
    ['member', members(host).first()],
    ['games', button(host, 'Change game')],
    ['teams', button(host, 'Teams')],
    ['invite', button(host, /^Invite friends/)],
    ['new-contest', button(host, 'Start a contest')],
  ] as const) {
    await opener.click();
    await expect(host.getByRole('dialog')).toBeVisible();
    if (name === 'teams') await choose(host, 'Pairs');
    await audit(host, name);
    if (name === 'teams') await choose(host, 'None');
    await button(host, 'Close').click();
  }

  await command({ type: 'start' });
  const throwAll = async (...targets) => {
    for (const target of targets) await move({ type: 'throw', target });
  };
  await throwAll('T17', 'BULL', ...Array(21).fill('5'), 'T17');
  await auditPlay(table, 'darts');
  await button(watcher, 'Rewind').click();
  await expect(watcher.getByLabel('Position')).toBeVisible();
  await audit(watcher, 'rewind');
  await command({ type: 'chat', text: 'Good luck, everyone, and may the best of us win' });
  for (const tab of ['Room', 'People', 'Moves', 'Chat'] as const) {
    await openPanel(host, tab);
    await audit(host, `panel-${tab}`);
    await button(host, 'Close').click();
  }
  await throwAll('BULL');
  await backToBoard(host);
  await audit(host, 'darts-board-after');
  await button(host, 'Stats').click();
  await expect(host.getByRole('dialog').getByRole('table').first()).toBeVisible();
  await audit(host, 'darts-stats');
  await button(host, 'Close').click();
  await button(host, 'Result').click();
  await auditEnd(table, 'darts');
});

test('Darts at a real board, and a contest', async ({ server, origin, visitor }) => {
  const table = await gather({ server, origin, visitor }, 'darts', { order: 'seats', throws: 'board' });
  const { host, screen, party, command, move } = table;
  await command({ type: 'start' });
  for (let visit = 0; visit < 19; visit++) await move({ type: 'visit', total: [26, 100, 45, 140, 60][visit % 5] });
  await expect(screen.getByRole('region', { name: 'Chalkboard' })).toContainText('26 475140 335');
  await expect(screen.getByTestId('dartboard')).toBeHidden();
  await auditPlay(table, 'board');

  await command({ type: 'abandon' });
  await command({ type: 'open-contest', format: 'knockout' });
  for (const client of party) await client.send({ type: 'enter' });
  await expect(host.getByText('8 entered')).toBeVisible();
  await audit(host, 'entries');
  await auditScreen(table, 'entries');
  await command({ type: 'start' });
  await party[NAMES.indexOf(table.room().seats[0].name)].send({ type: 'resign' });
  await expect(result(host)).toBeVisible();
  await audit(host, 'fixture-result');
  await button(host, 'Contest').click();
  await audit(host, 'bracket');
  await expect(screen.getByRole('heading', { name: 'Knockout' })).toBeVisible();
  await auditScreen(table, 'bracket');
  table.close();
});

for (const [game, throws, targets] of [
  ['cricket', 'board', ['T20', 'T20', 'D19', 'S20', 'T18', 'BULL', 'T17']],
  ['around-the-clock', 'perfect', ['S1', 'S2', 'S3', 'S1']],
  ['shanghai', 'perfect', ['T1', 'T1', 'S1', 'D1']],
  ['killer', 'board', ['D1', 'D2', 'D3', 'D4']],
] as const) {
  test(game, async ({ server, origin, visitor }) => {
    const table = await gather({ server, origin, visitor }, game, { order: 'seats', throws });
    await auditLobby(table, game);
    await table.command({ type: 'start' });
    for (const bed of targets)
      await table.move(throws === 'board' ? { type: 'dart', hit: bed } : { type: 'throw', target: bed });
    await auditPlay(table, game);
    await table.resignAllButHost();
    await auditEnd(table, game);
  });
}

function bestPlay(board: string, rack: string) {
  const [best] = findPlays(defaultLexicon(), board, rack).plays;
  return best ? { type: 'play', at: best.at, word: best.word } : { type: 'pass' };
}

test('Words, with four on the bench', async ({ server, origin, visitor }) => {
  const table = await gather({ server, origin, visitor }, 'words', { order: 'seats', minutes: 25, hints: true });
  await auditLobby(table, 'words');
  await table.command({ type: 'start' });
  for (const [seat, client] of table.party.slice(0, 4).entries()) {
    const { board, players } = client.snapshot().room.match.state;
    await table.move(bestPlay(board, players[seat].rack));
  }
  await auditPlay(table, 'words');
  await table.resignAllButHost();
  await auditEnd(table, 'words');
  await button(table.host, 'Moves and review').click();
  await button(table.host, 'Review').click();
  await expect(table.host.getByRole('list', { name: 'Turns' }).getByRole('button').last()).toHaveText(/best|−\d/);
  await audit(table.host, 'words-review');
});

test('Duplicate', async ({ server, origin, visitor }) => {
  const table = await gather({ server, origin, visitor }, 'duplicate', { rounds: 1, seconds: 300 });
  await auditLobby(table, 'duplicate');
  await table.command({ type: 'start' });
  const { board, rack } = table.room().match.state;
  for (let seat = 1; seat < NAMES.length; seat++)
    await table.move(seat % 2 ? bestPlay(board, rack) : { type: 'pass' }, seat);
  await auditPlay(table, 'duplicate');
  await table.move({ type: 'pass' }, 0);
  await backToBoard(table.host);
  await audit(table.host, 'duplicate-reveal');
  await button(table.host, 'Result').click();
  await auditEnd(table, 'duplicate');
});

test('Maze', async ({ server, origin, visitor }) => {
  const table = await gather({ server, origin, visitor }, 'maze', { mode: 'sprint', seed: 7 });
  await auditLobby(table, 'maze');
  await table.command({ type: 'start' });
  await expect(firstScore(table.host)).toHaveText(/[1-9]/);
  const hasSecondSeatsBlue = (canvas: HTMLCanvasElement) =>
    new Uint32Array(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer).includes(
      0xfff0b862,
    );
  await expect.poll(() => table.screen.locator('canvas[role=img]').evaluate(hasSecondSeatsBlue)).toBe(true);
  // A paused maze is drawn once, and three that move would take all of a small machine.
  for (const [seat, page] of [table.host, table.watcher, table.screen].entries()) {
    await table.move({ type: 'pause' }, seat);
    await audit(page, `maze-${['playing', 'watching', 'screen'][seat]}`);
    await table.party[seat].send({ type: 'move', move: { type: 'resume' } });
  }
  await table.resignAllButHost();
  await table.command({ type: 'resign' });
  await auditEnd(table, 'maze');
});

test('the book', async ({ origin, visitor }) => {
  const page = await visitor(STILL);
  const { link, ann, playLeg } = await keptBook(origin, page, NAMES.slice(1));
  await ann.send({ type: 'start' });
  await playLeg();
  await page.goto(link);
  await page.getByRole('link', { name: 'Call it a night' }).click();
  await expect(page.getByRole('list', { name: 'Wins that night' })).toBeVisible();
  await audit(page, 'night');
  await page.getByRole('link', { name: 'Open the book' }).click();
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

test('the pages outside a room', async ({ origin, visitor }) => {
  const page = await visitor(STILL);
  await page.goto(`${origin}/nowhere`);
  await expect(page.getByRole('heading', { name: 'Nothing here' })).toBeVisible();
  await audit(page, 'not-found');

  await page.goto(origin);
  await expect(page.getByRole('link', { name: /Today's maze/ })).toBeVisible();
  await audit(page, 'home');
  await page.locator('input[type=file]').setInputFiles(fixture('words-challenge-v1.json'));
  await page.getByLabel('Position').press('End');
  await button(page, 'Moves and review').click();
  await expect(page.getByRole('table', { name: 'Score sheet' })).toBeVisible();
  await audit(page, 'replay-moves');

  await page.goto(`${origin}/devices`);
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await audit(page, 'devices');

  await page.goto(`${origin}/words/helper#board=110PHOTO110&rack=ACGRAPH`);
  await expect(button(page, 'Play PHOTOGRAPH at 8F')).toBeVisible();
  await audit(page, 'helper');

  await page.goto(`${origin}/darts/simulator`);
  await page.getByLabel('Legs', { exact: true }).fill('20');
  await button(page, 'Run').click();
  await expect(page.getByText('Played 20 legs')).toBeVisible();
  await audit(page, 'simulator');
});

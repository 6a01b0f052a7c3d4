import { expect } from '@playwright/test';
import {
  addPlayer,
  backToBoard,
  button,
  choose,
  chooseGame,
  hostRoom,
  openOptions,
  PHONE,
  picture,
  setOptions,
  test,
} from '../support/browser.ts';
import { choosePerfectDarts, expectScores, press, throwAt } from '../support/darts-table.ts';

const scores = (page) => page.getByRole('region', { name: 'Scores' });
const board = (page) => page.getByTestId('dartboard');

async function hostAsAnn(page, origin) {
  await hostRoom(page, origin, 'Darts');
  await page.getByLabel('Your name').fill('Ann');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('list', { name: 'Seats' })).toContainText('Ann');
}

async function nextGame(page, game) {
  await button(page, 'Lobby').click();
  await chooseGame(page, game);
}

async function startFromFirstSeat(page, ...settings) {
  await setOptions(page, 'First seat', ...settings);
  await button(page, 'Start game').click();
}

/** Each player's number in Killer. */
function numbersOf(page, seats) {
  return Promise.all(
    seats.map(async (seat) => Number.parseInt(await page.getByTestId(`score-${seat}`).innerText(), 10)),
  );
}

test('one phone scores each of the four games at a real board, a tap a dart', async ({ origin, visitor }) => {
  const phone = await visitor(PHONE);
  await hostAsAnn(phone, origin);
  await setOptions(phone, 'Real board');
  await chooseGame(phone, 'Killer');
  await expect(phone.getByText('Killer needs at least two players.')).toBeVisible();
  await expect(button(phone, 'Start game')).toBeDisabled();
  await addPlayer(phone, 'Bo');
  await chooseGame(phone, 'Cricket');
  await expect(button(phone, /^Options:/)).toContainText('Standard, real board');
  await picture(phone, 'games-lobby-phone');
  await button(phone, 'Start game').click();

  await press(phone, 'Ann', 'D20', 'T20', 'T19');
  await expectScores(phone, [40, 0]);
  await expect(phone.getByTestId('visit-total')).toHaveText('8 marks');
  await press(phone, 'T20', '19', 'D18');
  await expect(scores(phone).getByRole('columnheader', { name: '20, closed by all' })).toBeVisible();
  await picture(phone, 'cricket-board-phone');
  await press(phone, 'T18', 'T17', 'T16', 'Miss', 'Miss', 'Miss', 'T15', 'Bull', '25');
  await expect(board(phone)).toContainText('Ann\u2069 wins');
  await backToBoard(phone);
  await button(phone, 'Undo').click();
  await expect(phone.getByTestId('undone')).toContainText('undid their 25');
  await press(phone, 'Bull');
  await expectScores(phone, [65, 0]);
  await backToBoard(phone);
  await button(phone, 'Stats').click();
  await expect(phone.getByRole('row', { name: /Marks per round/ })).toHaveText(/8\.00.*3\.00/);
  await picture(phone, 'cricket-stats-phone');
  await phone.keyboard.press('Escape');

  await nextGame(phone, 'Around the Clock');
  await startFromFirstSeat(phone, 'Leaps');
  await press(phone, /Treble/, /Treble/, /Treble/, /Single/, 'Miss');
  await expectScores(phone, [10, 2]);
  await picture(phone, 'clock-board-phone');
  await press(phone, /Double/, /Treble/, /Treble/, /Treble/, 'Miss', 'Miss', 'Miss', /Treble/, /Outer/);
  await expectScores(phone, ['Home', 4]);

  await nextGame(phone, 'Shanghai');
  await openOptions(phone);
  await phone.getByLabel('Rounds').selectOption('2');
  await button(phone, 'Done').click();
  await startFromFirstSeat(phone);
  await press(phone, /Treble/, /Single/, 'Miss', 'Miss', 'Miss', 'Miss', 'Miss', 'Miss', 'Miss', /Double/);
  await picture(phone, 'shanghai-board-phone');
  await press(phone, 'Miss', 'Miss');
  await expectScores(phone, [4, 4]);
  await press(phone, 'Bo');
  await expect(board(phone)).toContainText('Nearest the bull\u2068Bo\u2069 wins');

  await nextGame(phone, 'Killer');
  await startFromFirstSeat(phone);
  await press(phone, /Ann/, /Bo$/, /Ann/);
  await expect(phone.getByTestId('score-0').getByLabel('2 lives')).toBeVisible();
  await picture(phone, 'killer-board-phone');
  await press(phone, /Ann/, /Bo$/, 'Miss', /Bo$/, /Bo$/);
  await expect(board(phone)).toContainText('Ann\u2069 wins');
  await expect(phone.getByTestId('score-0').getByLabel('2 lives')).toBeVisible();
});

/** A game on screen against a bot, with darts that always hit. */
async function againstBot({ origin, visitor }, game, ...settings) {
  const page = await visitor(PHONE);
  await hostAsAnn(page, origin);
  await button(page, 'Add a bot').click();
  await chooseGame(page, game);
  await choosePerfectDarts(page, ...settings);
  await button(page, 'Start game').click();
  return page;
}

test.describe('against a bot', () => {
  test('Cricket is won, and opens as a replay', async ({ origin, visitor }) => {
    const page = await againstBot({ origin, visitor }, 'Cricket', 'No points');
    await throwAt(page, 'T20', 'T19', 'T18');
    await throwAt(page, 'T17');
    await expect(page.getByTestId('lit-beds')).toHaveAttribute('data-beds', 'S16 D16 T16 S15 D15 T15 25 BULL');
    await button(page, 'Coach').click();
    await expect(page.getByText(/The coach says/).locator('..')).toContainText(/Close the 1[56]s/);
    await picture(page, 'cricket-screen-phone');
    await throwAt(page, 'T16', 'T15', 'bull', '25');
    await expect(board(page)).toContainText('Ann\u2069 wins');
    await page.getByRole('link', { name: 'Replay' }).click();
    await expect(scores(page).getByRole('columnheader', { name: /^15/ })).toBeVisible();
  });

  test('Around the Clock is won', async ({ origin, visitor }) => {
    const page = await againstBot({ origin, visitor }, 'Around the Clock', 'Leaps');
    await throwAt(page, 'T1', 'T4', 'T7', 'T10');
    await expectScores(page, [13, 10]);
    await picture(page, 'clock-screen-phone');
    await throwAt(page, 'T13', 'T16', 'T19', '25');
    await expect(board(page)).toContainText('Ann\u2069 wins');
  });

  test('Shanghai is lost to a Shanghai', async ({ origin, visitor }) => {
    const page = await againstBot({ origin, visitor }, 'Shanghai');
    await throwAt(page, 'T1', 'D1');
    await expect(page.getByRole('region', { name: 'Latest visit' })).toContainText('S1 wins it');
    await picture(page, 'shanghai-screen-phone');
    await throwAt(page, 'T1');
    await expect(board(page)).toContainText('Shanghai on 1');
    await expectScores(page, [8, 6]);
  });

  test('Killer is won by a life', async ({ origin, visitor }) => {
    const page = await againstBot({ origin, visitor }, 'Killer');
    const [own, other] = await numbersOf(page, [0, 1]);
    await expect(page.getByTestId('lit-beds')).toHaveAttribute('data-beds', `D${own}`);
    await throwAt(page, `D${own}`, `D${other}`);
    await picture(page, 'killer-screen-phone');
    await throwAt(page, `D${other}`, `D${other}`);
    await expect(board(page)).toContainText('Ann\u2069 wins');
    await expect(page.getByTestId('score-0').getByLabel('1 life')).toBeVisible();
  });
});

test('three split into teams by hand, share a score, and throw in rotation', async ({ origin, visitor }) => {
  const phone = await visitor(PHONE);
  await hostAsAnn(phone, origin);
  for (const name of ['Bo', 'Cy']) await addPlayer(phone, name);
  await setOptions(phone, 'Real board', '301');
  await button(phone, 'Teams').click();
  await choose(phone, '2 teams');
  await phone.getByLabel('Team of Bo').selectOption('Team A');
  await expect(phone.getByText('Everyone is in the same team')).toBeVisible();
  await phone.getByLabel('Team of Cy').selectOption('Team B');
  await expect(phone.getByRole('list', { name: 'Team A' })).toContainText(/Ann.*Bo/);
  await picture(phone, 'teams-lobby-phone');
  await button(phone, 'Close').click();
  await startFromFirstSeat(phone);

  await press(phone, 'Total');
  await phone.keyboard.type('180\n26\n');
  await expect(phone.getByText('Your throw, Bo')).toBeVisible();
  await expect(phone.getByTestId('score-0')).toHaveText('121');
  await picture(phone, 'teams-board-phone');
  await press(phone, 'Darts');
  await phone.keyboard.type('t20\n11\n50\n');
  await expect(board(phone)).toContainText('\u2068Ann\u2069 and \u2068Bo\u2069 win');
});

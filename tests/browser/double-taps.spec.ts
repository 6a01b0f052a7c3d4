import { expect, type Locator } from '@playwright/test';
import {
  addPlayer,
  backToBoard,
  button,
  hostRoom,
  members,
  openMember,
  PHONE,
  setOptions,
  test,
} from '../support/browser.ts';
import { expectScores } from '../support/darts-table.ts';

const key = (page, name) => page.getByRole('region', { name: 'Scorer' }).getByRole('button', { name, exact: true });
const shows = (locator) => () => expect(locator).toBeVisible();

/** Runs in the page. Timers of a fraction of a second, such as the tap guard's, do not start until `startTimers` is called. */
function holdTimers() {
  const { setTimeout } = window;
  const held = [];
  window.setTimeout = (run, ms) => (ms > 200 && ms < 1000 ? held.push([run, ms]) && 0 : setTimeout(run, ms));
  window.startTimers = () => {
    window.setTimeout = setTimeout;
    for (const [run, ms] of held) setTimeout(run, ms);
  };
}

/** A tap, and another on the same spot once the first has had its effect. The page takes them for a moment apart, however busy the machine. */
async function doubleTap(control: Locator, firstLanded: () => Promise<unknown>) {
  const page = control.page();
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  await page.evaluate(holdTimers);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await firstLanded();
  await page.touchscreen.tap(x + width / 2 + 3, y + height / 2 - 3);
  await page.evaluate(() => window.startTimers());
}

test('a visit tapped out as fast as a finger can go loses no dart', async ({ origin, visitor }) => {
  const page = await visitor(PHONE);
  await hostRoom(page, origin, 'Darts');
  await setOptions(page, 'Real board');
  await button(page, 'Start game').click();
  for (let visit = 1; visit <= 12; visit++) {
    await key(page, '1').click({ trial: true });
    const { x, y } = await key(page, '1').boundingBox();
    for (let dart = 0; dart < 3; dart++) await page.touchscreen.tap(x + 20 + 3 * dart, y + 20);
    await expectScores(page, [501 - 3 * visit]);
  }
});

test('a double tap acts once in the lobby and at a real board, but twice on one darts key', async ({
  origin,
  visitor,
}) => {
  const page = await visitor(PHONE);
  await hostRoom(page, origin, 'Darts');
  for (const name of ['Cy', 'Di', 'Bob']) await addPlayer(page, name);
  const seats = page.getByRole('list', { name: 'Seats' }).getByRole('listitem');
  await doubleTap(members(page).filter({ hasText: 'Cy' }), shows(button(page, 'Free seat')));
  await doubleTap(button(page, 'Free seat'), () => expect(seats).toHaveCount(3));
  await openMember(page, /^.Di/);
  await button(page, 'Free seat').click();
  await setOptions(page, 'Real board', '301');
  await button(page, 'Start game').click();

  await doubleTap(key(page, 'Bob'), shows(key(page, '20')));
  await key(page, 'Total').click();
  await doubleTap(key(page, '100'), () => expectScores(page, [301, 201]));
  await key(page, 'Darts').click();
  await doubleTap(key(page, '20'), () => expectScores(page, [281, 201]));
  await doubleTap(key(page, '1'), () => expectScores(page, [260, 201]));
  for (const name of ['Treble', 'T 20', 'Treble', 'T 20', '1']) await key(page, name).click();
  await expectScores(page, [260, 80]);

  await key(page, 'Total').click();
  await key(page, 'Miss').click();
  await page.keyboard.type('80\n');
  await doubleTap(key(page, '3'), shows(page.getByText(/at a double/i)));
  await doubleTap(key(page, '1'), shows(button(page, 'Rematch')));
  await backToBoard(page);
  await doubleTap(button(page, 'Undo'), () => expectScores(page, [260, 80]));
  await key(page, 'Darts').click();
  for (const name of ['Treble', 'T 20', 'Double', 'D 10']) await key(page, name).click();
  await doubleTap(button(page, 'Rematch'), shows(key(page, 'Bob')));
  await key(page, 'Bob').click();
  await expectScores(page, [301, 301]);
  await expect(page.locator('[data-tone=refusal]')).toHaveCount(0);
});

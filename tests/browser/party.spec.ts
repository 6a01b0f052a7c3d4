import { expect } from '@playwright/test';
import {
  addPlayer,
  button,
  chooseGame,
  hostRoom,
  openMember,
  openOptions,
  PHONE,
  picture,
  setOptions,
  takeSeat,
  test,
} from '../support/browser.ts';
import { expectScores } from '../support/darts-table.ts';
import { connectClient } from '../support/rooms.ts';

const listed = (page, name) => page.getByRole('list', { name }).getByRole('listitem');
const scorer = (page, name) => page.getByRole('region', { name: 'Scorer' }).getByRole('button', { name, exact: true });

test('a party of seven shares four seats, and finds its room as it left it', async ({ server, origin, visitor }) => {
  const [ann, gus] = [await visitor(PHONE), await visitor(PHONE)];
  const link = await hostRoom(ann, origin, 'Darts');
  await picture(ann, 'party-host-asked');
  await ann.getByLabel('Your name').fill('Ann');
  await button(ann, 'Use it').click();
  await button(ann, 'Name this room').click();
  await ann.getByLabel('Room name').fill('The Thursday Arms');
  await button(ann, 'Save').click();
  await expect(ann).toHaveTitle(/^The Thursday Arms/);
  await setOptions(ann, '301');

  const others = [];
  for (const name of ['Bo', 'Cy', 'Di', 'Ed', 'Flo']) {
    others.push(await connectClient(server.url, link.split('/').at(-1), name));
    await others.at(-1).send({ type: 'sit' });
  }
  await takeSeat(gus, link, 'Gus');
  await chooseGame(ann, 'Words');
  await expect(listed(gus, 'Bench')).toHaveText([/Ed/, /Flo/, /Gus.*on next/]);
  await listed(ann, 'Bench').last().scrollIntoViewIfNeeded();
  await picture(ann, 'party-bench');
  await button(ann, 'Start game').click();
  await expect(gus.getByText("Watching You're on next")).toBeVisible();
  await picture(gus, 'party-waiting');

  for (const player of others.slice(0, 3)) await player.send({ type: 'resign' });
  await button(gus, 'Ask for a rematch').click();
  await expect(ann.getByText(/Ed.*Flo.*Gus.* come on next/)).toBeVisible();
  await picture(ann, 'party-after');
  await ann.goto(origin);
  await expect(ann.getByRole('link', { name: /The Thursday Arms/ })).toBeVisible();
  await button(gus, 'Next game').click();
  await expect(gus.getByText("You're on!")).toBeVisible();
  await expect(gus.getByRole('list', { name: 'Your tiles' })).toBeVisible();

  await ann.getByRole('link', { name: /The Thursday Arms/ }).click();
  await button(ann, 'Room menu').click();
  await button(ann, 'Abandon game').click();
  await button(ann, 'Yes, go ahead').click();
  await chooseGame(ann, 'Darts');
  await expect(listed(gus, 'Seats')).toHaveCount(7);
  await expect(gus.getByText('301, double out')).toBeVisible();
  for (const client of others) client.close();
});

test('a chalker scores for a phone, and someone from a shared screen takes their record to their own', async ({
  origin,
  visitor,
}) => {
  const [ann, bo, kid] = [await visitor(), await visitor(PHONE), await visitor(PHONE)];
  const link = await hostRoom(ann, origin, 'Darts');
  await setOptions(ann, 'Real board', '101');
  await addPlayer(ann, 'Kid');
  await takeSeat(bo, link, 'Bo');
  await openOptions(ann);
  await ann.getByLabel('Chalker').selectOption({ label: 'This device scores for everyone' });
  await button(ann, 'Done').click();
  await expect(bo.getByText('101, double out, real board, one chalker')).toBeVisible();
  await button(ann, 'Start game').click();
  for (const key of ['Bo', 'Treble', 'T 17', 'Bull']) await scorer(ann, key).click();
  await expectScores(bo, [101, 101, 0]);
  const colourOf = (row) =>
    row
      .locator('span')
      .first()
      .evaluate((badge) => getComputedStyle(badge).backgroundColor);
  await button(ann, 'Lobby').click();
  const kidsColour = await colourOf(listed(ann, 'Seats').nth(1));
  await openMember(ann, 'Kid');
  await button(ann, 'Free seat').click();
  await expect(button(ann, 'Play: Kid')).toBeVisible();
  await picture(ann, 'party-regulars');

  await kid.goto(link);
  await button(kid, "I've played here before").click();
  await button(kid, 'Kid').click();
  await button(ann, 'Approve').click();
  await expect(kid.getByRole('heading', { name: 'Welcome back' })).toBeVisible();
  await button(kid, 'Join').click();
  await expect(listed(kid, 'Seats').last()).toContainText('KidYou');
  expect(await colourOf(listed(kid, 'Seats').last())).toBe(kidsColour);
});

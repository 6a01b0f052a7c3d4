import { expect, type Page } from '@playwright/test';
import { addPlayer, button, hostRoom, PHONE, picture, setOptions, takeSeat, test } from '../support/browser.ts';
import { connectClient } from '../support/rooms.ts';

const codeOf = (link: string) => link.slice(link.lastIndexOf('/') + 1);
const mazeOn = (page: Page) => page.getByRole('img', { name: /^The .+ maze$/ });
const LONG_NAMES = ['Maximiliana Fitzwilliam', 'Maximiliana Fotheringay', 'Wolfeschlegelstein'];

test('eight race in a new maze: four at a keyboard, and one whose phone is a pad', async ({
  server,
  origin,
  visitor,
}) => {
  const [host, phone] = [await visitor(), await visitor(PHONE)];
  const link = await hostRoom(host, origin, 'Maze');
  await setOptions(host, 'Race');
  for (const name of LONG_NAMES) await addPlayer(host, name);
  await takeSeat(phone, link, 'Bartholomew Cubbins');
  const others = [];
  for (const name of ['Anastasia Romanova', 'Christopher Robin', 'Persephone Underhill']) {
    others.push(await connectClient(server.url, codeOf(link), name));
    await others.at(-1).send({ type: 'sit' });
  }
  const [witness] = others;
  const steers = async () =>
    (await witness.history()).events.flatMap(({ type, seat, direction }) =>
      type === 'steer' ? `${seat} ${direction}` : [],
    );

  await button(host, 'New maze').click();
  await setOptions(host, 'Gentle');
  await expect(phone.getByText(/^Race, .*, gentle$/)).toBeVisible();
  await expect(mazeOn(host)).not.toHaveAccessibleName('The Cellar maze');
  const name = await mazeOn(host).getAttribute('aria-label');
  await expect(mazeOn(phone)).toHaveAccessibleName(name);
  await mazeOn(phone).scrollIntoViewIfNeeded();
  await picture(phone, 'maze-lobby-phone');
  await picture(host, 'maze-lobby');
  await button(host, 'Start game').click();
  await expect(phone.getByRole('timer')).toBeVisible();
  await expect(mazeOn(phone)).toHaveAccessibleName(name);
  await picture(phone, 'maze-eight-phone');
  await picture(host, 'maze-eight');
  const cards = phone.getByRole('region', { name: 'Scores' }).getByRole('listitem');
  await expect(cards).toHaveCount(8);
  for (const part of [...(await cards.all()), button(phone, 'Steer down')])
    await expect(part).toBeInViewport({ ratio: 1 });
  expect((await mazeOn(phone).boundingBox()).width).toBeGreaterThan(340);
  await expect(phone.locator('body')).toHaveCSS('background-color', 'rgb(26, 19, 14)');

  await expect(host.getByRole('list', { name: 'Who steers with what' })).toContainText('IJKL or gamepad 3');
  for (const key of ['w', 'ArrowLeft', 'k', 'h']) await host.keyboard.press(key);
  await expect.poll(steers).toEqual(['0 up', '1 left', '2 down', '3 right']);

  await button(phone, 'Pause').tap();
  await expect(host.getByText(/By .Bartholomew Cubbins/)).toBeVisible();
  await expect(host.getByRole('timer')).toHaveText(/Play goes on in 0:[123]\d/);
  await picture(phone, 'maze-paused-phone');

  await expect(button(phone, 'Use as a pad')).toBeHidden();
  const screen = await host.context().newPage();
  await screen.goto(`${link}/screen`);
  await button(phone, 'Use as a pad').tap();
  await expect(mazeOn(phone)).toBeHidden();
  await picture(screen, 'maze-big-screen');
  await button(phone, 'Resume').tap();
  await button(phone, 'Steer left').tap();
  await expect.poll(steers).toContain('4 left');
  await picture(phone, 'maze-pad-phone');
  await screen.close();
  await expect(mazeOn(phone)).toBeVisible();
  for (const client of others) client.close();
});

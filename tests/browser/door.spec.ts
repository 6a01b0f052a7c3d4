import { expect } from '@playwright/test';
import { button, choose, hostRoom, members, openMember, PHONE, picture, takeSeat, test } from '../support/browser.ts';

test('a locked room lets in a television that knocks, and its page notices an unlock', async ({ origin, visitor }) => {
  const [host, television, friend] = [await visitor(), await visitor(), await visitor(PHONE)];
  const link = await hostRoom(host, origin, 'Darts');
  await button(host, 'Room').click();
  await choose(host, 'Locked');
  await television.goto(`${link}/screen`);
  await friend.goto(link);
  await expect(button(friend, 'Knock')).toBeVisible();
  await picture(friend, 'knock-phone');
  await expect(host.getByText(/Big screen.* is at the locked door/)).toBeVisible();
  await button(host, 'Let in').click();
  await expect(television.getByRole('heading', { name: 'Darts' })).toBeVisible();
  await choose(host, 'Open');
  await expect(button(friend, 'Join')).toBeVisible();
});

test('"That\'s me" says who asks and what goes with the seat, or that nobody can agree', async ({
  origin,
  visitor,
}) => {
  const [host, bo, asker] = [await visitor(), await visitor(), await visitor(PHONE)];
  const link = await hostRoom(host, origin, 'Darts');
  await takeSeat(bo, link, 'Bo');
  await host.close();
  await asker.goto(origin);
  await asker.evaluate(() => localStorage.setItem('taproom.name', '"Zed"'));
  await asker.goto(link);
  await openMember(asker, 'Host');
  await button(asker, "That's me").click();
  await expect(bo.getByText(/Zed.* says they are .* become the host too/)).toBeVisible();
  await asker.goto(origin);
  await expect(button(bo, 'Approve')).toBeHidden();

  await bo.close();
  await asker.goto(link);
  await members(asker).first().click();
  await button(asker, "That's me").click();
  await expect(asker.getByText('Nobody who could agree is here')).toBeVisible();
  await picture(asker, 'claim-alone-phone');
});

test('a private link pasted into the room asks a seated player before it merges two seats', async ({
  origin,
  visitor,
}) => {
  const [host, bo] = [await visitor(), await visitor()];
  await takeSeat(bo, await hostRoom(host, origin, 'Darts'), 'Bo');
  await button(bo, 'Room').click();
  await button(bo, 'Move to another device').click();
  const privateLink = await bo.getByLabel('Private link').inputValue();
  await host.goto(privateLink);
  await button(host, 'Leave things as they are').click();
  await expect(members(host).filter({ hasText: 'You' })).toHaveCount(1);
  await host.goto(privateLink);
  await button(host, 'Play both here').click();
  await expect(members(host).filter({ hasText: 'You' })).toHaveCount(2);
});

import { expect } from '@playwright/test';
import { button, choose, hostRoom, members, openPanel, PHONE, picture, takeSeat, test } from '../support/browser.ts';
import { choosePerfectDarts, expectScores, throwAt } from '../support/darts-table.ts';

test('a seat follows its player to a second tab, a real browser and another device', async ({ origin, visitor }) => {
  const [host, chatApp, realBrowser, tablet] = [
    await visitor(),
    await visitor(PHONE),
    await visitor(PHONE),
    await visitor(),
  ];
  await chatApp.addInitScript(() => {
    for (const shelf of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, shelf, {
        get() {
          throw new DOMException('denied', 'SecurityError');
        },
      });
    }
  });
  const link = await hostRoom(host, origin, 'Darts');
  await choosePerfectDarts(host);
  await takeSeat(chatApp, link, 'Bo');
  await button(host, 'Start game').click();
  await expectScores(host, [501, 501]);

  const secondTab = await host.context().newPage();
  await secondTab.goto(link);
  await throwAt(secondTab, '1', '1', '1');
  await chatApp.reload();
  await throwAt(chatApp, '20');
  await expectScores(host, [498, 481]);
  await chatApp.close();
  await expect(button(host, 'Let a bot play')).toBeVisible();

  await realBrowser.goto(link);
  await expect(button(realBrowser, "That's me")).toBeVisible();
  await picture(realBrowser, 'thats-me-phone');
  await button(realBrowser, "That's me").click();
  await button(host, 'Approve').click();
  await throwAt(realBrowser, '20');

  await button(realBrowser, 'Room menu').click();
  await picture(realBrowser, 'menu-phone');
  await button(realBrowser, 'Move to another device').click();
  const privateLink = await realBrowser.getByLabel('Private link').inputValue();
  await picture(realBrowser, 'handover-phone');
  await tablet.goto(privateLink);
  await button(tablet, 'Move my seat here').click();
  await throwAt(tablet, '20');
  await expectScores(host, [498, 441]);

  const stranger = await visitor();
  await stranger.goto(privateLink);
  await button(stranger, 'Move my seat here').click();
  await expect(stranger.getByText('has been used')).toBeVisible();
});

test('a host on a phone shares the link, seats a bot, hands its seat on, and keeps order', async ({
  origin,
  visitor,
}) => {
  const [host, latecomer, stranger] = [
    await visitor({ ...PHONE, colorScheme: 'dark' }),
    await visitor(),
    await visitor(PHONE),
  ];
  const link = await hostRoom(host, origin, 'Darts');
  await picture(host, 'lobby-phone');
  await button(host, 'Copy link').click();
  await expect(host.getByText('Link copied')).toBeVisible();
  await button(host, 'Share').click();
  await expect(host.getByRole('link', { name: 'Messages' })).toHaveAttribute(
    'href',
    `sms:?&body=${encodeURIComponent(link)}`,
  );

  await choosePerfectDarts(host);
  await button(host, 'Add a bot').click();
  await button(host, 'Add a player here').click();
  await button(host, 'Add').click();
  await expect(members(host)).toHaveCount(3);
  await members(host).nth(1).click();
  await button(host, 'Move up').click();
  await expect(host.getByRole('list', { name: 'Seats' }).getByRole('listitem').first()).toContainText('bot');
  await picture(host, 'seats-phone');
  await button(host, 'Start game').click();
  await expectScores(host, [321, 501, 501]);

  await latecomer.goto(link);
  await button(latecomer, 'Take over').click();
  await button(host, 'Approve').click();
  await expect(latecomer.getByLabel('Target', { exact: true })).toBeVisible();

  await button(host, 'Room menu').click();
  await choose(host, 'Locked');
  await stranger.goto(link);
  await expect(stranger.getByText('This room is locked')).toBeVisible();
  await picture(stranger, 'locked-phone');
  await button(host, 'People').click();
  await button(host, 'Mute').click();
  await openPanel(latecomer, 'Chat');
  await expect(latecomer.getByLabel('Message')).toBeDisabled();
  await picture(host, 'people-phone');
  await button(host, 'Remove').click();
  await button(host, 'Yes, go ahead').click();
  await expect(latecomer.getByText('removed you')).toBeVisible();
  await button(host, 'Room').click();
  await button(host, 'Abandon game').click();
  await button(host, 'Yes, go ahead').click();
  await expect(button(host, 'Start game')).toBeVisible();
});

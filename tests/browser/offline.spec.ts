import { expect } from '@playwright/test';
import { button, hostRoom, openPanel, PHONE, picture, switchableLink, takeSeat, test } from '../support/browser.ts';
import { choosePerfectDarts, expectScores, throwAt } from '../support/darts-table.ts';

test('what is done offline waits for the link, but never for another game', async ({ origin, visitor }) => {
  const [ann, bo] = [await visitor(), await visitor()];
  const link = await switchableLink(bo);
  const room = await hostRoom(ann, origin, 'Darts');
  await choosePerfectDarts(ann, '101');
  await takeSeat(bo, room, 'Bo');
  await button(ann, 'Start game').click();
  await expectScores(bo, [101, 101]);

  await openPanel(bo, 'Chat');
  await link.cut();
  await bo.getByLabel('Message').fill('tunnel!');
  await button(bo, 'Send').click();
  await expect(bo.getByRole('log', { name: 'Chat' })).toHaveText('tunnel!Sending…');
  await picture(bo, 'chat-pending');
  await button(bo, 'Room').click();
  await button(bo, 'Resign').click();
  await button(bo, 'Yes, go ahead').click();
  await throwAt(ann, 'T17', 'bull');
  await button(ann, 'Rematch').click();
  await expectScores(ann, [101, 101]);

  const home = await bo.context().newPage();
  await home.goto(origin);
  await home.getByRole('link', { name: /wins/ }).click();
  await expect(home.getByRole('link', { name: 'Back to room' })).toHaveAttribute('href', new URL(room).pathname);
  await home.close();

  link.mend();
  await expect(bo.getByText('moved on to another game')).toBeVisible();
  await openPanel(ann, 'Chat');
  await expect(ann.getByRole('log', { name: 'Chat' })).toContainText('tunnel!');
  await throwAt(ann, '1');
  await expectScores(bo, [100, 101]);
});

test('a network that blocks WebSockets is named as the cause', async ({ origin, visitor }) => {
  const [host, guest] = [await visitor(), await visitor(PHONE)];
  await guest.addInitScript(() => {
    // The server refuses an upgrade at any other path, as a filtering proxy refuses them all.
    window.WebSocket = new Proxy(WebSocket, { construct: (Real, [url]) => new Real(url.replace('socket.io', 'no')) });
  });
  await guest.goto(await hostRoom(host, origin, 'Darts'));
  await expect(guest.getByText('seems to block WebSockets')).toBeVisible();
});

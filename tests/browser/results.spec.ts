import { expect } from '@playwright/test';
import { button, PHONE, picture, test } from '../support/browser.ts';
import { connectClient, openRoom, PERFECT } from '../support/rooms.ts';

const NINE_DARTER = ['T20', 'T20', 'T20', 'T20', 'T20', 'T20', 'T20', 'T19', 'D12'];
const TWELVE_DARTER = ['T20', 'T20', 'S20', 'T20', 'T20', 'S20', 'T20', 'T20', 'S20', 'S19', 'T10', 'D16'];

test('a match ends on its result, with a record, the night and their cards', async ({ server, origin, visitor }) => {
  const { code, token } = await openRoom(server.url, { ...PERFECT, legs: 2 });
  const host = await connectClient(server.url, code, 'Ann', token);
  for (const name of ['Ann', 'Bo']) await host.send({ type: 'sit', name });
  const playMatch = async (leg) => {
    await host.send({ type: 'start' });
    for (let thrown = 0; host.snapshot().room.phase === 'playing'; ) {
      const target = host.snapshot().room.match.standing.turn === 0 ? leg[thrown++ % leg.length] : 'S5';
      expect(await host.send({ type: 'move', move: { type: 'throw', target } })).toMatchObject({ ok: true });
    }
  };
  await playMatch(TWELVE_DARTER);
  const phone = await visitor(PHONE);
  await phone.goto(`${origin}/r/${code}`);
  const result = phone.getByRole('region', { name: 'Result' });
  await expect(result).toContainText('12-dart leg');

  await playMatch(NINE_DARTER);
  await expect(result.getByRole('list', { name: 'Places' }).getByRole('listitem')).toHaveText([
    '1stAnn9-dart leg · 167.0 average2 legs',
    '2ndBoBest visit 15 · 15.0 average0 legs',
  ]);
  await expect(result.locator('header')).toHaveText('Darts\u2068Ann\u2069 wins2–0');
  await expect(result.getByRole('list', { name: 'New records' }).getByRole('listitem')).toHaveText([
    'New record Highest finish: 141 by Ann (was 81)',
    'New record Best leg, in darts: 9 by Ann (was 12)',
  ]);
  await expect(result.getByRole('list', { name: 'Wins tonight' }).getByRole('listitem')).toHaveText(['Ann 2', 'Bo 0']);
  await picture(phone, 'result-phone');
  await button(phone, 'Board').tap();
  await expect(result).toBeHidden();
  await expect(phone.getByTestId('score-1')).toBeVisible();
  await picture(phone, 'result-board-phone');
  await button(phone, 'Result').tap();

  await phone.evaluate(() => {
    navigator.share = async (card) => Object.assign(window, { card });
  });
  await button(phone, 'Share').tap();
  await expect
    .poll(() => phone.evaluate('window.card'))
    .toEqual({
      text: 'Darts. \u2068Ann\u2069 wins: 2–0.',
      url: `${origin}/g/${host.snapshot().room.savedGame}`,
    });
  host.close();

  await phone.getByRole('link', { name: 'Call it a night' }).tap();
  await expect(phone.getByRole('heading', { level: 1 })).toHaveText('\u2068Ann\u2069 wins the night');
  await picture(phone, 'night-phone');
  await phone.reload();
  const tag = (name) => phone.locator(`meta[property="og:${name}"]`).getAttribute('content');
  expect([await tag('title'), await tag('description')]).toEqual([
    'Ann won the night',
    '2 games of Darts. Wins: Ann 2, Bo 0.',
  ]);
  const card = await fetch((await tag('image')).replace(origin, server.url));
  expect([card.status, card.headers.get('content-type')]).toEqual([200, 'image/png']);
});

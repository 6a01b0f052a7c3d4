import { expect, test } from 'vitest';
import { get, rawSocket } from '../support/clients.ts';
import { openRoom } from '../support/rooms.ts';
import { SimulatedSite } from '../support/simulated-site.ts';

const LIMIT = { bytes: 60_000, bytesPerDay: 60_000 * 1440 };
const OPTIONS = { env: { RATE_LIMITS: 'on', TRUST_PROXY: 'loopback' }, storageLimit: LIMIT };
const chat = { type: 'chat', text: 'x'.repeat(500) };

async function enter(url, code, token?, address?) {
  const socket = rawSocket(url, token && { token }, address && { 'x-forwarded-for': address });
  await socket.ask('join', { code });
  return socket;
}

function storedBytes({ database }) {
  const records = [...[...database.logs.values()].flatMap(({ entries }) => entries), ...database.games.values()];
  return records.reduce((sum, { body }) => sum + body.length, 0);
}

test('chat with fresh tokens stops at the allowance, for that address alone, until some of it comes back', async () => {
  const site = new SimulatedSite();
  const { url } = await site.startNode(OPTIONS);
  const { code } = await openRoom(url);
  const replies = [];
  for (let token = 0; token < 8; token++) {
    const { command } = await enter(url, code);
    for (let line = 0; line < 15; line++) replies.push(await command(chat));
  }
  expect(replies.at(-1).error).toMatchObject({ code: 'rate-limited', message: expect.stringContaining('stored') });
  expect(storedBytes(site)).toSatisfy((bytes) => bytes > LIMIT.bytes * 0.75 && bytes <= LIMIT.bytes);

  const headers = { authorization: `Bearer ${'a'.repeat(22)}` };
  const opening = await fetch(`${url}/api/rooms`, { method: 'POST', headers, body: '{"game":"darts"}' });
  expect([opening.status, opening.headers.get('retry-after')]).toEqual([429, '1']);
  expect((await get(`${url}/api/rooms/${code}`)).status).toBe(200);
  expect(await (await enter(url, code, undefined, '198.51.100.1')).command(chat)).toMatchObject({ ok: true });
  await site.pass(replies.at(-1).error.retryAfter * 1000);
  expect(await (await enter(url, code)).command(chat)).toMatchObject({ ok: true });
});

test('games that are started and resigned are charged for what stays, and not for the log that is dropped', async () => {
  const site = new SimulatedSite();
  const { url } = await site.startNode(OPTIONS);
  const { code, token } = await openRoom(url);
  const { command } = await enter(url, code, token);
  await command({ type: 'sit' });
  let [sent, reply] = [0, { ok: true }];
  for (; reply.ok && sent < 390; sent++) reply = await command({ type: sent % 2 ? 'resign' : 'start' });
  expect(reply.error.message).toContain('stored');
  expect(storedBytes(site)).toBeLessThan(LIMIT.bytes);
  // With their checkpoints charged for good, half as many would have used it up.
  expect(site.database.games.size).toBeGreaterThan(30);
});

test("what a room's bots store is charged to its host", async () => {
  const site = new SimulatedSite();
  const { url } = await site.startNode({ ...OPTIONS, storageLimit: { bytes: 20_000, bytesPerDay: 1 } });
  const { code, token } = await openRoom(url, {}, 'maze');
  const { command } = await enter(url, code, token);
  for (const type of ['add-bot', 'start']) expect(await command({ type })).toMatchObject({ ok: true });
  await site.pass(20_000);
  expect(storedBytes(site)).toSatisfy((bytes) => bytes > 5000 && bytes < 20_000);
  expect((await command(chat)).error.message).toContain('stored');
});

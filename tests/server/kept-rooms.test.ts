import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { get, rawSocket } from '../support/clients.ts';
import { readFixture } from '../support/old-stores.ts';
import { openRoom } from '../support/rooms.ts';
import { fixture } from '../support/saved-games.ts';
import { SimulatedSite } from '../support/simulated-site.ts';

const DAY = 86_400_000;
const named = (name) => ({ type: 'name-room', name });
const GAME = [{ type: 'sit' }, { type: 'sit', name: 'Bo' }, { type: 'start' }];
const HISTORIES = {
  plain: [],
  named: [named('The Oche')],
  unnamed: [named('The Oche'), named(null)],
  abandoned: [...GAME, { type: 'abandon' }],
  played: [named('The Oche'), ...GAME, { type: 'resign' }, named(null)],
};

async function visit(url, { code, token }, commands) {
  const host = rawSocket(url, { token });
  await host.ask('join', { code, name: 'Ann', hidden: true });
  for (const command of commands) expect(await host.command(command)).toMatchObject({ ok: true });
  host.socket.disconnect();
}

/** Leaves the node off for some days, and starts it for long enough to look for what has expired. */
async function idle(site, node, days, env?) {
  await node.kill();
  await site.pass(days * DAY);
  await node.restart({ env });
  await site.pass(60_000);
}

test.each([
  [400, {}],
  [90, { KEPT_ROOM_DAYS: '90' }],
])('a room with a name or a result lasts %i days, and any other 30', async (days, env) => {
  const site = new SimulatedSite();
  const node = await site.startNode({ env });
  const codes = {};
  for (const [kind, commands] of Object.entries(HISTORIES)) {
    const room = await openRoom(node.url);
    await visit(node.url, room, commands);
    codes[kind] = room.code;
  }
  const leftAfter = async (more) => {
    await idle(site, node, more, env);
    return Object.keys(codes).filter((kind) => site.database.logs.has(codes[kind]));
  };
  expect(await leftAfter(29.9)).toEqual(Object.keys(HISTORIES));
  expect(await leftAfter(0.2)).toEqual(['named', 'played']);
  expect(await leftAfter(days - 30.2)).toEqual(['named', 'played']);
  expect(await leftAfter(0.2)).toEqual([]);
});

test('a released room with wins is kept for long from its next entry, of whatever kind', async () => {
  const site = new SimulatedSite();
  const { tokens, rooms } = readFixture('release-1/lmdb.json');
  const { code } = rooms.darts.summary;
  const lines = readFileSync(fixture('release-1/backup.jsonl'), 'utf8').trim().split('\n');
  const { entries } = lines.map((line) => JSON.parse(line)).find((record) => record.code === code);
  site.database.logs.set(code, { writtenAt: site.database.now(), entries });
  const node = await site.startNode();
  await visit(node.url, { code, token: tokens.Ann }, [{ type: 'chat', text: 'Next year?' }]);
  await idle(site, node, 399);
  expect((await get(`${node.url}/api/rooms/${code}`)).status).toBe(200);
});

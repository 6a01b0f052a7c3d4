/** A game's length is charged to whoever asks for it. `bench neighbours` measures what other rooms feel. */
import { expect, test } from 'vitest';
import { findGame } from '../../packages/rules/src/catalog.ts';
import { readRecord, stateAfter } from '../../packages/rules/src/index.ts';
import { joinRoom, rawSocket } from '../support/clients.ts';
import { must } from '../support/push-table.ts';
import { openRoom } from '../support/rooms.ts';
import { SimulatedSite } from '../support/simulated-site.ts';

const DARTS = 2400;
const AT_BOARD = { order: 'seats', throws: 'board', start: 1001, legs: 11, sets: 7 };
const repeat = (count, act) => Promise.all(Array.from({ length: count }, (_, index) => act(index)));

/** A match at a real board whose view and history are too large to be encoded in one step. Then the server starts afresh. */
async function longMatch(env = {}) {
  const site = new SimulatedSite();
  const node = await site.startNode();
  const { code, token } = await openRoom(node.url, AT_BOARD);
  const host = rawSocket(node.url, { token });
  await host.ask('join', { code, name: 'Ann' });
  for (const name of ['Ann', 'Bo']) await host.command({ type: 'sit', name });
  await host.command({ type: 'start' });
  const enter = (move) => host.command({ type: 'move', move });
  for (let sent = 0; sent < DARTS; sent += 400) {
    await repeat(401, () => enter({ type: 'dart', hit: 'MISS' }));
    await enter({ type: 'undo' });
  }
  await node.restart({ env });
  return { site, url: node.url, code, token };
}

test('a plain client gets the log and history of a long match whole, and in order with what follows', async () => {
  const { url, code, token } = await longMatch();
  const ann = await joinRoom(url, code, 'Ann', token);
  const { ask, heard } = rawSocket(url);
  const [joined] = await Promise.all([
    ask('join', { code }),
    repeat(5, () => must(ann, { type: 'move', move: { type: 'dart', hit: 'MISS' } })),
  ]);
  const { seq, events } = await ask('history', {});
  expect(JSON.stringify(events).length).toBeGreaterThan(64 * 1024);

  const darts = findGame('darts');
  const entries = heard.filter(({ name }) => name === 'events');
  expect(entries.map((entry) => entry.seq)).toEqual(
    Array.from({ length: seq - joined.seq }, (_, n) => joined.seq + n + 1),
  );
  const state = entries.flatMap((entry) => entry.events).reduce(darts.evolve, joined.view.match.state);
  expect(state).toEqual(ann.snapshot().room.match.state);
  expect(state.log.filter(({ type }) => type === 'dart')).toHaveLength(DARTS + 5);
  expect(state.history.flat()).toHaveLength(Math.floor((DARTS + 5) / 3));

  await must(ann, { type: 'resign' });
  const file = `${url}/api/games/${ann.snapshot().room.savedGame}`;
  const response = await fetch(file);
  const saved = await response.json();
  const again = { cache: 'no-cache', headers: { 'if-none-match': response.headers.get('etag') } };
  expect((await fetch(file, again)).status).toBe(304);
  expect(saved.events.slice(0, events.length)).toEqual(events);
  expect(darts.standing(stateAfter(darts, readRecord(saved, darts).value))).toEqual(ann.snapshot().room.match.standing);
});

test('downloads are charged by size, and an address that has had its share still plays', async () => {
  const { site, url, code, token } = await longMatch({ RATE_LIMITS: 'on', TRUST_PROXY: 'loopback' });
  const ann = await joinRoom(url, code, 'Ann', token);
  await must(ann, { type: 'resign' });
  const { savedGame } = ann.snapshot().room;
  const saved = site.database.games.get(savedGame);
  site.database.games.set(savedGame, { ...saved, body: saved.body.padEnd(8e6) });
  const file = `${url}/api/games/${savedGame}`;
  const from = { headers: { 'x-forwarded-for': '198.51.100.1' }, method: 'HEAD' };
  const statuses = await repeat(40, async () => (await fetch(file, from)).status);
  expect(statuses.filter((status) => status === 200)).toHaveLength(256 / 8);

  const refused = await fetch(file, from);
  expect([refused.status, Number(refused.headers.get('retry-after'))]).toEqual([429, expect.toSatisfy((s) => s > 1)]);
  expect((await fetch(file, { method: 'HEAD' })).status).toBe(200);
  const neighbour = rawSocket(url, {}, from.headers);
  expect((await neighbour.ask('join', { code })).error).toMatchObject({ code: 'rate-limited' });
  expect(await neighbour.ask('join', { code: (await openRoom(url)).code })).toMatchObject({ ok: true });
  expect(await neighbour.command({ type: 'sit' })).toMatchObject({ ok: true });
});

test('a match that could outgrow its log is refused at the start, and a shorter one is not', async () => {
  const { url } = await new SimulatedSite().startNode();
  const { code, token } = await openRoom(url, { legs: 5, sets: 7 });
  const ann = await joinRoom(url, code, 'Ann', token);
  for (let seat = 1; seat <= 8; seat++) await must(ann, { type: 'sit', name: `Player ${seat}` });
  expect((await ann.send({ type: 'start' })).error).toMatchObject({
    code: 'illegal-move',
    message: expect.stringContaining('1617 legs'),
  });
  await must(ann, { type: 'configure', options: { legs: 5, sets: 1 } });
  await must(ann, { type: 'start' });
});

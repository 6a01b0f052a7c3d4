import { describe, expect, test } from 'vitest';
import { dart, joinRoom, startedGame } from '../support/clients.ts';
import { openRoom } from '../support/rooms.ts';
import { SimulatedSite } from '../support/simulated-site.ts';

const TURN_MS = 120_000;
/** A room that everyone has left is out of memory by then. */
const EVICTED_MS = 45_000;
const WAKES_WITHIN_MS = 2000;

async function metric({ url }, name) {
  const metrics = await (await fetch(`${url}/metrics`)).text();
  return Number(new RegExp(`^taproom_${name} (\\d+)`, 'm').exec(metrics)[1]);
}

/** Ann on turn against a bot, and gone. `turns` lists what has happened since, as the store has it. */
async function leftAlone({ nodeCount = 1, pace = 'days' } = {}) {
  const site = new SimulatedSite();
  const nodes = [];
  while (nodes.length < nodeCount) nodes.push(await site.startNode());
  const { code, token } = await openRoom(nodes[0].url);
  const ann = await joinRoom(nodes[0].url, code, 'Ann', token);
  const timer = { type: 'set-timer', turnSeconds: TURN_MS / 1000 };
  for (const command of [{ type: 'sit' }, { type: 'add-bot' }, { type: 'set-pace', pace }, timer, { type: 'start' }])
    expect(await ann.send(command)).toMatchObject({ ok: true });
  const { seq } = ann.snapshot().room;
  ann.close();
  await expect.poll(() => metric(nodes[0], 'sockets')).toBe(0);
  await site.pass(EVICTED_MS);
  expect(await metric(nodes[0], 'rooms')).toBe(0);
  const entries = () => site.database.logs.get(code).entries.filter((entry) => entry.seq > seq);
  const turns = () => entries().map(({ body }) => JSON.parse(body).events[0].type);
  // Bots think on real threads, so they are waited for in real time.
  const expectTurns = (expected) => expect.poll(turns, { timeout: 15_000 }).toEqual(expected);
  return { site, nodes, code, token, turns, expectTurns };
}

const ROUND = ['room.missed', 'dart', 'dart', 'dart'];

describe('with nobody connected', () => {
  test.each([1, 2])('each timeout and each dart of a bot happens once, on %i nodes', async (nodeCount) => {
    const { site, nodes, code, token, turns, expectTurns } = await leftAlone({ nodeCount });
    await site.pass(TURN_MS - EVICTED_MS - 1);
    expect(turns()).toEqual([]);
    await site.pass(WAKES_WITHIN_MS);
    await expectTurns(ROUND);
    await site.pass(TURN_MS + WAKES_WITHIN_MS);
    await expectTurns([...ROUND, ...ROUND]);
    await site.pass(2 * TURN_MS);
    expect(turns()).toEqual([...ROUND, ...ROUND, 'room.missed']);
    expect([site.database.due.size, await metric(nodes[0], 'rooms')]).toEqual([0, 0]);
    const ann = await joinRoom(nodes[0].url, code, 'Ann', token);
    expect(ann.snapshot().room.match.standing).toMatchObject({ resigned: [0], winners: [1] });
  });

  test('a live game waits for its players', async () => {
    const { site, turns } = await leftAlone({ pace: 'live' });
    await site.pass(2 * TURN_MS);
    expect([turns(), site.database.due.size]).toEqual([[], 0]);
  });

  test.each(['every node', 'the store'])('a turn keeps its time left while %s is down', async (down) => {
    const { site, nodes, turns, expectTurns } = await leftAlone({ nodeCount: 2 });
    if (down === 'the store') site.database.setAvailable(false);
    else for (const node of nodes) await node.kill();
    await site.pass(3 * TURN_MS);
    if (down === 'the store') site.database.setAvailable(true);
    else for (const node of nodes) await node.restart();
    await site.pass(TURN_MS - EVICTED_MS - WAKES_WITHIN_MS);
    expect(turns()).toEqual([]);
    await site.pass(2 * WAKES_WITHIN_MS);
    await expectTurns(ROUND);
  });

  test('a bot whose node died as it thought still throws, however late the room is woken', async () => {
    const { site, nodes, code, turns, expectTurns } = await leftAlone({ nodeCount: 2 });
    await nodes[1].kill();
    await site.pass(TURN_MS - EVICTED_MS - 1);
    await site.passUntil(() => turns().length > 0, []);
    await nodes[0].kill();
    expect(turns()).toEqual(['room.missed']);
    const { due } = site.database;
    due.set(code, { ...due.get(code), at: site.database.now() + 2 * TURN_MS });
    await nodes[1].restart();
    await site.pass(2 * TURN_MS + WAKES_WITHIN_MS);
    await expectTurns(ROUND);
  });

  test.each([
    ['its own stamp', 0],
    ['the stamp of a node that was behind', -1],
  ])('an append that lands after its mark was taken, under %s, is not slept through', async (_, behind) => {
    const { site, nodes, code, token, expectTurns } = await leftAlone({ pace: 'live' });
    const { logs, due } = site.database;
    const ann = await joinRoom(nodes[0].url, code, 'Ann', token);
    const { seq } = await ann.send({ type: 'set-pace', pace: 'days' });
    ann.close();
    await nodes[0].kill();
    const slow = logs.get(code).entries.splice(-1);
    const markedAt = due.get(code).stamp.split(' ')[1];
    due.set(code, { at: 0, stamp: `${seq + behind} ${markedAt}` });
    await nodes[0].restart();
    await site.pass(WAKES_WITHIN_MS);
    logs.get(code).entries.push(...slow);
    await site.pass(TURN_MS);
    await expectTurns(['room.pace-set', ...ROUND]);
  });

  test('a room that has been deleted leaves the index', async () => {
    const { site, code } = await leftAlone();
    site.database.logs.delete(code);
    expect(site.database.due.size).toBe(1);
    await site.pass(TURN_MS);
    expect(site.database.due.size).toBe(0);
  });
});

test("a stand-in's moves are marked as the bot's, and its owner's are not", async () => {
  const site = new SimulatedSite();
  const node = await site.startNode();
  const { ann, bo } = await startedGame([node.url]);
  for (const target of ['S1', 'S1', 'S1']) await ann.send(dart(target));
  bo.close();
  await expect.poll(() => metric(node, 'sockets')).toBe(1);
  await site.pass(31_000, [ann]);
  expect(await ann.send({ type: 'stand-in', seatId: 2 })).toMatchObject({ ok: true });
  await site.passUntil(() => ann.snapshot().room.match.standing.turn === 0, [ann]);
  const darts = (await ann.history()).events.filter(({ type }) => type === 'dart');
  expect(darts.map(({ standIn }) => standIn)).toEqual([undefined, undefined, undefined, true, true, true]);
});

import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { rawSocket, startedGame } from '../support/clients.ts';
import { SimulatedSite } from '../support/simulated-site.ts';

const stateOf = (client) => client.snapshot().room.match.state;
const steer = (direction: string) => ({ type: 'move', move: { type: 'steer', direction } });
const typesOf = ({ events }) => events.map(({ type }) => type).filter((type) => type !== 'seed');

/** A maze in play on a busy node, and a protocol 1 spectator who has heard nothing of it yet. */
async function underWay({ nodeCount = 1, isBusy = true } = {}) {
  const site = new SimulatedSite();
  const nodes = await Promise.all(Array.from({ length: nodeCount }, () => site.startNode({ isBusy })));
  const urls = nodes.map(({ url }) => url);
  const game = await startedGame(urls, {}, 'maze');
  const players = [game.ann, game.bo];
  await site.passUntil(() => stateOf(game.ann).world.tick > 0, players);
  const watcher = rawSocket(urls[0]);
  await watcher.ask('join', { code: game.code });
  /** Once all that has been sent has arrived. */
  const entries = async () => {
    await site.pass(0, players);
    await watcher.ask('history', {});
    return watcher.heard.filter(({ name }) => name === 'events');
  };
  return { site, node: nodes[0], players, watcher, entries, ...game };
}

test("our client's steers share the next confirmation's entry, and are neither shown nor answered before it", async () => {
  const { site, players, ann, bo, entries } = await underWay();
  const replies = [];
  const { tick } = stateOf(ann).world;
  for (const [player, direction] of [
    [ann, 'up'],
    [ann, 'left'],
    [bo, 'right'],
  ]) {
    void player.sendOnce(steer(direction)).then((reply) => replies.push(reply));
    await player.history();
  }
  expect([await entries(), replies]).toEqual([[], []]);

  await site.passUntil(() => replies.length === 3, players);
  const [entry, ...later] = await entries();
  expect([typesOf(entry), later]).toEqual([['steer', 'steer', 'steer', 'advance'], []]);
  expect(entry.events.slice(0, 3)).toMatchObject([
    { seat: 0, direction: 'up', tick: tick + 1 },
    { seat: 0, direction: 'left', tick: tick + 1 },
    { seat: 1, direction: 'right', tick: tick + 1 },
  ]);
  expect(replies).toEqual(Array(3).fill({ ok: true, seq: entry.seq }));
  expect(stateOf(bo).diverged).toBe(false);
});

test("a protocol 1 player's steer is an entry of its own, at once, heard before its answer and stored only once", async () => {
  const { node, code, token, entries } = await underWay();
  const old = rawSocket(node.url, { token });
  const { seq } = await old.ask('join', { code });
  const command = { id: randomUUID(), ...steer('up') };
  const heardByThen = await new Promise((resolve) =>
    old.socket.emit('command', command, (reply) => resolve([...old.heard, reply])),
  );
  const entry = {
    name: 'events',
    seq: seq + 1,
    events: [{ type: 'steer', seat: 0, direction: 'up', tick: expect.any(Number) }],
  };
  expect(heardByThen).toEqual([entry, { ok: true, seq: seq + 1 }]);
  expect(await old.ask('command', command)).toEqual({ ok: true, seq: seq + 1 });
  expect(await entries()).toEqual([entry]);
});

test('a command that follows a gathered steer is stored after it', async () => {
  const { ann, entries } = await underWay();
  const [steered, paused] = await Promise.all([
    ann.sendOnce(steer('up')),
    ann.sendOnce({ type: 'move', move: { type: 'pause' } }),
  ]);
  expect((await entries()).map(typesOf)).toEqual([['steer'], ['pause']]);
  expect(paused.seq).toBe(steered.seq + 1);
  // In a pause no entry is due, so there is nothing to wait for.
  expect(await ann.sendOnce(steer('down'))).toEqual({ ok: true, seq: paused.seq + 1 });
});

test('a bad steer is refused alone, and a spectator at once', async () => {
  const { site, players, ann, bo, watcher } = await underWay();
  expect(await watcher.command({ ...steer('up'), gather: true })).toMatchObject({ error: { code: 'forbidden' } });
  const replies = Promise.all([
    ann.sendOnce(steer('sideways')),
    bo.sendOnce({ ...steer('up'), seat: 0 }),
    bo.sendOnce(steer('up')),
  ]);
  await site.pass(200, players);
  expect(await replies).toMatchObject([{ error: { code: 'invalid' } }, { error: { code: 'forbidden' } }, { ok: true }]);
});

test('a flood of steers fills one entry after another, in order', async () => {
  const { site, players, ann } = await underWay();
  const directions = Array.from({ length: 150 }, (_, index) => ['up', 'left', 'down'][index % 3]);
  const replies = Promise.all(directions.map((direction) => ann.sendOnce(steer(direction))));
  await site.pass(200, players);
  expect((await replies).every(({ ok }) => ok)).toBe(true);
  const { events } = await ann.history();
  expect(events.filter(({ type }) => type === 'steer').map(({ direction }) => direction)).toEqual(directions);
});

test('if the store fails, gathered steers are refused and nobody sees them', async () => {
  const { site, players, ann, watcher } = await underWay();
  const reply = ann.sendOnce(steer('up'));
  await ann.history();
  site.database.setAvailable(false);
  await site.pass(200, players);
  expect(await reply).toEqual({ ok: false, error: { code: 'unavailable', message: expect.stringContaining('store') } });
  await watcher.ask('pulse', {});
  expect(watcher.heard.filter(({ name }) => name === 'events')).toEqual([]);
});

test('a node that is closing stores and answers what it had gathered', async () => {
  const { node, ann } = await underWay();
  const reply = ann.sendOnce(steer('up'));
  await ann.history();
  await node.drain();
  expect(await reply).toMatchObject({ ok: true });
});

test.each([
  ['on a node with time to spare', { isBusy: false }],
  ['in a room that two nodes run', { nodeCount: 2 }],
])('%s, a steer does not wait', async (_, options) => {
  const { ann, bo } = await underWay(options);
  expect(await Promise.all([ann.sendOnce(steer('up')), bo.sendOnce(steer('up'))])).toMatchObject([
    { ok: true },
    { ok: true },
  ]);
});

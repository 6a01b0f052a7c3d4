import { once } from 'node:events';
import { connect } from 'node:net';
import { describe, expect, onTestFinished, test } from 'vitest';
import { dart, get, rawSocket, startedGame } from '../support/clients.ts';
import { skipNginx } from '../support/nginx.ts';
import { startNodes } from '../support/nodes.ts';
import { skipRedis, startRedis } from '../support/redis.ts';

const PASS = { type: 'move', move: { type: 'pass' } };

async function serve(redisArgs = []) {
  const redis = await startRedis(redisArgs);
  onTestFinished(() => redis.stop());
  const site = await startNodes(redis.url);
  onTestFinished(() => site.stop());
  return { redis, ...site };
}

/** Words with Ann's clock running. `spared` has her pass, and gives the time that was not taken off it. */
async function onTheClock(url) {
  const begun = performance.now();
  const game = await startedGame([url], { order: 'seats', minutes: 5 }, 'words');
  async function spared() {
    expect(await game.ann.send(PASS)).toMatchObject({ ok: true });
    return performance.now() - begun - game.ann.snapshot().room.match.state.players[0].used;
  }
  return { ...game, spared };
}

async function tell(redis, command) {
  const operator = connect(redis.port, '127.0.0.1');
  operator.write(`${command}\r\n`);
  expect(String(await once(operator, 'data'))).toBe('+OK\r\n');
  operator.destroy();
}

const statusIs = (wanted, ...clients) =>
  Promise.all(clients.map((client) => client.until(({ status }) => status === wanted)));
const readiness = (nodes) => Promise.all(nodes.map(async ({ url }) => (await get(`${url}/readyz`)).status));

describe.skipIf(skipRedis || skipNginx)('two nodes behind nginx', { timeout: 60_000 }, () => {
  test('a rolling restart stops the clocks for those it moves, and loses no line', async () => {
    const { url, nodes } = await serve();
    const { ann, bo, spared } = await onTheClock(url);
    const downtime = () => {
      ann.pulse();
      return ann.clock.time() - ann.clock.now();
    };
    const before = downtime();
    const lines = [];
    for (const [index, node] of nodes.entries()) {
      const sending = ['a', 'b', 'c'].map((line) => bo.send({ type: 'chat', text: line + index }));
      await node.kill('SIGTERM');
      // Before the node is back, so it is the draining that earned it.
      if (index === 0) await expect.poll(() => downtime() - before).toBeGreaterThan(999);
      lines.push(...(await Promise.all(sending)));
      await statusIs('live', ann, bo);
      await node.restart();
    }
    expect(await spared()).toBeGreaterThan(999);
    expect(lines.map(({ ok }) => ok)).toEqual(Array(6).fill(true));
    const said = ann.snapshot().room.chat.map(({ text }) => text);
    expect(said.sort()).toEqual(['a0', 'a1', 'b0', 'b1', 'c0', 'c1']);
    for (const node of nodes) expect(node.output()).not.toContain('"level":50');
  });

  test('while Redis is away everyone is told, and then play resumes by itself', async () => {
    const { url, nodes, redis } = await serve();
    const maze = await startedGame([url], {}, 'maze');
    await maze.ann.until(({ room }) => room.match.state.world.tick > 0);
    const words = await onTheClock(url);
    const outsider = rawSocket(url);
    await outsider.ask('join', { code: words.code, name: 'Cy' });
    const line = { id: 'line', type: 'chat', text: 'Anyone there?' };

    await redis.kill();
    const from = performance.now();
    await expect.poll(() => readiness(nodes)).toEqual([503, 503]);
    expect(await outsider.ask('command', line)).toMatchObject({ ok: false, error: { code: 'unavailable' } });
    expect((await get(`${url}/api/rooms/${words.code}`)).status).toBe(503);
    expect((await get(`${url}/healthz`)).status).toBe(200);
    const sparing = words.spared();
    await statusIs('stalled', maze.ann, maze.bo, words.ann);
    const stoppedAt = maze.ann.snapshot().room.match.state.world.tick;
    const outage = performance.now() - from;

    await redis.restart();
    await expect.poll(() => readiness(nodes)).toEqual([200, 200]);
    // The pass that was made in the outage lands after it.
    expect(await sparing).toBeGreaterThan(outage);
    expect(await outsider.ask('command', line)).toMatchObject({ ok: true });
    await statusIs('live', maze.ann, maze.bo, words.ann, words.bo);
    const resumed = await maze.bo.until(({ room }) => room.match.state.world.tick > stoppedAt + 6);
    expect(resumed.room.match.state.diverged).toBe(false);
  });

  test('a player whose move cannot be stored is told, though heartbeats still get through', async () => {
    const { url, redis } = await serve();
    const { ann } = await startedGame([url]);
    const { seq } = ann.snapshot().room;
    await tell(redis, 'ACL SETUSER default -xadd');
    const sending = ann.send(dart('T20'));
    await statusIs('stalled', ann);
    await tell(redis, 'ACL SETUSER default +xadd');
    expect([await sending, ann.snapshot().status]).toEqual([{ ok: true, seq: seq + 1 }, 'live']);
  });

  test('a Redis that has lost its last writes takes every client back with it', async () => {
    const { url, redis } = await serve(['--appendonly', 'no']);
    const { ann, bo } = await startedGame([url]);
    const scores = () => [ann, bo].map((client) => client.snapshot().room.match.standing.scores[0]);
    await ann.send(dart('S1'));
    await tell(redis, 'SAVE');
    await ann.send(dart('T20'));
    await expect.poll(scores).toEqual([440, 440]);

    await redis.restart();
    await expect.poll(scores).toEqual([500, 500]);
    await ann.send(dart('S5'));
    await expect.poll(scores).toEqual([495, 495]);
    expect(bo.snapshot().room).toEqual(ann.snapshot().room);
  });
});

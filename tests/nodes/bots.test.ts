import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { joinRoom } from '../support/clients.ts';
import { skipRedis, startRedis, type TestRedis } from '../support/redis.ts';
import { openRoom } from '../support/rooms.ts';
import { startServer, type TestServer } from '../support/server.ts';

const PASS = { type: 'move', move: { type: 'pass' } };
const PATIENCE = { timeout: 15_000 };

describe.skipIf(skipRedis)('a Champion in a room that two nodes run', () => {
  let redis: TestRedis;
  let nodes: TestServer[];
  const startNode = () => startServer({ env: { REDIS_URL: redis.url, RATE_LIMITS: 'off' } });
  beforeAll(async () => {
    redis = await startRedis();
    nodes = await Promise.all([startNode(), startNode()]);
  });
  afterAll(() => Promise.all([...nodes, redis].map((service) => service.stop())));

  async function thoughts(outcome = '\\w+') {
    const pages = await Promise.all(nodes.map(async ({ url }) => (await fetch(`${url}/metrics`)).text()));
    const counts = pages
      .join('\n')
      .matchAll(new RegExp(`^taproom_bot_thoughts_total{outcome="${outcome}"} (\\d+)`, 'gm'));
    return [...counts].reduce((sum, [, count]) => sum + Number(count), 0);
  }

  /** Ann plays on one node, and Bo watches on another. */
  async function table(annsNode, bosNode) {
    const { code, token } = await openRoom(annsNode.url, { order: 'seats' }, 'words');
    const ann = await joinRoom(annsNode.url, code, 'Ann', token);
    const bo = await joinRoom(bosNode.url, code, 'Bo');
    for (const client of [ann, bo]) await client.until(({ presence }) => presence.visitors.length === 2);
    for (const command of [{ type: 'sit' }, { type: 'add-bot', level: 'champion' }, { type: 'start' }])
      expect(await ann.send(command)).toMatchObject({ ok: true });
    return { ann, bo };
  }

  const turnsTaken = (client, count) => client.until(({ room }) => room.match?.standing.turnNumber === count);

  test('one node thinks about each position', async () => {
    const { ann, bo } = await table(...nodes);
    for (const count of [2, 4]) {
      await ann.send(PASS);
      await Promise.all([ann, bo].map((client) => turnsTaken(client, count)));
    }
    expect(await thoughts()).toBe(2);
  });

  test('its thought is dropped when the game ends under it', async () => {
    const { ann } = await table(...nodes);
    // A thought can be over before the resignation lands, as when there is only one good move.
    const dropped = async () => {
      await Promise.all([ann.send(PASS), ann.send({ type: 'resign' })]);
      await ann.send({ type: 'start' });
      return thoughts('dropped');
    };
    await expect.poll(dropped, PATIENCE).toBeGreaterThan(0);
  });

  test('the other node moves for it if the one that was thinking dies', async () => {
    const doomed = await startNode();
    onTestFinished(() => doomed.stop());
    const { ann, bo } = await table(doomed, nodes[1]);
    await ann.send(PASS);
    await doomed.kill();
    const { room } = await turnsTaken(bo, 2);
    expect(room.match.state.sheet.map(({ seat }) => seat)).toEqual([0, 1]);
  });
});

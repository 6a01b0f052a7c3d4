import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { send } from '../../apps/server/src/store/testing/send.ts';
import { get, joinRoom } from '../support/clients.ts';
import { must } from '../support/push-table.ts';
import { primaryOfRoom, skipRedis, startRedisCluster } from '../support/redis.ts';
import { openRoom } from '../support/rooms.ts';
import { logged, startServer, taproomPath } from '../support/server.ts';

const PASS = { type: 'move', move: { type: 'pass' } };
const TURN_SECONDS = 5;
const HEARTBEAT_MS = 1000;

/** Words on one primary, with Ann's clock running. */
async function wordsOn(primary, urls, settings = []) {
  const room = await openRoom(urls[0], { order: 'seats', minutes: 5 }, 'words');
  if (primaryOfRoom(room.code) !== primary) return wordsOn(primary, urls, settings);
  const ann = await joinRoom(urls[0], room.code, 'Ann', room.token);
  const bo = await joinRoom(urls[1], room.code, 'Bo');
  for (const client of [ann, bo]) await must(client, { type: 'sit' });
  for (const command of settings) await must(ann, command);
  const asked = performance.now();
  await must(ann, { type: 'start' });
  return { ...room, ann, bo, asked, started: performance.now() };
}

const used = (client, seat) => client.snapshot().room.match.state.players[seat].used;

test.skipIf(skipRedis)(
  'a lost primary stops its own rooms and their clocks, and no others',
  { timeout: 90_000 },
  async () => {
    const cluster = await startRedisCluster();
    onTestFinished(() => cluster.stop());
    const nodes = await Promise.all(
      [0, 1].map(() => startServer({ env: { REDIS_URL: cluster.url, RATE_LIMITS: 'off' } })),
    );
    onTestFinished(async () => void (await Promise.all(nodes.map((node) => node.stop()))));
    const urls = nodes.map(({ url }) => url);
    // The primary that goes has the keys that belong to no room, too.
    const holdsClock = cluster.nodes.map(({ url }) => send(url, 'EXISTS', 'taproom:clock').catch(() => 0));
    const lost = (await Promise.all(holdsClock)).indexOf(1);
    const [stopped, spared] = [await wordsOn(lost, urls), await wordsOn((lost + 1) % 3, urls)];

    await cluster.nodes[lost].kill();
    const from = performance.now();
    const passing = stopped.ann.send(PASS);
    await stopped.ann.until(({ status }) => status === 'stalled');
    await expect.poll(() => nodes.map((node) => logged(node, 'the store is away').length)).toEqual([1, 1]);
    expect((await get(`${urls[0]}/readyz`)).status).toBe(200);
    expect(logged(nodes[0], 'the store is away')[0].store).toContain(`:${cluster.nodes[lost].port}`);

    // A game over days on another primary is opened, left, and timed out with nobody in it.
    const overDays = [
      { type: 'set-pace', pace: 'days' },
      { type: 'set-timer', turnSeconds: TURN_SECONDS },
    ];
    const left = await wordsOn((lost + 2) % 3, urls, overDays);
    const turn = async () => (await get(`${urls[0]}/api/rooms/${left.code}`)).body.turn;
    for (const client of [left.ann, left.bo]) client.close();
    await expect.poll(turn, { interval: 200 }).toBe(1);

    const sparedFor = performance.now() - spared.started;
    await must(spared.ann, PASS);
    // The second node's start counts as an outage of up to one heartbeat, which the first may hear of late.
    await expect.poll(() => used(spared.bo, 0)).toBeGreaterThan(sparedFor - HEARTBEAT_MS);
    const outage = performance.now() - from;
    expect(outage).toBeGreaterThan(TURN_SECONDS * 1000);

    await cluster.nodes[lost].restart();
    expect(await passing).toMatchObject({ ok: true });
    expect(used(stopped.ann, 0)).toBeLessThan(performance.now() - stopped.asked - outage);

    // A backup keeps each room's own play time, even in a store that has one clock.
    const lagOf = (a, b) => a.clock.now() - b.clock.now();
    const rejoin = (url) => Promise.all([spared, stopped].map(({ code }) => joinRoom(url, code, 'Cy')));
    const lag = lagOf(...(await rejoin(urls[0])));
    expect(lag).toBeGreaterThan(outage - 100);
    const DATA_DIR = mkdtempSync(join(tmpdir(), 'taproom-moved-'));
    onTestFinished(() => rmSync(DATA_DIR, { recursive: true }));
    const input = execFileSync(process.execPath, [taproomPath, 'export', '-'], { env: { REDIS_URL: cluster.url } });
    execFileSync(process.execPath, [taproomPath, 'import', '-'], { env: { DATA_DIR }, input });
    nodes.push(await startServer({ env: { DATA_DIR } }));
    expect(Math.abs(lagOf(...(await rejoin(nodes[2].url))) - lag)).toBeLessThan(outage / 2);
  },
);

import { expect, test } from 'vitest';
import { get, startedGame } from '../support/clients.ts';
import { SimulatedSite } from '../support/simulated-site.ts';

const HOUR = 3_600_000;
/** A node pauses the clocks as it closes only if it is set up to share a store. This address is never opened. */
const SHARED = { env: { REDIS_URL: 'redis://127.0.0.1' } };

/** Words on two nodes, three seconds into Ann's turn. `charged` has her pass, and gives the time taken off her clock. */
async function onTheClock() {
  const site = new SimulatedSite();
  const nodes = [await site.startNode(SHARED), await site.startNode(SHARED)];
  const urls = nodes.map(({ url }) => url);
  const { ann, bo } = await startedGame(urls, { order: 'seats', minutes: 5 }, 'words');
  await site.pass(3000);
  async function charged() {
    expect(await ann.send({ type: 'move', move: { type: 'pass' } })).toMatchObject({ ok: true });
    return ann.snapshot().room.match.state.players[0].used;
  }
  const readiness = () => Promise.all(urls.map(async (url) => (await get(`${url}/readyz`)).status));
  return { site, nodes, ann, bo, charged, readiness };
}

test('time with every node down is not charged', async () => {
  const { site, nodes, charged } = await onTheClock();
  for (const node of nodes) await node.kill();
  await site.pass(HOUR);
  for (const node of nodes) await node.restart();
  await site.pass(2000);
  expect(await charged()).toBe(5000);
});

test('time with one node still up is charged', async () => {
  const { site, nodes, charged } = await onTheClock();
  await nodes[0].kill();
  await site.pass(10_000);
  await nodes[0].restart();
  expect(await charged()).toBe(13_000);
});

test('time without the store is not charged, and a move made in it lands after it', async () => {
  const { site, ann, charged, readiness } = await onTheClock();
  site.database.setAvailable(false);
  const charging = charged();
  await ann.until(({ status }) => status === 'stalled');
  // Longer than all the time that Ann has.
  await site.pass(6 * 60_000);
  expect(await readiness()).toEqual([503, 503]);
  site.database.setAvailable(true);
  expect(await charging).toBe(3000);
  await site.pass(250);
  expect(await readiness()).toEqual([200, 200]);
});

test('a node that closes stops the clocks for a second, while its players move', async () => {
  const { site, nodes, charged } = await onTheClock();
  const from = site.database.now();
  await nodes[0].drain();
  await nodes[0].restart();
  const spared = 3000 + (site.database.now() - from) - (await charged());
  expect(spared).toBeGreaterThanOrEqual(1000);
});

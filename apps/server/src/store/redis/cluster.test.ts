import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { dart, startedGame } from '../../../../../tests/support/clients.ts';
import { primaryOfRoom, skipRedis, startRedisCluster, type TestCluster } from '../../../../../tests/support/redis.ts';
import { startServer } from '../../../../../tests/support/server.ts';
import { roomTag } from '../room-tag.ts';
import { StoreUnavailable } from '../store.ts';
import { entry, follower } from '../testing/entries.ts';
import { send } from '../testing/send.ts';
import { roomKeys, slotOf } from './keys.ts';
import { RedisStore } from './redis-store.ts';

describe.skipIf(skipRedis)('nodes on a Redis Cluster', () => {
  let cluster: TestCluster;
  let rooms = 0;
  beforeAll(async () => {
    cluster = await startRedisCluster({ replica: true });
  });
  afterAll(() => cluster?.stop());

  function roomOn(primary: number) {
    for (;;) {
      const code = `ROOM${++rooms}`;
      if (primaryOfRoom(code) === primary) return code;
    }
  }

  /** A writer that came in by the first primary, and a follower of a new room that came in by the replica. */
  async function twoNodes(primary: number) {
    const [a, b] = [await RedisStore.open(cluster.url), await RedisStore.open(cluster.nodes[3].url)];
    onTestFinished(async () => void (await Promise.all([a.close(), b.close()])));
    const [code, heard] = [roomOn(primary), follower()];
    await b.follow(code, heard);
    await a.append(code, null, entry(1));
    await expect.poll(() => heard.onEntry.mock.calls).toEqual([[entry(1), 0]]);
    return { a, b, code, heard };
  }

  async function carriesOn({ a, code, heard }: Awaited<ReturnType<typeof twoNodes>>) {
    await expect.poll(() => heard.onGap).toHaveBeenCalled();
    await expect.poll(() => a.read(code, 1)).toEqual([entry(1)]);
    expect(await a.append(code, entry(1), entry(2))).toBe(true);
    await expect.poll(() => heard.onEntry).toHaveBeenLastCalledWith(entry(2), entry(1).nonce);
  }

  test.each([0, 1, 2])('share entries and presence on primary %i', async (primary) => {
    const { a, b, code, heard } = await twoNodes(primary);
    await a.announce(code, 'Ann', 60_000);
    expect(await b.announce(code, 'Bo', 60_000)).toEqual(['Ann']);
    expect(heard.onPresence).toHaveBeenCalledTimes(1);
    expect(await send(cluster.nodes[primary].url, 'XLEN', roomKeys(code, 0).log)).toBe(1);
  });

  test('two real servers play one game', async () => {
    const servers = await Promise.all(
      [1, 2].map((node) => startServer({ env: { REDIS_URL: cluster.nodes[node].url } })),
    );
    onTestFinished(async () => void (await Promise.all(servers.map((server) => server.stop()))));
    const urls = servers.map(({ url }) => url);
    const { ann, bo } = await startedGame(urls, { order: 'seats', throws: 'perfect', start: 101 });
    for (const target of ['T17', 'bull']) await ann.send(dart(target));
    await bo.until(({ room }) => room?.scoreboard.some(({ wins }) => wins === 1));
    expect(bo.snapshot().room).toEqual(ann.snapshot().room);
  });

  test('follow a slot to another primary', async () => {
    const pair = await twoNodes(1);
    const [, from, to] = cluster.nodes;
    const tag = roomTag(pair.code);
    const beat = (gapMs) =>
      pair.a
        .shards()
        .find(({ tags }) => tags.includes(tag))
        .heartbeat(gapMs);
    await expect.poll(async () => (await beat(0)).lags[tag]).toBeGreaterThan(0);
    const lag = (await beat(60_000)).lags[tag];
    const { log } = roomKeys(pair.code, 0);
    const setSlot = async (url: string, state: string, node: { url: string }) =>
      send(url, 'CLUSTER', 'SETSLOT', String(slotOf(log)), state, String(await send(node.url, 'CLUSTER', 'MYID')));
    await setSlot(to.url, 'IMPORTING', from);
    await setSlot(from.url, 'MIGRATING', to);
    const keys = (await send(from.url, 'CLUSTER', 'GETKEYSINSLOT', String(slotOf(log)), '100')) as string[];
    await send(from.url, 'MIGRATE', '127.0.0.1', String(to.port), '', '0', '5000', 'KEYS', ...keys);
    // Half-way, the room must not look as if it had never been.
    await expect(pair.a.read(pair.code, 1)).rejects.toThrow(StoreUnavailable);
    await expect(pair.a.append(pair.code, null, entry(1, 9))).rejects.toThrow(StoreUnavailable);
    for (const { url } of [to, from, cluster.nodes[0]]) await setSlot(url, 'NODE', to);
    await carriesOn(pair);
    expect((await beat(60_000)).lags[tag]).toBe(lag);
  });

  test("never take Redis's word that a slot has moved for the answer to a write", async () => {
    const store = await RedisStore.open(cluster.url);
    onTestFinished(() => store.close());
    const [, to, from] = cluster.nodes;
    const [moving, staying] = [roomOn(2), roomOn(2)];
    let twin = roomOn(2);
    while (roomTag(twin) !== roomTag(moving)) twin = roomOn(2);
    for (const code of [moving, twin]) await store.follow(code, follower());
    const slot = String(slotOf(roomKeys(moving, 0).log));
    const giveTo = async ({ url }) =>
      send(from.url, 'CLUSTER', 'SETSLOT', slot, 'NODE', String(await send(url, 'CLUSTER', 'MYID')));

    // Redis gives up only an empty slot, and an earlier test's room may share this one.
    for (const key of (await send(from.url, 'CLUSTER', 'GETKEYSINSLOT', slot, '100')) as string[])
      await send(from.url, 'DEL', key);
    await send(from.url, 'CLIENT', 'PAUSE', '20000', 'WRITE');
    const answer = store.announce(staying, 'Ann', 1000).catch((error) => error);
    await giveTo(to);
    const outcome = await answer;
    await send(from.url, 'CLIENT', 'UNPAUSE');
    await giveTo(from);
    expect(outcome).toBeInstanceOf(StoreUnavailable);
  });

  test('use the others while a primary is gone, and find its replica though REDIS_URL named the primary', async () => {
    const pair = await twoNodes(0);
    const other = await twoNodes(2);
    const [primary, , , replica] = cluster.nodes;
    const keys = await send(primary.url, 'DBSIZE');
    await expect.poll(() => send(replica.url, 'DBSIZE')).toBe(keys);
    await primary.kill();
    const beats = await Promise.allSettled(pair.a.shards().map((shard) => shard.heartbeat(60_000)));
    expect(beats.map(({ status }) => status).sort()).toEqual(['fulfilled', 'fulfilled', 'rejected']);
    await other.a.due.mark(other.code, 5, 'stamp');
    expect(await other.b.due.take(5, 10, 1)).toEqual([{ code: other.code, stamp: 'stamp' }]);
    expect(await other.a.append(other.code, entry(1), entry(2))).toBe(true);
    await expect.poll(() => other.heard.onEntry).toHaveBeenCalledTimes(2);
    expect(other.heard.onGap).not.toHaveBeenCalled();
    await send(replica.url, 'CLUSTER', 'FAILOVER', 'TAKEOVER');
    await carriesOn(pair);
  });
});

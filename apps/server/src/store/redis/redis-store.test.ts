import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { describe, expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../../../../scripts/free-port.ts';
import { skipRedis, startRedis } from '../../../../../tests/support/redis.ts';
import { StoreRefused, StoreUnavailable } from '../store.ts';
import { entry, follower, heartbeat } from '../testing/entries.ts';
import { send } from '../testing/send.ts';
import { RedisStore } from './redis-store.ts';

async function node(url: string) {
  const store = await RedisStore.open(url);
  onTestFinished(() => store.close());
  return store;
}

async function server(args?: string[]) {
  const redis = await startRedis(args);
  onTestFinished(() => redis.stop());
  return redis;
}

async function twoNodes() {
  const redis = await server();
  const [a, b, heard] = [await node(redis.url), await node(redis.url), follower()];
  return { redis, a, b, heard, stop: await b.follow('ROOM', heard) };
}

async function refusal(url: string) {
  const error = await node(url).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(StoreRefused);
  expect(error.message).not.toMatch(/\n|hunter2/);
  return error.message;
}

describe.skipIf(skipRedis)('nodes on one Redis', () => {
  test("hear each other's entries, and not their own", async () => {
    const { a, b, heard } = await twoNodes();
    await a.follow('ROOM', follower());
    await a.append('ROOM', null, entry(1));
    await b.append('ROOM', entry(1), entry(2));
    await a.append('ROOM', entry(2), entry(3, 5, '1-2 3\n🎯'));
    await expect.poll(() => heard.onEntry.mock.calls.length).toBeGreaterThan(1);
    expect(heard.onEntry.mock.calls).toEqual([
      [entry(1), 0],
      [entry(3, 5, '1-2 3\n🎯'), entry(2).nonce],
    ]);
  });

  test('publish nothing when no other node follows', async () => {
    const { redis, b } = await twoNodes();
    await b.append('ROOM', null, entry(1));
    const counts = await send(redis.url, 'INFO', 'commandstats');
    expect(counts).toContain('cmdstat_xadd');
    expect(counts).not.toContain('cmdstat_spublish');
  });

  test('can stop following and follow again at once', async () => {
    const { redis, a, b, heard, stop } = await twoNodes();
    const again = follower();
    stop();
    const stopAgain = await b.follow('ROOM', again);
    stop();
    await a.append('ROOM', null, entry(1));
    await expect.poll(() => again.onEntry.mock.calls).toEqual([[entry(1), 0]]);
    expect(heard.onEntry).not.toHaveBeenCalled();
    stopAgain();
    await expect.poll(() => send(redis.url, 'PUBSUB', 'SHARDCHANNELS')).toEqual([]);
  });

  test('hear that a room was deleted', async () => {
    const { a, heard } = await twoNodes();
    await a.append('ROOM', null, entry(1, 1, 'not deleted'));
    await a.deleteRoom('ROOM');
    await expect.poll(() => heard.onGap).toHaveBeenCalledTimes(1);
  });

  test('hear nothing from another database', async () => {
    const { redis, a, heard } = await twoNodes();
    await (await node(`${redis.url}/1`)).append('ROOM', null, entry(1, 9));
    await a.append('ROOM', null, entry(1));
    await expect.poll(() => heard.onEntry.mock.calls).toEqual([[entry(1), 0]]);
  });

  test('share presence, which expires, and hint only at changes', async () => {
    const { a, b, heard } = await twoNodes();
    await a.announce('ROOM', 'Ann', 60_000);
    await a.announce('ROOM', 'Ann', 60_000);
    expect(await b.announce('ROOM', 'Bo', 60_000)).toEqual(['Ann']);
    expect(heard.onPresence).toHaveBeenCalledTimes(1);
    expect(await a.announce('ROOM', null, 60_000)).toEqual(['Bo']);
    expect(await b.announce('ROOM', 'Bo', 60_000)).toEqual([]);
    expect(heard.onPresence).toHaveBeenCalledTimes(2);
    await a.announce('ROOM', 'Ann', 30);
    await expect.poll(() => b.announce('ROOM', 'Bo', 60_000)).toEqual([]);
  });

  test.each(['SIGKILL', 'SIGSTOP'] as const)('are unavailable after a %s, then carry on', async (signal) => {
    const { redis, a, b, heard } = await twoNodes();
    await a.append('ROOM', null, entry(1));
    await redis.kill(signal);
    await Promise.all(
      [a.append('OTHER', null, entry(1)), heartbeat(a, 1000), b.read('ROOM', 1), b.follow('OTHER', follower())].map(
        (call) => expect(call).rejects.toThrow(StoreUnavailable),
      ),
    );
    await (signal === 'SIGKILL' ? redis.restart() : redis.kill('SIGCONT'));

    await expect.poll(() => heard.onGap).toHaveBeenCalled();
    await expect.poll(() => a.read('ROOM', 1)).toEqual([entry(1)]);
    expect(await a.append('ROOM', entry(1), entry(2))).toBe(true);
    await expect.poll(() => heard.onEntry).toHaveBeenLastCalledWith(entry(2), entry(1).nonce);
  });

  test('write nothing when Redis is out of memory, but can still delete', async () => {
    const { redis, a } = await twoNodes();
    await a.append('OLD', null, entry(1));
    await send(redis.url, 'CONFIG', 'SET', 'maxmemory', '1');
    await expect(a.append('ROOM', null, entry(1))).rejects.toThrow(StoreUnavailable);
    expect(await a.read('ROOM', 1)).toEqual([]);
    expect(await a.deleteRoom('OLD')).toBe(true);
  });

  test('refuse a cluster that has slots with no node', async () => {
    const redis = await server(['--cluster-enabled', 'yes', '--cluster-port', String(await freePort())]);
    await send(redis.url, 'CLUSTER', 'ADDSLOTSRANGE', '0', '99');
    expect(await refusal(redis.url)).toContain('serves 100 of its 16384 hash slots');
  });

  test('refuse a wrong password, and never show the right one', async () => {
    const { port } = await server(['--requirepass', 'sesame']);
    expect(await refusal(`redis://:hunter2@127.0.0.1:${port}`)).toContain('WRONGPASS');
    expect((await node(`redis://:sesame@127.0.0.1:${port}`)).description).toBe(`Redis at 127.0.0.1:${port}`);
  });

  test('record their format, raise an older one and refuse a newer one', async () => {
    const { redis } = await twoNodes();
    expect(await send(redis.url, 'SET', 'taproom:format', '1', 'GET')).toBe('2');
    await node(redis.url);
    expect(await send(redis.url, 'SET', 'taproom:format', '3', 'GET')).toBe('2');
    expect(await refusal(redis.url)).toContain('A newer Taproom');
  });
});

describe('opening', () => {
  test('names an unreachable Redis', async () => {
    const port = await freePort();
    expect(await refusal(`redis://ann:hunter2@127.0.0.1:${port}`)).toMatch(new RegExp(`:${port}.*ECONNREFUSED`));
  });

  test.each(['hunter2', 'http://:hunter2@127.0.0.1', 'redis://', 'redis://:hunter2@127.0.0.1/x'])(
    'refuses the address %s',
    async (url) => expect(await refusal(url)).toContain('REDIS_URL must look like'),
  );

  test.each([
    [6, '$19\r\nredis_version:6.2.0\r\n'],
    [5, '-ERR unknown command `HELLO`, with args beginning with: `3`, `AUTH`, `default`, `hunter2`\r\n'],
  ])('refuses a server that answers as Redis %i does', async (_, reply) => {
    const old = createServer((socket) => {
      socket.on('error', () => socket.destroy());
      socket.on('data', (commands) => socket.write(reply.repeat(String(commands).match(/^\*\d/gm)?.length ?? 0)));
    }).listen(0, '127.0.0.1');
    onTestFinished(() => void old.close());
    await once(old, 'listening');
    const { port } = old.address() as AddressInfo;
    expect(await refusal(`redis://:hunter2@127.0.0.1:${port}`)).toContain('needs Redis 7 or later');
  });
});

import { expect, onTestFinished, test } from 'vitest';
import { get, startedGame } from '../support/clients.ts';
import { skipRedis, startRedis } from '../support/redis.ts';
import { startServer } from '../support/server.ts';

test.skipIf(skipRedis)(
  'a room is listed on every node only while its host wants, it is open, and the operator allows',
  async () => {
    const redis = await startRedis();
    const servers = await Promise.all(
      [{}, {}, { LIVE_LIST: 'off' }].map((env) => startServer({ env: { REDIS_URL: redis.url, ...env } })),
    );
    onTestFinished(() => Promise.all([redis, ...servers].map((service) => service.stop())));
    const [own, other, off] = servers.map(
      ({ url }) =>
        async () =>
          (await get(`${url}/api/live`)).body.rooms.map(({ code }) => code),
    );
    const { code, ann } = await startedGame([servers[0].url, servers[2].url]);
    expect(await own()).toEqual([]);
    await ann.send({ type: 'list', listed: true });
    await expect.poll(other).toEqual([code]);
    expect([await own(), await off()]).toEqual([[code], []]);
    await ann.send({ type: 'lock', locked: true });
    expect(await own()).toEqual([]);
  },
);

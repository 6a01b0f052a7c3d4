import { randomBytes, randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { dart, joinRoom, startedGame } from '../support/clients.ts';
import { skipRedis, startRedis } from '../support/redis.ts';
import { openRoom } from '../support/rooms.ts';
import { startServer } from '../support/server.ts';

const newId = () => randomBytes(32).toString('base64url');

async function postTo(url, path, body, headers = {}) {
  const response = await fetch(`${url}/api/${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });
  return { status: response.status, body: await response.json(), cookie: response.headers.get('set-cookie') };
}

for (const store of ['LMDB', 'Redis']) {
  describe.skipIf(store === 'Redis' && skipRedis)(
    `a person's rooms and devices on ${store}`,
    { timeout: 60_000 },
    () => {
      let redis: Awaited<ReturnType<typeof startRedis>> | null;
      let server: Awaited<ReturnType<typeof startServer>>;
      beforeAll(async () => {
        redis = store === 'Redis' ? await startRedis() : null;
        server = await startServer({ env: { ...(redis && { REDIS_URL: redis.url }) } });
      });
      afterAll(async () => {
        await server.stop();
        await redis?.stop();
      });
      const post = (path, body, headers?) => postTo(server.url, path, body, headers);
      const myRooms = (token, codes) => post('my-rooms', { codes }, { authorization: `Bearer ${token}` });

      test('my-rooms gives the turn and the deadline, for a seat or a role alone', async () => {
        const { code, token, ann } = await startedGame([server.url]);
        await ann.send({ type: 'set-pace', pace: 'days' });
        await ann.send({ type: 'set-timer', turnSeconds: 7200 });
        const watcher = randomUUID();
        await joinRoom(server.url, code, 'Cy', watcher);
        const other = await openRoom(server.url);
        const codes = [code, code.toLowerCase(), other.code, '222222222', 'nonsense'];

        const { rooms } = (await myRooms(token, codes)).body;
        expect(rooms).toMatchObject([{ code, yourTurn: true, players: [{ name: 'Ann' }, { name: 'Bo' }] }]);
        expect(Math.round((rooms[0].deadline - Date.now()) / 60_000)).toBe(120);
        for (const target of ['T20', 'S20', 'S20']) await ann.send(dart(target));
        expect((await myRooms(token, codes)).body.rooms).toMatchObject([{ yourTurn: false, turn: 1 }]);
        expect((await myRooms(other.token, codes)).body.rooms).toMatchObject([
          { code: other.code, yourTurn: false, deadline: null },
        ]);
        expect((await myRooms(watcher, codes)).body).toEqual({ rooms: [] });
      });

      test('my-rooms needs a token, and takes 200 codes at most', async () => {
        expect((await post('my-rooms', { codes: [] })).status).toBe(401);
        expect((await myRooms(randomUUID(), Array(200).fill('222222222'))).status).toBe(200);
        for (const codes of [Array(201).fill('222222222'), 'ABC', [7], undefined]) {
          expect((await myRooms(randomUUID(), codes)).status).toBe(400);
        }
      });

      test('of two writes to one version of a vault, one wins', async () => {
        const id = newId();
        expect((await post('device/vault/read', { id })).status).toBe(404);
        await post('device/vault/write', { id, version: null, sealed: 'first' });
        const { version } = (await post('device/vault/read', { id })).body;
        const writes = await Promise.all(
          ['a', 'b'].map((sealed) => post('device/vault/write', { id, version, sealed })),
        );
        expect(writes.map(({ status }) => status).sort()).toEqual([200, 409]);
        expect((await post('device/vault/read', { id })).body.sealed).toBe(writes[0].status === 200 ? 'a' : 'b');
        expect((await post('device/vault/write', { id, version: null, sealed: 'c' })).status).toBe(409);
      });

      test('a vault holds 256 kB and no more', async () => {
        const write = (length) =>
          post('device/vault/write', { id: newId(), version: null, sealed: 'x'.repeat(length) });
        expect([(await write(262_144)).status, (await write(262_145)).status]).toEqual([200, 400]);
      });

      test('a link is given to one taker', async () => {
        const id = newId();
        await post('device/link/offer', { id, sealed: 'secret' });
        const takes = await Promise.all([1, 2, 3].map(() => post('device/link/take', { id })));
        expect(takes.flatMap(({ body }) => body.sealed ?? [])).toEqual(['secret']);
      });
    },
  );
}

test('the cookie is out of reach of scripts and other sites, and new vaults are counted', async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const post = (path, body, headers?) => postTo(server.url, `device/${path}`, body, headers);
  const keepsake = 'tokens=abc&name=Zo%C3%AB+B';
  const { cookie } = await post('cookie/write', { keepsake });
  expect(cookie).toMatch(/; Max-Age=34560000; Path=\/api\/device\/cookie; Expires=[^;]+; HttpOnly; SameSite=Strict$/);
  expect((await post('cookie/write', { keepsake }, { origin: 'https://pub.test' })).cookie).toContain('; Secure');
  const sent = { cookie: cookie.split(';')[0] };
  expect((await post('cookie/read', {}, sent)).body).toEqual({ keepsake });
  expect((await post('cookie/read', {}, { ...sent, origin: 'http://pub.test:81' })).body).toEqual({ keepsake: null });
  expect((await post('cookie/write', { keepsake: 'a; Domain=test' })).status).toBe(400);
  for (const headers of [{ 'content-type': 'text/plain' }, { 'sec-fetch-site': 'same-site' }]) {
    expect(await post('cookie/write', { keepsake }, headers)).toMatchObject({ status: 403, cookie: null });
  }

  const writes = Array.from({ length: 41 }, () => post('vault/write', { id: newId(), version: null, sealed: 'x' }));
  expect((await Promise.all(writes)).map(({ status }) => status).sort()).toEqual([...Array(40).fill(200), 429]);
}, 30_000);

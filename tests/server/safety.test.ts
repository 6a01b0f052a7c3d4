import { once } from 'node:events';
import { createConnection } from 'node:net';
import { io } from 'socket.io-client';
import { describe, expect, onTestFinished, test } from 'vitest';
import { dart, get, rawSocket, startedGame } from '../support/clients.ts';
import { openRoom, PERFECT } from '../support/rooms.ts';
import { startServer } from '../support/server.ts';
import { SimulatedSite } from '../support/simulated-site.ts';

const DAY = 86_400_000;
const SECRET = 'sixteen-or-more-characters';
const TOKEN = 'a'.repeat(22);
const bearing = (token, init = {}) => ({ headers: { authorization: `Bearer ${token}` }, ...init });

async function serve(env = {}) {
  const server = await startServer({ env });
  onTestFinished(() => server.stop());
  return server;
}

/** 'connected', or the code that the handshake was refused with. */
function handshake(url, extraHeaders = {}) {
  const socket = io(url, {
    transports: ['websocket'],
    reconnection: false,
    forceNew: true,
    extraHeaders,
    auth: { token: TOKEN, protocol: 1 },
  });
  onTestFinished(() => void socket.disconnect());
  return Promise.race([
    once(socket, 'connect').then(() => 'connected'),
    once(socket, 'connect_error').then(([error]) => error.data.code),
  ]);
}

describe('the operator', () => {
  test('closes a room and deletes a saved game, and nobody else can', async () => {
    const { url, output } = await serve({ OPERATOR_TOKEN: SECRET });
    const { code, token, ann } = await startedGame([url], { ...PERFECT, start: 101 });
    for (const target of ['T17', 'bull']) await ann.send(dart(target));
    for (const path of [`games/${ann.snapshot().room.savedGame}`, `rooms/${code}`]) {
      const remove = async (as) => (await fetch(`${url}/api/${path}`, bearing(as, { method: 'DELETE' }))).status;
      expect([await remove(token), await remove(SECRET), await remove(SECRET)]).toEqual([401, 204, 404]);
      expect((await get(`${url}/api/${path}`)).status).toBe(404);
    }
    expect((await ann.until(({ problem }) => problem)).problem.code).toBe('not-found');
    expect(output()).not.toMatch(new RegExp(`${SECRET}|${token}|${code}`));
  });

  test('has no powers until a token is set', async () => {
    const { url } = await serve();
    const { code } = await openRoom(url);
    expect((await fetch(`${url}/api/rooms/${code}`, bearing('null', { method: 'DELETE' }))).status).toBe(401);
  });

  test('can ask for a password to open rooms, and keep the metrics private', async () => {
    const { url } = await serve({ ROOM_PASSWORD: 'open sesame', METRICS_TOKEN: SECRET });
    const open = async (password) =>
      (
        await fetch(
          `${url}/api/rooms`,
          bearing(TOKEN, { method: 'POST', body: JSON.stringify({ game: 'darts', password }) }),
        )
      ).status;
    expect([await open(), await open('sesame'), await open('open sesame')]).toEqual([403, 403, 201]);
    expect((await fetch(`${url}/metrics`)).status).toBe(401);
    expect(await (await fetch(`${url}/metrics`, bearing(SECRET))).text()).toMatch(/^taproom_store_up 1$/m);
  });

  test('can have saved games expire, which by default they never do', async () => {
    const site = new SimulatedSite();
    const node = await site.startNode();
    const { code, ann, bo } = await startedGame([node.url]);
    await ann.send({ type: 'resign' });
    const paths = [`rooms/${code}`, `games/${ann.snapshot().room.savedGame}`];
    const statuses = () => Promise.all(paths.map(async (path) => (await get(`${node.url}/api/${path}`)).status));
    async function afterFirstSweep(env) {
      await node.restart({ env });
      await site.pass(60_000);
      return statuses();
    }
    for (const client of [ann, bo]) client.close();
    expect(await statuses()).toEqual([200, 200]);
    await node.kill();
    await site.pass(1000 * DAY);

    // The idle room has gone, which shows that the sweep has run.
    expect(await afterFirstSweep({})).toEqual([404, 200]);
    expect(await afterFirstSweep({ SAVED_GAME_DAYS: '1001' })).toEqual([404, 200]);
    expect(await afterFirstSweep({ SAVED_GAME_DAYS: '999' })).toEqual([404, 404]);
  });
});

test("pages carry a strict policy, and only the site's own may open a socket", async () => {
  const { url } = await serve({ PUBLIC_URL: 'https://pub.example' });
  const { headers } = await fetch(url);
  expect(headers.get('content-security-policy')).toMatch(/^default-src 'self';(?!.*unsafe)/);
  expect([headers.get('x-content-type-options'), headers.get('referrer-policy')]).toEqual(['nosniff', 'no-referrer']);
  const origins = [url, 'https://pub.example', 'https://other.example', 'null'];
  expect(await Promise.all(origins.map((origin) => handshake(url, { origin })))).toEqual([
    'connected',
    'connected',
    'forbidden',
    'forbidden',
  ]);
});

describe('limits', () => {
  const repeat = (count, act) => Promise.all(Array.from({ length: count }, (_, index) => act(index)));
  const from = (address) => ({ 'x-forwarded-for': address });

  test('an address that guesses codes is stopped, even when it guesses right, and others are not', async () => {
    const { url } = await serve({ TRUST_PROXY: 'loopback' });
    const { code } = await openRoom(url);
    const look = async (typed, address) =>
      (await fetch(`${url}/api/rooms/${typed}`, { headers: from(address) })).status;
    expect(new Set(await repeat(120, (index) => look('KQ7M3X9HD', `2001:db8::${index}`)))).toEqual(new Set([404]));
    expect([await look(code, '2001:db8::ffff'), await look(code, '2001:db8:1::1')]).toEqual([429, 200]);
  });

  test("an address's wrong codes do not keep its members from their own rooms, and each 429 says when to return", async () => {
    const { url } = await new SimulatedSite().startNode({ env: { RATE_LIMITS: 'on' } });
    const { code, token, ann } = await startedGame([url]);
    await ann.send({ type: 'resign' });
    await repeat(120, () => get(`${url}/api/rooms/KQ7M3X9HD`));

    const api = [`api/rooms/${code}`, `api/rooms/${code}/results`];
    const statuses = (paths, init?) =>
      Promise.all(paths.map(async (path) => (await fetch(`${url}/${path}`, init)).status));
    expect(await statuses(api, bearing(token))).toEqual([200, 200]);
    expect(await statuses([`api/games/${ann.snapshot().room.savedGame}`])).toEqual([200]);
    expect(await rawSocket(url, { token }).ask('join', { code })).toMatchObject({ ok: true });
    expect((await rawSocket(url).ask('join', { code })).error.retryAfter).toBeGreaterThan(1);
    const paths = [...api, `r/${code}`, `r/${code}/preview.png`];
    for (const refused of await Promise.all(paths.map((path) => fetch(`${url}/${path}`, bearing(TOKEN))))) {
      expect(refused.status).toBe(429);
      expect(Number(refused.headers.get('retry-after'))).toSatisfy((seconds) => seconds > 1 && seconds <= 60);
    }
  });

  test('an address can open only so many rooms and sockets, and a forged header is no way round', async () => {
    const { url } = await serve();
    await repeat(120, () => openRoom(url));
    await expect(openRoom(url)).rejects.toThrow(/rate-limited/);
    expect(new Set(await repeat(400, (index) => handshake(url, from(`198.51.100.${index % 250}`))))).toEqual(
      new Set(['connected']),
    );
    expect(await handshake(url)).toBe('rate-limited');
  });

  test('a flood from one socket is refused, and its room plays on', async () => {
    const { url } = await serve();
    const { code, ann } = await startedGame([url]);
    const flooder = rawSocket(url);
    await flooder.ask('join', { code, name: 'Cy' });
    const replies = await repeat(900, () => flooder.ask('pulse', {}));
    expect(replies.some(({ error }) => error?.code === 'rate-limited')).toBe(true);
    expect(await ann.send(dart('T20'))).toMatchObject({ ok: true });
  });

  test('a client that stops reading is dropped', async () => {
    const { url, port } = await serve({ RATE_LIMITS: 'off' });
    const { code, ann } = await startedGame([url]);
    for (let line = 0; line < 100; line++) await ann.send({ type: 'chat', text: 'x'.repeat(500) });
    const deaf = createConnection(port, '127.0.0.1').on('error', () => undefined);
    onTestFinished(() => void deaf.destroy());
    const say = (text) =>
      deaf.write(Buffer.concat([Buffer.from([0x81, 0x80 + text.length, 0, 0, 0, 0]), Buffer.from(text)]));
    const upgrade = [
      'Host: x',
      'Connection: Upgrade',
      'Upgrade: websocket',
      'Sec-WebSocket-Version: 13',
      `Sec-WebSocket-Key: ${TOKEN}==`,
    ];
    deaf.write(['GET /socket.io/?EIO=4&transport=websocket HTTP/1.1', ...upgrade, '', ''].join('\r\n'));
    await once(deaf, 'data');
    say(`40{"token":"${TOKEN}","protocol":1}`);
    let heard = '';
    while (!heard.includes('40{')) heard += await once(deaf, 'data');
    deaf.pause();
    // Each join is answered with 55 kB of chat, which is more in all than the system's own buffers hold.
    for (let join = 0; join < 450; join++) say(`42${join}["join",{"code":"${code}"}]`);
    await expect.poll(async () => (await fetch(`${url}/metrics`)).text()).toMatch(/^taproom_dropped_sockets_total 1$/m);
    expect(await ann.send(dart('T20'))).toMatchObject({ ok: true });
  });
});

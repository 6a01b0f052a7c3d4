import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../scripts/free-port.ts';
import { dart, get, rawSocket, startedGame } from '../support/clients.ts';
import { startServer, type TestServer, taproomPath } from '../support/server.ts';

let server: TestServer;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

const TOKEN = 'a'.repeat(22);

test.each([
  ['no token', '', '{"game":"darts"}', 401, /token/],
  ['a short token', 'short', '{"game":"darts"}', 401, /token/],
  ['broken JSON', TOKEN, '{"game":', 400, /not valid JSON/],
  ['no body', TOKEN, '', 400, /body/],
  ['an unknown game', TOKEN, '{"game":"skittles"}', 400, /one of darts/],
  ['a bad option', TOKEN, '{"game":"darts","options":{"start":5}}', 400, /options\.start.*101 to 1001/],
  ['a huge body', TOKEN, JSON.stringify({ game: 'x'.repeat(50_000) }), 413, /too large/],
])('opening a room with %s is refused', async (_case, token, body, status, cause) => {
  const response = await fetch(`${server.url}/api/rooms`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}` },
    body,
  });
  expect([response.status, (await response.json()).error.message]).toEqual([status, expect.stringMatching(cause)]);
});

test.each(['rooms/KQ7M3X9HD', 'rooms/nope', 'games/nope', `games/${'0'.repeat(18)}`, 'nope'])(
  '/api/%s is not found',
  async (path) => {
    expect(await get(`${server.url}/api/${path}`)).toMatchObject({
      status: 404,
      body: { error: { code: 'not-found' } },
    });
  },
);

test.each([{ token: 'short' }, { token: 7 }, { protocol: 2 }])('a handshake with %j is refused', async (auth) => {
  const [error] = await once(rawSocket(server.url, auth).socket, 'connect_error');
  expect(error.message).toMatch(/token|protocol/);
});

test('bad messages are named, change nothing, and leave the socket working', async () => {
  const { code, token } = await startedGame([server.url]);
  const ann = rawSocket(server.url, { token });
  expect((await ann.command(dart('20'))).error.message).toMatch(/Join a room/);
  const { seq } = await ann.ask('join', { code, name: 'Ann' });
  ann.socket.emit('command', { no: 'acknowledgement' });
  const replies = await Promise.all([
    ann.ask('join', { code: 'KQ7M3X9HD', name: 'Ann' }),
    ann.ask('join', { code, name: ' ' }),
    ann.ask('command', 'start'),
    ann.ask('command', { type: 'start' }),
    ann.ask('dance', {}),
    ann.command({ type: 'dance' }),
    ann.command({ type: 'move' }),
    ann.command(dart('T25')),
    ann.command({ type: 'chat', text: 'x'.repeat(501) }),
    ann.command({ type: 'chat', text: 'x'.repeat(1_000_000) }),
    ann.command({ type: 'chat', text: 'hi', extra: JSON.parse('['.repeat(50) + ']'.repeat(50)) }),
  ]);
  expect(replies.map(({ error }) => error.code)).toEqual(['not-found', ...Array(10).fill('invalid')]);
  expect(await ann.command({ ...dart('20'), unknown: 'is ignored' })).toEqual({ ok: true, seq: seq + 1 });
});

test('a flood of chat is slowed, and play goes on', async () => {
  const { ann } = await startedGame([server.url]);
  const replies = await Promise.all(Array.from({ length: 21 }, () => ann.send({ type: 'chat', text: 'hi' })));
  expect(replies.filter(({ ok }) => !ok)).toMatchObject([{ error: { code: 'rate-limited' } }]);
  expect(await ann.send(dart('20'))).toMatchObject({ ok: true });
});

test.each([
  ['a busy port', () => ({ PORT: String(server.port) }), /Port \d+ is already in use/],
  ['a busy folder', () => ({ DATA_DIR: server.dataDir }), /another/i],
  ['an unreachable Redis', async () => ({ REDIS_URL: `redis://:hunter2@127.0.0.1:${await freePort()}` }), /Redis/],
  ['a bad PORT', () => ({ PORT: 'eighty' }), /PORT must be/],
  ['a bad PUBLIC_URL', () => ({ PUBLIC_URL: 'pub.example' }), /PUBLIC_URL must be/],
  ['a bad TRUST_PROXY', () => ({ TRUST_PROXY: 'maybe' }), /TRUST_PROXY must be/],
])('%s stops the server with one line', async (_case, settings, cause) => {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'taproom-data-'));
  onTestFinished(() => rmSync(DATA_DIR, { recursive: true }));
  const env = { HOST: '127.0.0.1', PORT: '0', DATA_DIR, ...(await settings()) };
  const { status, stderr } = spawnSync(process.execPath, [taproomPath], { env, encoding: 'utf8', timeout: 20_000 });
  expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringMatching(cause)]]);
  expect(stderr).not.toContain('hunter2');
});

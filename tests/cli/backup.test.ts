import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { openArchive } from '../../apps/server/src/store/open-store.ts';
import { dart, get, rawSocket, startedGame } from '../support/clients.ts';
import { skipRedis, startRedis } from '../support/redis.ts';
import { PERFECT } from '../support/rooms.ts';
import { startServer, taproomPath } from '../support/server.ts';

const DAY = 86_400_000;
let folder: string;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'taproom-backup-'));
  return () => rmSync(folder, { recursive: true });
});

function taproom(env: object, args: string[], input?: string) {
  const options = { env: { ...process.env, REDIS_URL: '', ...env }, cwd: folder, input, encoding: 'utf8' } as const;
  return spawnSync(process.execPath, [taproomPath, ...args], options);
}

function refusal(...call: Parameters<typeof taproom>) {
  const { status, stdout, stderr } = taproom(...call);
  expect([status, stdout, stderr]).toEqual([1, '', expect.stringMatching(/^error: .+\n$/)]);
  return stderr;
}

async function emptyStore(kind: string): Promise<Record<string, string>> {
  if (kind === 'LMDB') return { DATA_DIR: join(folder, 'data') };
  const redis = await startRedis();
  onTestFinished(() => redis.stop());
  return { REDIS_URL: redis.url };
}

async function serve(env: Record<string, string>) {
  const server = await startServer({ env });
  onTestFinished(() => server.stop());
  return server;
}

async function addWeekOfDowntime({ REDIS_URL, DATA_DIR }: Record<string, string>) {
  const archive = await openArchive({ redisUrl: REDIS_URL ?? null, dataDir: DATA_DIR }, 'write');
  await archive.setPlayTime(Date.now() - 7 * DAY);
  await archive.close();
}

/** The same backup, as if it had been taken a day earlier at the same play time. */
function aDayOld(backup: string) {
  const [header, ...items] = backup.trim().split('\n');
  const [end, { clock, ...rest }] = [JSON.parse(items.pop()), JSON.parse(header)];
  const earlier = { ...rest, clock: { at: clock.at - DAY, downtime: clock.downtime - DAY } };
  const text = `${[JSON.stringify(earlier), ...items].join('\n')}\n`;
  return text + JSON.stringify({ ...end, sha256: createHash('sha256').update(text).digest('hex') });
}

describe.skipIf(skipRedis)('a move between stores', () => {
  test.each([
    ['LMDB', 'Redis'],
    ['Redis', 'LMDB'],
  ])('from %s to %s keeps the game in progress, its time, its commands and saved games', async (from, to) => {
    const [source, target] = [await emptyStore(from), await emptyStore(to)];
    await addWeekOfDowntime(source);
    const old = await serve(source);
    const finished = await startedGame([old.url]);
    await finished.ann.send({ type: 'resign' });
    const { savedGame } = (await get(`${old.url}/api/rooms/${finished.code}`)).body;
    const saved = await get(`${old.url}/api/games/${savedGame}`);
    const { code, token, ann } = await startedGame([old.url], { ...PERFECT, start: 101 });
    await ann.send({ type: 'set-timer', turnSeconds: 600 });
    const before = rawSocket(old.url, { token });
    await before.ask('join', { code, name: 'Ann' });
    const command = { id: 'once', ...dart('T17') };
    const first = await before.command(command);
    const left = await before.ask('join', { code, name: 'Ann' });

    expect(taproom(source, ['export', 'backup', '--json']).stdout).toBe('{"rooms":2,"games":1}\n');
    expect(statSync(join(folder, 'backup')).mode & 0o077).toBe(0);
    expect((await before.command({ type: 'chat', text: 'Still here' })).ok).toBe(true);
    await old.kill();
    const backup = readFileSync(join(folder, 'backup'), 'utf8');
    expect(taproom(target, ['import', '-'], aDayOld(backup)).stdout).toBe('Imported 2 rooms and 1 saved game.\n');

    const moved = await serve(target);
    const after = rawSocket(moved.url, { token });
    const found = await after.ask('join', { code, name: 'Ann' });
    expect(found.view).toEqual(left.view);
    expect(Math.abs(found.now - left.now)).toBeLessThan(30_000);
    expect([first.ok, await after.command(command)]).toEqual([true, first]);
    expect(await get(`${moved.url}/api/games/${savedGame}`)).toEqual(saved);
    expect(await after.command(dart('bull'))).toEqual({ ok: true, seq: first.seq + 1 });
    expect((await get(`${moved.url}/api/rooms/${code}`)).body).toMatchObject({ phase: 'finished' });
  });
});

test('refuses a folder that a server is using', async () => {
  const env = await emptyStore('LMDB');
  await serve(env);
  const { stdout: backup } = taproom(env, ['export', '-']);
  expect(refusal(env, ['import', '-'], backup)).toContain('Another Taproom server is using');

  writeFileSync(join(folder, 'cut'), backup.slice(0, -20));
  expect(refusal({ DATA_DIR: 'new' }, ['import', 'cut'])).toContain('cut short');
  expect(refusal(env, ['export', 'data'])).toContain('not a plain file');
  expect(refusal(env, ['export', 'data/taproom.mdb'])).toContain("a store's own files");
  expect(readdirSync(folder).sort()).toEqual(['cut', 'data']);
});

test.each([
  [['export', 'backup'], 'There is no store in'],
  [['export', '-', '--json'], '--json needs a file'],
  [['import', 'missing'], "Can't read missing"],
  [['import', '.'], 'it is a folder'],
])('refuses %j, and makes nothing', (args, message) => {
  expect(refusal({ DATA_DIR: 'data' }, args)).toContain(message);
  expect(readdirSync(folder)).toEqual([]);
});

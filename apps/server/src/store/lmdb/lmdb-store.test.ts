import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { open } from 'lmdb';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { startService } from '../../../../../tests/support/service.ts';
import { openArchive } from '../open-store.ts';
import { StoreRefused } from '../store.ts';
import { entry } from '../testing/entries.ts';
import { LmdbStore } from './lmdb-store.ts';

const WRITER = ['--import', 'tsx', fileURLToPath(new URL('../testing/writer.ts', import.meta.url))];
let folder: string;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'taproom-lmdb-'));
  return () => rmSync(folder, { recursive: true });
});

const lastStored = (output: string) => Number([...output.matchAll(/stored (\d+)\n/g)].at(-1)?.[1] ?? 0);

async function refusal(dataDir: string) {
  const error = await LmdbStore.open(dataDir).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(StoreRefused);
  expect(error.message).not.toContain('\n');
  return error.message;
}

test('kill -9 frees the folder at once, and loses nothing that was acknowledged', async () => {
  const writer = await startService({
    command: process.execPath,
    args: [...WRITER, folder],
    isReady: (output) => lastStored(output) >= 20,
  });
  onTestFinished(() => writer.kill());
  expect(await refusal(folder)).toContain('Another Taproom server');
  expect(await refusal(folder)).toContain('Another Taproom server');
  await writer.kill('SIGKILL');

  const store = await LmdbStore.open(folder);
  const log = await store.read('ROOM', 1);
  await store.close();
  expect(log.length).toBeGreaterThanOrEqual(lastStored(writer.output()));
  expect(log).toEqual(log.map((_, index) => entry(index + 1)));
});

test('a refused second opening in the same process leaves the folder locked', async () => {
  const store = await LmdbStore.open(folder);
  expect(await refusal(`${folder}/.`)).toContain('Another Taproom server');
  const rival = startService({ command: process.execPath, args: [...WRITER, folder], isReady: () => false });
  await expect(rival).rejects.toThrow('Another Taproom server');
  await store.close();
});

test.skipIf(process.platform === 'win32')('a file that cannot grow makes appends unavailable', async () => {
  const writer = await startService({
    command: 'sh',
    args: ['-c', 'ulimit -f 160 && exec "$@"', 'sh', process.execPath, ...WRITER, folder],
    env: { ...process.env, TSX_DISABLE_CACHE: '1' },
    isReady: (output) => output.includes('closed'),
  });
  await writer.kill();
  expect(writer.output()).toContain(`StoreUnavailable with ${lastStored(writer.output())} kept`);
});

test('appends from many rooms share one commit', async () => {
  const store = await LmdbStore.open(folder);
  const root = open({ path: join(folder, 'taproom.mdb'), overlappingSync: false });
  const commits = () => (root.getStats() as { lastTxnId: number }).lastTxnId;
  const before = commits();
  await Promise.all(Array.from({ length: 200 }, (_, room) => store.append(`R${room}`, null, entry(1))));
  expect(commits() - before).toBe(1);
  await root.close();
  await store.close();
});

test('records its format, raises an older one and refuses a newer one', async () => {
  for (const next of ['1', '3']) {
    await (await LmdbStore.open(folder)).close();
    const root = open({ path: join(folder, 'taproom.mdb'), overlappingSync: false });
    const meta = root.openDB('meta', { encoding: 'string' });
    expect(meta.get('format')).toBe('2');
    await meta.put('format', next);
    await root.close();
  }
  expect(await refusal(folder)).toContain('A newer Taproom');
});

test('refuses a folder that cannot be made', async () => {
  writeFileSync(join(folder, 'file'), '');
  expect(await refusal(join(folder, 'file', 'data'))).toContain('Cannot write to');
});

test.each([1, 2000])('refuses a file that is not a store, and leaves it alone (%#)', async (copies) => {
  const content = 'not a store'.repeat(copies);
  writeFileSync(join(folder, 'taproom.mdb'), content);
  expect(await refusal(folder)).toContain('Cannot open');
  expect(readFileSync(join(folder, 'taproom.mdb'), 'utf8')).toBe(content);
});

test('a long log is dropped over many commits, from its oldest entry on', async () => {
  const archive = await openArchive({ redisUrl: null, dataDir: folder }, 'write');
  await archive.addRoom({
    code: 'LONG',
    entries: Array.from({ length: 3500 }, (_, n) => ({ ...entry(n + 1), at: 0 })),
  });
  await archive.close();
  const store = await LmdbStore.open(folder);
  onTestFinished(() => store.close());
  const oldest = async () => (await store.read('LONG', 1, 1))[0].seq;
  await store.append('LONG', entry(3500), entry(3501), { keepFrom: 3400 });
  expect(await oldest()).toBe(1001);
  await expect.poll(oldest).toBe(3400);
  expect(await store.read('LONG', 1)).toHaveLength(102);
});

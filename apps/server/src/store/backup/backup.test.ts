import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { skipRedis, startRedis, startRedisCluster } from '../../../../../tests/support/redis.ts';
import { fixture } from '../../../../../tests/support/saved-games.ts';
import { openStore, type StoreSettings } from '../open-store.ts';
import { heartbeat } from '../testing/entries.ts';
import { exportBackup } from './export.ts';
import { importBackup } from './import.ts';
import { readBackup } from './read.ts';

const HEADER = { format: 'taproom-backup', version: 1, clock: { at: 1_700_000_000_000, downtime: 5000 } };
const room = (code: string, length = 2, body = 'Zoë 🎯\u2028\n') => ({
  type: 'room',
  code,
  entries: Array.from({ length }, (_, index) => ({ seq: 7 + index, nonce: 2 ** 31, at: 1000 + index, body })),
});
const game = (id: string, body = '{}') => ({ type: 'game', id, at: 2000, body });

/** A backup made from its description in docs/backups.md alone. */
function backup(items: { type: string }[], header: object = HEADER) {
  const lines = [header, ...items].map((record) => `${JSON.stringify(record)}\n`).join('');
  const [rooms, games] = ['room', 'game'].map((kind) => items.filter(({ type }) => type === kind).length);
  const sha256 = createHash('sha256').update(lines).digest('hex');
  return `${lines}${JSON.stringify({ type: 'end', rooms, games, sha256 })}\n`;
}

const source = (file: string | Buffer) => () => Readable.from([Buffer.from(file)]);
const read = (file: string | Buffer) => Readable.from(readBackup(source(file)())).toArray();

async function exported(settings: StoreSettings) {
  let file = '';
  await exportBackup(settings, async (lines) => {
    file = await text(lines);
  });
  return file;
}

const itemsIn = async (settings: StoreSettings) => new Set((await read(await exported(settings))).slice(1));

async function emptyStore(kind: string): Promise<StoreSettings> {
  const folder = mkdtempSync(join(tmpdir(), 'taproom-backup-'));
  const redis = kind === 'LMDB' ? null : await (kind === 'Redis' ? startRedis() : startRedisCluster());
  onTestFinished(async () => {
    await redis?.stop();
    rmSync(folder, { recursive: true });
  });
  return { redisUrl: redis?.url ?? null, dataDir: join(folder, 'data') };
}

for (const kind of ['LMDB', 'Redis', 'Redis Cluster']) {
  test.skipIf(kind !== 'LMDB' && skipRedis)(`${kind} finishes a failed import, and keeps what it has`, async () => {
    const settings = await emptyStore(kind);
    const numbers = Array.from({ length: 120 }, (_, index) => index);
    const items = [...numbers.map((n) => room(`R${n}`)), ...numbers.map((n) => game(`${n}game`))];
    const file = backup(items);
    let readings = 0;
    const failing = () => source(++readings < 4 ? file : file.slice(0, file.indexOf('R100')))();
    await expect(importBackup(settings, failing)).rejects.toThrow('Run it again');
    expect(await importBackup(settings, source(file))).toEqual({ rooms: 56, games: 120, unchanged: 64 });
    expect(await itemsIn(settings)).toEqual(new Set(items));

    for (const [clash, message] of [
      [room('R1', 3), 'has a different room R1'],
      [{ ...room('R1'), book: { kept: 'yes' } }, 'has a different room R1'],
      [game('1game', '[]'), 'has a different saved game 1game'],
      [room('NEW'), 'has rooms of its own'],
    ] as const) {
      await expect(importBackup(settings, source(backup([game('new'), clash])))).rejects.toThrow(message);
    }
    expect(await itemsIn(settings)).toEqual(new Set(items));
    const later = backup([room('R1', 3), game('new')], { ...HEADER, clock: { at: 1, downtime: 0 } });
    expect(await importBackup(settings, source(later), true)).toEqual({ rooms: 0, games: 1, unchanged: 0 });

    const store = await openStore(settings);
    const { now, downtime } = await heartbeat(store, 0);
    await store.close();
    expect(Math.abs(now - downtime - (HEADER.clock.at - HEADER.clock.downtime))).toBeLessThan(3000);
  });

  test.skipIf(kind !== 'LMDB' && skipRedis)(`${kind} keeps due times and lasting items through a backup`, async () => {
    const settings = await emptyStore(kind);
    const item = (key: string, expiresAt: number | null) => ({ type: 'item', key, value: `${key} 🎯`, expiresAt });
    const lasting = [item('vapid', null), item('vault:a', Date.now() + 2 * 86_400_000)];
    const rooms = [{ ...room('ASLEEP'), dueAt: 5000 }, room('IDLE')];
    const file = backup([...lasting, item('link', Date.now() + 600_000), ...rooms], { ...HEADER, version: 2 });
    let store = await openStore(settings);
    await store.items.swap('vapid', null, 'made at a first start');
    await store.close();

    await importBackup(settings, source(file), true);
    expect(await itemsIn(settings)).toEqual(new Set([{ ...item('vapid', null), value: 'made at a first start' }]));
    expect(await importBackup(settings, source(file))).toEqual({ rooms: 2, games: 0, unchanged: 0 });
    expect(await itemsIn(settings)).toEqual(new Set([...lasting, ...rooms]));

    store = await openStore(settings);
    const found = [
      await store.items.get('vapid'),
      await store.due.take(4999, 9000, 9),
      await store.due.take(5000, 9000, 9),
    ];
    await store.close();
    expect(found).toEqual(['vapid 🎯', [], [{ code: 'ASLEEP', stamp: '' }]]);
  });
}

test.skipIf(skipRedis)('a book of 5,000 results goes from store to store', { timeout: 60_000 }, async () => {
  const fields = Array.from({ length: 5000 }, (_, n) => [
    [`result ${n + 1}`, `${n} Zoë 🎯`.padEnd(300)],
    [`game ${n}`, `${n + 1}`],
  ]);
  const items = [{ ...room('LOCAL'), book: Object.fromEntries(fields.flat()) }, room('PLAIN')];
  let file = backup(items);
  for (const kind of ['LMDB', 'Redis Cluster', 'Redis']) {
    const settings = await emptyStore(kind);
    expect(await importBackup(settings, source(file))).toEqual({ rooms: 2, games: 0, unchanged: 0 });
    expect(await importBackup(settings, source(file))).toEqual({ rooms: 0, games: 0, unchanged: 2 });
    file = await exported(settings);
    expect(new Set((await read(file)).slice(1))).toEqual(new Set(items));
  }
});

test('an LMDB file from before books exports whole, and is left as it was', async () => {
  const settings = await emptyStore('LMDB');
  const [path, bytes] = [
    join(settings.dataDir, 'taproom.mdb'),
    gunzipSync(readFileSync(fixture('release-1/taproom.mdb.gz'))),
  ];
  mkdirSync(settings.dataDir);
  writeFileSync(path, bytes);
  expect(await itemsIn(settings)).toEqual(
    new Set((await read(readFileSync(fixture('release-1/backup.jsonl')))).slice(1)),
  );
  expect(readFileSync(path).equals(bytes)).toBe(true);
});

describe('reading a backup', () => {
  const items = [{ ...room('ROOM'), book: { kept: 'yes' } }, game('game')];
  const file = backup(items);

  test.each([
    ['Windows line endings', file.replaceAll('\n', '\r\n')],
    ['a byte order mark', `\ufeff${file}`],
    ['UTF-16', Buffer.from(`\ufeff${file}`, 'utf16le')],
    ['no last line ending', file.trim()],
  ])('takes %s', async (_, variant) => expect(await read(variant)).toEqual([HEADER, ...items]));

  test.each([
    ['is empty', ''],
    ['not a Taproom backup', '{"format":"taproom-game","version":1}'],
    ['A newer Taproom', backup(items, { format: 'taproom-backup', version: 3 })],
    ['cut short', file.slice(0, file.indexOf('{"type":"end"'))],
    ['counts and checksum', file.replace('Zoë', 'Zoe')],
    ['line 2 is not', file.replace('"seq":8', '"seq":9')],
    ['line 2 is not', backup([{ ...room('ROOM'), book: { kept: 1 } }])],
    ['room ROOM is in it twice', backup([room('ROOM'), room('ROOM')])],
    ['more after its closing line', file + file],
  ])('says "%s" before it touches the store', async (message, variant) => {
    const settings = await emptyStore('LMDB');
    await expect(importBackup(settings, source(variant))).rejects.toThrow(message);
    expect(existsSync(settings.dataDir)).toBe(false);
  });

  test('refuses any cut or changed byte, or reads the same', async () => {
    const bytes = Buffer.from(file);
    await fc.assert(
      fc.asyncProperty(fc.nat(bytes.length - 2), fc.integer({ min: 1, max: 255 }), async (index, flip) => {
        await expect(read(bytes.subarray(0, index))).rejects.toThrow(/backup/);
        const changed = Buffer.from(bytes).fill(bytes[index] ^ flip, index, index + 1);
        const outcome = await read(changed).catch((error) => error);
        if (outcome instanceof Error) expect(outcome.message).toMatch(/^.*backup.*$/);
        else expect(outcome).toEqual([HEADER, ...items]);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

import { createHash } from 'node:crypto';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { skipRedis, startRedis, startRedisCluster } from '../../../../../tests/support/redis.ts';
import { openStore, type StoreSettings } from '../open-store.ts';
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

async function itemsIn(settings: StoreSettings) {
  let file = '';
  await exportBackup(settings, async (lines) => {
    file = await text(lines);
  });
  return new Set((await read(file)).slice(1));
}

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
    const failing = () => source(++readings < 3 ? file : file.slice(0, file.indexOf('R100')))();
    await expect(importBackup(settings, failing)).rejects.toThrow('Run it again');
    expect(await importBackup(settings, source(file))).toEqual({ rooms: 56, games: 120, unchanged: 64 });
    expect(await itemsIn(settings)).toEqual(new Set(items));

    for (const [clash, message] of [
      [room('R1', 3), 'has a different room R1'],
      [game('1game', '[]'), 'has a different saved game 1game'],
      [room('NEW'), 'has rooms of its own'],
    ] as const) {
      await expect(importBackup(settings, source(backup([game('new'), clash])))).rejects.toThrow(message);
    }
    expect(await itemsIn(settings)).toEqual(new Set(items));
    const later = backup([room('R1', 3), game('new')], { ...HEADER, clock: { at: 1, downtime: 0 } });
    expect(await importBackup(settings, source(later), true)).toEqual({ rooms: 0, games: 1, unchanged: 0 });

    const store = await openStore(settings);
    const { now, downtime } = await store.heartbeat(0);
    await store.close();
    expect(Math.abs(now - downtime - (HEADER.clock.at - HEADER.clock.downtime))).toBeLessThan(3000);
  });
}

describe('reading a backup', () => {
  const items = [room('ROOM'), game('game')];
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
    ['A newer Taproom', backup(items, { format: 'taproom-backup', version: 2 })],
    ['cut short', file.slice(0, file.indexOf('{"type":"end"'))],
    ['counts and checksum', file.replace('Zoë', 'Zoe')],
    ['line 2 is not', file.replace('"seq":8', '"seq":9')],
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

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { newRoom } from '@taproom/rules';
import { expect, onTestFinished, test } from 'vitest';
import { openStore } from '../store/open-store.ts';
import { createLog, RoomLog } from './room-log.ts';

const CODE = 'KQ7M3X9HD';
const CLOCKS = { now: 0, time: 0 };
const said = (text) => [{ type: 'room.said', person: { id: 'Ann', name: 'Ann' }, text, time: 0 }];

async function openLog() {
  const dataDir = mkdtempSync(join(tmpdir(), 'taproom-log-'));
  const store = await openStore({ redisUrl: null, dataDir });
  onTestFinished(async () => {
    await store.close();
    rmSync(dataDir, { recursive: true });
  });
  await createLog(store, newRoom(CODE, 'Ann', 'darts', {}), 0);
  const load = async () => {
    const log = new RoomLog(store, CODE, { onEntry() {}, onReload() {}, onGone() {} });
    await log.catchUp();
    return log;
  };
  return { store, load, log: await load() };
}

test('a lobby that only chats keeps a short log, and loads the same from it', async () => {
  const { store, load, log } = await openLog();
  for (let line = 1; line <= 2010; line++)
    await log.append(log.room, said(`${line}`), CLOCKS, { by: 'Ann', id: `${line}` });
  expect((await store.read(CODE, 1)).length).toBeLessThan(1100);
  const loaded = await load();
  expect([loaded.room, loaded.receipts.find({ by: 'Ann', id: '1950' })]).toEqual([log.room, 1951]);
}, 90_000);

test('a game that outgrows its share is full until the table is cleared', async () => {
  const { load, log } = await openLog();
  const players = [{ name: 'Ann', bot: null, options: {} }];
  await log.append(
    log.room,
    [{ type: 'room.started', id: 'id', game: 'darts', rules: 1, options: {}, players, time: 0 }],
    CLOCKS,
  );
  const fullness = [];
  for (let third = 0; third < 3; third++) {
    await log.append(log.room, said('x'.repeat(8 * 1024 * 1024)), CLOCKS);
    fullness.push(log.isFull);
  }
  expect([fullness, (await load()).isFull]).toEqual([[false, false, true], true]);
  await log.append(log.room, [{ type: 'room.cleared' }], CLOCKS);
  expect(log.isFull).toBe(false);
});

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { accept, newRoom, seededRandom } from '@taproom/rules';
import { findGame } from '@taproom/rules/catalog';
import { expect, onTestFinished, test } from 'vitest';
import { openStore } from '../store/open-store.ts';
import { LOG_FULL, planAppend } from './plan-append.ts';
import { createLog, RoomLog } from './room-log.ts';

const CODE = 'KQ7M3X9HD';
const CONTEXT = { now: 0, time: 0, random: seededRandom(1), catalog: findGame };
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
    const log = new RoomLog(store, findGame, CODE);
    await log.catchUp();
    return log;
  };
  return { store, load, log: await load() };
}

const plan = (log, events, sender?) => planAppend(log.head, { sender, decide: () => accept(events) }, CONTEXT);

test('a lobby that only chats keeps a short log, and loads the same from it', async () => {
  const { store, load, log } = await openLog();
  for (let line = 1; line <= 2010; line++) await log.append(plan(log, said(`${line}`), { by: 'Ann', id: `${line}` }));
  expect((await store.read(CODE, 1)).length).toBeLessThan(1100);
  const loaded = await load();
  expect(loaded.head.room).toEqual(log.head.room);
  expect(plan(loaded, said('again'), { by: 'Ann', id: '1950' }).reply).toEqual({ ok: true, seq: 1951 });
}, 90_000);

test('a game that outgrows its share can still be resigned and saved, and is full until the table is cleared', async () => {
  const { load, log } = await openLog();
  const named = (name) => [{ type: 'room.named', name }];
  const isFull = (log) => plan(log, named('more')).reply === LOG_FULL;
  const players = [{ name: 'Ann', bot: null, options: {} }];
  await log.append(
    plan(log, [{ type: 'room.started', id: 'id', game: 'darts', rules: 1, options: {}, players, time: 0 }]),
  );
  const fullness = [];
  for (let third = 0; third < 3; third++) {
    await log.append(plan(log, named('x'.repeat(8 * 1024 * 1024))));
    fullness.push(isFull(log));
  }
  expect([fullness, isFull(await load())]).toEqual([[false, false, true], true]);
  expect(plan(log, [{ type: 'resign', seat: 0 }])).toMatchObject({ type: 'append', save: { id: 'id' } });
  await log.append(plan(log, [{ type: 'room.cleared' }]));
  expect(isFull(log)).toBe(false);
});

test("chat can take only part of a game's share, and so cannot end it", async () => {
  const { log } = await openLog();
  const players = [{ name: 'Ann', bot: null, options: {} }];
  const start = (id) => [{ type: 'room.started', id, game: 'darts', rules: 1, options: {}, players, time: 0 }];
  for (const events of [start('a'), said('x'.repeat(3 * 1024 * 1024))]) await log.append(plan(log, events));
  expect(plan(log, said('more')).reply.error.code).toBe('rate-limited');
  expect(plan(log, [{ type: 'leg', seat: 0, by: 'seats' }]).type).toBe('append');
  await log.append(plan(log, start('b')));
  expect(plan(log, said('more')).type).toBe('append');
});

test('a large checkpoint is not written again until the log far outweighs it, and the room loads the same', async () => {
  const { store, load, log } = await openLog();
  const players = [{ name: 'Ann', bot: null, options: {} }];
  const checkpointsOnStart = async (id) => {
    const started = plan(log, [{ type: 'room.started', id, game: 'darts', rules: 1, options: {}, players, time: 0 }]);
    await log.append(started);
    const { room, gameEvents, checkpointBytes } = (await load()).head;
    expect(log.head).toMatchObject({ room, gameEvents, checkpointBytes });
    return started.body.checkpoint !== undefined;
  };
  await log.append(plan(log, said('x'.repeat(50_000))));
  expect([await checkpointsOnStart('a'), await checkpointsOnStart('b')]).toEqual([true, false]);
  await log.append(plan(log, said('x'.repeat(190_000))));
  expect(await checkpointsOnStart('c')).toBe(false);
  await log.append(plan(log, said('x'.repeat(20_000))));
  expect(await checkpointsOnStart('d')).toBe(true);
  expect((await store.read(CODE, 1))[0].seq).toBe(3);
});

test('a result that changes after the end is written over, not added', async () => {
  const { store, log } = await openLog();
  const players = ['Ann', 'Bo', 'Cy'].map((name) => ({ name, bot: null, options: {} }));
  const seats = players.map((player, seat) => ({
    type: 'room.seat-added',
    seat: { ...player, id: seat + 1, owner: player.name },
  }));
  const options = { order: 'seats', throws: 'perfect', start: 101 };
  const darts = ['T20', 'S1', 'D20'].map((hit) => ({ type: 'dart', seat: 0, hit }));
  const placesAfter = async (events) => {
    await log.append(plan(log, events));
    const results = await store.readBook(CODE, ['result 1', 'result 2']);
    return results.map((text) => text && JSON.parse(text).places.map(({ place }) => place));
  };
  await placesAfter([...seats, { type: 'room.started', id: 'id', game: 'darts', rules: 1, options, players, time: 0 }]);
  expect(await placesAfter([{ type: 'leg', seat: 0, by: 'seats' }, ...darts])).toEqual([[1, 2, 2], null]);
  expect(await placesAfter([{ type: 'resign', seat: 1 }])).toEqual([[1, 3, 2], null]);
});

import { setImmediate as nextTurn } from 'node:timers/promises';
import { createClock } from '@sinonjs/fake-timers';
import { accept, newRoom } from '@taproom/rules';
import { findGame } from '@taproom/rules/catalog';
import { expect, test } from 'vitest';
import { Metrics } from '../metrics.ts';
import { StorageAllowance } from '../storage-allowance.ts';
import { MemoryDatabase, MemoryStore } from '../store/testing/memory-store.ts';
import { createLog } from './room-log.ts';
import { RoomWriter } from './room-writer.ts';

async function openWriter() {
  const time = createClock(0);
  const timers = { elapsed: () => time.now, after: (ms, task) => time.setTimeout(task, ms) };
  const store = new MemoryStore(new MemoryDatabase(() => time.now));
  await createLog(store, newRoom('ROOM', 'ann', 'darts', {}), 0);
  const storage = new StorageAllowance(null, timers);
  const services = { store, storage, timers, catalog: findGame, metrics: new Metrics(), clock: { isStoring: true } };
  const context = () => ({ now: time.now, time: time.now, catalog: findGame, random: Math.random });
  const writer = new RoomWriter(services, 'ROOM', { context, show() {}, onStored() {}, onCaughtUp() {} });
  await writer.hold((log) => log.catchUp());
  const decidedAt: number[] = [];
  const send = (takesMs: number) => {
    const decide = () => {
      decidedAt.push(time.now);
      time.tick(takesMs);
      return accept([{ type: 'room.listed', listed: true }]);
    };
    return writer.command({ decide }, 'address');
  };
  return { time, decidedAt, send };
}

test.each([
  [4, 0],
  [10, 40],
  [1000, 200],
])('a decision of %d ms is answered at once, and the room then rests for %d ms', async (ms, restMs) => {
  const { time, decidedAt, send } = await openWriter();
  const [first, second] = [send(ms), send(0)];
  expect(await first).toEqual({ ok: true, seq: 2 });
  await nextTurn();
  await time.runAllAsync();
  expect([await second, decidedAt]).toEqual([{ ok: true, seq: 3 }, [0, ms + restMs]]);
});

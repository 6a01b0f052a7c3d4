import { expect, test } from 'vitest';
import { StoreUnavailable } from '../store.ts';
import { entry, follower } from './entries.ts';
import { MemoryDatabase, MemoryStore } from './memory-store.ts';

async function twoNodes() {
  const clock = { now: 0 };
  const database = new MemoryDatabase(() => clock.now);
  const [a, b, heard] = [new MemoryStore(database), new MemoryStore(database), follower()];
  return { clock, database, a, b, heard, stop: await b.follow('ROOM', heard) };
}

test("a node hears others' entries and deletions in the room that it follows, until it stops", async () => {
  const { a, b, heard, stop } = await twoNodes();
  await a.append('ROOM', null, entry(1));
  await b.append('ROOM', entry(1), entry(2));
  await a.append('ROOM', entry(2), entry(3));
  await a.append('OTHER', null, entry(1));
  await a.deleteRoom('ROOM');
  stop();
  await a.append('ROOM', null, entry(1));
  expect(heard.onEntry.mock.calls).toEqual([
    [entry(1), 0],
    [entry(3), entry(2).nonce],
  ]);
  expect(heard.onGap).toHaveBeenCalledOnce();
});

test('presence is hinted only when it changes, and lasts until it is removed or expires', async () => {
  const { clock, a, b, heard } = await twoNodes();
  for (const record of ['Ann', 'Ann', null]) await a.announce('ROOM', record, 100);
  expect(heard.onPresence).toHaveBeenCalledTimes(2);
  expect(await b.announce('ROOM', 'Bo', 100)).toEqual([]);
  clock.now = 99;
  expect(await a.announce('ROOM', null, 100)).toEqual(['Bo']);
  clock.now = 100;
  expect(await a.announce('ROOM', null, 100)).toEqual([]);
});

test('an outage refuses every node, changes nothing, and ends with a gap', async () => {
  const { database, a, b, heard } = await twoNodes();
  database.setAvailable(false);
  await expect(a.append('ROOM', null, entry(1))).rejects.toThrow(StoreUnavailable);
  await expect(b.heartbeat(0)).rejects.toThrow(StoreUnavailable);
  expect(heard.onGap).not.toHaveBeenCalled();
  database.setAvailable(true);
  expect(heard.onGap).toHaveBeenCalledOnce();
  expect(await b.read('ROOM', 1)).toEqual([]);
});

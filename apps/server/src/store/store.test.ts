import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { skipRedis } from '../../../../tests/support/redis.ts';
import { roomTag } from './room-tag.ts';
import { type Store, type StoredEntry, StoreUnavailable } from './store.ts';
import { entry, follower, heartbeat } from './testing/entries.ts';
import { SUBJECTS, type Subject } from './testing/subjects.ts';

const HOUR = 3_600_000;

for (const [kind, start] of Object.entries(SUBJECTS)) {
  describe.skipIf(kind.startsWith('Redis') && skipRedis)(`the contract, on ${kind}`, () => {
    let subject: Subject;
    let store: Store;
    let rooms = 0;

    async function room(length: number) {
      const code = `ROOM${++rooms}`;
      for (let seq = 1; seq <= length; seq++) await store.append(code, seq > 1 ? entry(seq - 1) : null, entry(seq));
      return code;
    }

    const expire = (roomsIdleMs: number, gamesOlderMs: number | null, roomsWithBookIdleMs = 10 * HOUR) =>
      store.expire({ roomsIdleMs, roomsWithBookIdleMs, gamesOlderMs });

    beforeAll(async () => {
      subject = await start();
      store = await subject.open();
    });
    afterAll(async () => {
      await store?.close();
      await subject?.stop();
    });

    test('reads a log in order, from any point', async () => {
      const code = await room(12);
      expect((await store.read(code, 0)).map(({ seq }) => seq)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
      expect(await store.read(code, 11)).toEqual([entry(11), entry(12)]);
      expect(await store.read(code, 13)).toEqual([]);
      expect(await store.read(code, 4, 2)).toEqual([entry(4), entry(5)]);
    });

    test.each(['', 'ROOM', 'a\0b', '{x}*', 'x'.repeat(5000)])('finds nothing under unknown name %#', async (name) => {
      await room(1);
      expect(await store.read(name, 1)).toEqual([]);
      expect(await store.savedGame(name)).toBeNull();
      expect(await store.readBook(name, ['a'])).toEqual([null]);
      expect(await store.readBook(await room(1), [name])).toEqual([null]);
      expect([await store.deleteRoom(name), await store.deleteGame(name)]).toEqual([false, false]);
    });

    test.each([
      ['a room that exists', null],
      ['an earlier entry', entry(1)],
      ['another nonce', entry(2, 7)],
      ['a later entry', entry(3)],
    ])('a conflict over %s changes nothing', async (_, after) => {
      const code = await room(2);
      const save = { id: roomTag(code) + code, body: 'game' };
      const effects = { keepFrom: 2, save, book: { a: 'new' } };
      expect(await store.append(code, after, entry((after?.seq ?? 0) + 1, 9), effects)).toBe(false);
      expect(await store.readBook(code, ['a'])).toEqual([null]);
      expect(await store.read(code, 1)).toEqual([entry(1), entry(2)]);
      expect(await store.savedGame(save.id)).toBeNull();
    });

    test('exactly one of many rivals wins, in each of many rooms at once', async () => {
      const codes = await Promise.all(Array.from({ length: 30 }, () => room(1)));
      const rivals = [1, 2, 3, 2 ** 31].map((nonce) => entry(2, nonce));
      await Promise.all(
        codes.map(async (code) => {
          const won = await Promise.all(
            rivals.map((rival) => store.append(code, entry(1), rival, { book: { by: `${rival.nonce}` } })),
          );
          expect(await store.readBook(code, ['by'])).toEqual([`${rivals[won.indexOf(true)]?.nonce}`]);
          expect(won.filter(Boolean)).toHaveLength(1);
          expect(await store.read(code, 2)).toEqual([rivals[won.indexOf(true)]]);
        }),
      );
    });

    test('keeps any text as it is', async () => {
      const code = await room(0);
      const bodies = ['', '[]', '9007199254740993', 'a\0b\r\n', '🎯 دارت', 'x'.repeat(2_000_000)];
      const entries = bodies.map((body, index) => entry(index + 1, 2 ** 31, body));
      for (const [index, next] of entries.entries()) await store.append(code, entries[index - 1] ?? null, next);
      expect(await store.read(code, 1)).toEqual(entries);
    });

    test('saves a game with an append, overwrites it, and takes it back', async () => {
      const code = await room(1);
      const id = roomTag(code) + code;
      await store.append(code, entry(1), entry(2), { save: { id, body: 'first' } });
      expect(await store.savedGame(id)).toBe('first');
      await store.append(code, entry(2), entry(3), { save: { id, body: 'second' } });
      expect(await store.savedGame(id)).toBe('second');
      await store.append(code, entry(3), entry(4), { save: { id, body: null } });
      expect(await store.savedGame(id)).toBeNull();
    });

    test('behaves like a list and a map under any appends, conflicts and trims', async () => {
      const fields = ['kept', 'result 1', 'result 10'];
      const book = fc.dictionary(fc.constantFrom(...fields), fc.constantFrom(null, '1', 'Zoë 🎯\0\n'));
      const step = fc.record({ back: fc.nat(2), keepFrom: fc.option(fc.nat(12), { nil: undefined }), book });
      await fc.assert(
        fc.asyncProperty(fc.array(step, { maxLength: 12 }), async (steps) => {
          const code = await room(0);
          let log: StoredEntry[] = [];
          const written: Record<string, string | null> = {};
          for (const { back, keepFrom, book } of steps) {
            const after = log.at(-1 - back) ?? null;
            const next = entry((after?.seq ?? 0) + 1);
            const fits = after === (log.at(-1) ?? null);
            expect(await store.append(code, after, next, { keepFrom, book })).toBe(fits);
            if (fits) Object.assign(written, book);
            expect(await store.readBook(code, fields)).toEqual(fields.map((field) => written[field] ?? null));
            if (fits) log = [...log.filter(({ seq }) => seq >= (keepFrom ?? 0)), next];
            expect(await store.read(code, 1)).toEqual(log);
          }
        }),
        { seed: 1, numRuns: 40 },
      );
    });

    async function finishedRoom() {
      const code = await room(1);
      const id = roomTag(code) + code;
      await store.append(code, entry(1), entry(2), { save: { id, body: 'game' } });
      return { code, id };
    }

    /** Finished rooms that were last written to two hours ago. */
    async function oldRooms(count: number, book?: Record<string, string>) {
      await store.close();
      const codes = await Promise.all(Array.from({ length: count }, () => room(0)));
      const old = codes.map((code) => ({ code, id: roomTag(code) + code, book }));
      await subject.addFinishedRooms(old, Date.now() - 2 * HOUR);
      store = await subject.open();
      return old;
    }

    test('deletes a room or a saved game, and nothing else', async () => {
      const [{ code, id }, other] = [await finishedRoom(), await finishedRoom()];
      expect(await Promise.all([store.deleteRoom(code), store.deleteRoom(code)])).toEqual([true, false]);
      expect(await store.append(code, entry(2), entry(3))).toBe(false);
      expect([await store.read(code, 1), await store.savedGame(id)]).toEqual([[], 'game']);
      expect([await store.deleteGame(id), await store.deleteGame(id)]).toEqual([true, false]);
      expect([await store.savedGame(id), await store.savedGame(other.id)]).toEqual([null, 'game']);
      expect(await store.read(other.code, 1)).toHaveLength(2);
      expect(await store.append(code, null, entry(1))).toBe(true);
    });

    test('expires idle rooms, and old games only if asked', async () => {
      const [busy, ...idle] = await oldRooms(150);
      await store.append(busy.code, entry(2), entry(3), { save: { id: busy.id, body: 'again' } });
      expect(await expire(3 * HOUR, 3 * HOUR)).toEqual({ rooms: 0, games: 0 });
      expect(await expire(HOUR, null)).toEqual({ rooms: 149, games: 0 });
      expect(await expire(3 * HOUR, HOUR)).toEqual({ rooms: 0, games: 149 });
      expect([await store.read(idle[0].code, 1), await store.savedGame(idle[0].id)]).toEqual([[], null]);
      expect([(await store.read(busy.code, 1)).length, await store.savedGame(busy.id)]).toEqual([3, 'again']);
    });

    test('removes a book with its room, and leaves that of a room whose code begins the same', async () => {
      for (const code of ['BOOK', 'BOOK2']) await store.append(code, null, entry(1), { book: { a: code, '~': code } });
      await store.deleteRoom('BOOK');
      await store.append('BOOK', null, entry(1));
      expect(await store.readBook('BOOK', ['a', '~'])).toEqual([null, null]);
      expect(await store.readBook('BOOK2', ['a', '~'])).toEqual(['BOOK2', 'BOOK2']);
      expect(await store.readBook('BOOK2', [])).toEqual([]);
    });

    test('keeps a room with a book for longer, and then expires both', async () => {
      const [kept] = await oldRooms(1, { a: 'result' });
      const [plain] = await oldRooms(1);
      expect(await expire(HOUR, null)).toEqual({ rooms: 1, games: 0 });
      expect([await store.read(plain.code, 1), await store.readBook(kept.code, ['a'])]).toEqual([[], ['result']]);
      expect(await expire(HOUR, HOUR, HOUR)).toEqual({ rooms: 1, games: 2 });
      expect([await store.read(kept.code, 1), await store.readBook(kept.code, ['a'])]).toEqual([[], [null]]);
    });

    test('expiry never takes a write that races it', async () => {
      const raced = await oldRooms(60);
      const expiries = [1, 2].map(() => expire(HOUR, HOUR));
      const outcomes = [];
      for (const { code, id } of raced) {
        outcomes.push(await store.append(code, entry(2), entry(3), { save: { id, body: 'again' } }));
      }
      await Promise.all(expiries);
      for (const [index, { code, id }] of raced.entries()) {
        const kept = [(await store.read(code, 1)).length, await store.savedGame(id)];
        expect(kept).toEqual(outcomes[index] ? [3, 'again'] : [0, null]);
      }
    });

    test('a lone node can follow a room, and finds no others present', async () => {
      const code = await room(1);
      const listener = follower();
      const stop = await store.follow(code, listener);
      expect(await store.announce(code, 'me', 60_000)).toEqual([]);
      expect(await store.append(code, entry(1), entry(2))).toBe(true);
      stop();
      expect(listener.onPresence).not.toHaveBeenCalled();
    });

    test('keeps the earliest mark of each room, and gives rooms in order of time', async () => {
      await Promise.all([store.due.mark('LATE', 300, 'a'), store.due.mark('SOON', 200, 'b')]);
      await store.due.mark('FIRST', 100, 'c');
      await store.due.mark('FIRST', 900, 'd');
      expect(await store.due.take(99, 1000, 10)).toEqual([]);
      const taken = await store.due.take(300, 1000, 2);
      expect(taken).toEqual([
        { code: 'FIRST', stamp: 'd' },
        { code: 'SOON', stamp: 'b' },
      ]);
      taken.push(...(await store.due.take(300, 1000, 2)));
      expect(taken.map(({ code }) => code)).toEqual(['FIRST', 'SOON', 'LATE']);
      await Promise.all(taken.map((due) => store.due.settle(due, null)));
      expect(await store.due.take(HOUR, HOUR, 10)).toEqual([]);
    });

    test('gives a due room to one taker, and again only once its lease has run out', async () => {
      await store.due.mark('LEASED', 100, 'a');
      const rivals = await Promise.all([1, 2, 3].map(() => store.due.take(100, 500, 10)));
      expect(rivals.flat()).toEqual([{ code: 'LEASED', stamp: 'a' }]);
      expect(await store.due.take(499, 900, 10)).toEqual([]);
      expect(await store.due.take(500, 900, 10)).toHaveLength(1);
      await store.due.settle({ code: 'LEASED', stamp: 'a' }, 2000);
      expect(await store.due.take(1999, 3000, 10)).toEqual([]);
      expect(await store.due.take(2000, 3000, 10)).toHaveLength(1);
      await store.due.settle({ code: 'LEASED', stamp: 'a' }, null);
    });

    test('does not settle a room that was marked again while it was being woken', async () => {
      await store.due.mark('BUSY', 100, 'a');
      await store.due.take(100, 500, 10);
      await store.due.mark('BUSY', 200, 'b');
      await store.due.settle({ code: 'BUSY', stamp: 'a' }, null);
      expect(await store.due.take(200, 500, 10)).toEqual([{ code: 'BUSY', stamp: 'b' }]);
    });

    test('swaps an item only from the expected value, so that one rival wins', async () => {
      const won = await Promise.all(['a', 'b', 'c'].map((value) => store.items.swap('key', null, value)));
      expect(won.filter(Boolean)).toHaveLength(1);
      const value = await store.items.get('key');
      expect(value).toBe('abc'[won.indexOf(true)]);
      expect(await store.items.swap('key', 'other', null)).toBe(false);
      expect(await store.items.swap('key', value, 'Zoë 🎯', HOUR)).toBe(true);
      await expire(HOUR, null);
      expect(await store.items.get('key')).toBe('Zoë 🎯');
      expect(await store.items.swap('key', 'Zoë 🎯', null)).toBe(true);
      expect(await store.items.get('key')).toBeNull();
    });

    test('counts only long gaps between heartbeats as downtime', async () => {
      const first = await heartbeat(store, HOUR);
      expect(Math.abs(first.now - Date.now())).toBeLessThan(10_000);
      await subject.ageHeartbeat(HOUR / 2);
      expect(await heartbeat(store, HOUR)).toMatchObject({ downtime: 0 });
      await subject.ageHeartbeat(2 * HOUR);
      const { downtime } = await heartbeat(store, HOUR);
      expect(downtime).toBeGreaterThanOrEqual(2 * HOUR);
      expect(downtime).toBeLessThan(2 * HOUR + 10_000);
      expect(await heartbeat(store, HOUR)).toMatchObject({ downtime });
    });

    test('forgets an item when its time is up', async () => {
      await store.items.swap('brief', null, 'link', 1);
      // This moves the clock of a store that has a made-up one.
      await subject.ageHeartbeat(2);
      await expect.poll(() => store.items.get('brief')).toBeNull();
      expect(await store.items.swap('brief', null, 'another')).toBe(true);
    });

    test('closing finishes writes in flight, refuses more, and keeps everything', async () => {
      const code = await room(1);
      const save = { id: roomTag(code) + code, body: 'game' };
      const { downtime } = await heartbeat(store, HOUR);
      const inFlight = store.append(code, entry(1), entry(2), { save, book: { a: 'result' } });
      await store.close();
      expect(await inFlight).toBe(true);
      await expect(store.append(code, entry(2), entry(3))).rejects.toThrow(StoreUnavailable);
      await expect(store.read(code, 1)).rejects.toThrow(StoreUnavailable);

      store = await subject.open();
      expect(await store.read(code, 1)).toEqual([entry(1), entry(2)]);
      expect(await store.savedGame(save.id)).toBe('game');
      expect(await store.readBook(code, ['a'])).toEqual(['result']);
      expect(await heartbeat(store, HOUR)).toMatchObject({ downtime });
    });
  });
}

import { expect, test } from 'vitest';
import { SavedGames } from './saved-games.ts';

const fileOf = (events) => JSON.stringify({ game: 'darts', players: [{ name: ',"events":' }], events });

test('many who ask at once share one read and one copy, and a changed or deleted game is noticed', async () => {
  const store = { reads: 0, text: fileOf([1, 2]), savedGame: async () => ++store.reads && store.text };
  const games = new SavedGames(store);
  const copies = new Set(await Promise.all(Array.from({ length: 30 }, () => games.read('id'))));
  expect([store.reads, copies.size]).toEqual([1, 1]);
  const first = await games.read('id');
  expect(copies).toContain(first);
  expect(first.outline).toBe(fileOf([]));

  store.text = fileOf([1]);
  expect((await games.read('id')).version).not.toBe(first.version);
  store.text = null;
  expect(await games.read('id')).toBeNull();
});

/** Stores that a release left behind. Their rooms are years old, and two have clocks, which must not have run out. */
import { expect, onTestFinished, test } from 'vitest';
import { dart, get, joinRoom } from '../support/clients.ts';
import { readFixture, serveOldStore } from '../support/old-stores.ts';
import { skipRedis } from '../support/redis.ts';

/** What each of the stores holds, with Ann's token and a play that her rack allows. */
const { token, rooms, nextPlay, savedGame } = readFixture('store-v1.json');

test.for([
  ['store-v1.mdb.gz', 'LMDB'],
  ['store-v1.rdb', 'Redis'],
  ['store-v1.jsonl', 'LMDB'],
])('%s opens on %s, and its games go on', async ([file, store], { skip }) => {
  skip(store === 'Redis' && skipRedis);
  const server = await serveOldStore(file, store);
  onTestFinished(() => server.stop());
  const { url } = server;
  expect((await get(`${url}/api/games/${rooms.darts.summary.savedGame}`)).body).toEqual(savedGame);

  async function rejoin({ summary, view }) {
    expect((await get(`${url}/api/rooms/${summary.code}`)).body).toMatchObject(summary);
    const ann = await joinRoom(url, summary.code, 'Ann', token);
    expect(ann.snapshot().room).toMatchObject(view);
    return {
      play: async (command) => expect(await ann.send(command)).toEqual({ ok: true, seq: expect.any(Number) }),
      standing: () => ann.snapshot().room.match.standing,
      before: summary.players.map(({ score }) => score),
    };
  }

  const darts = await rejoin(rooms.darts);
  await darts.play(dart('T20'));
  await expect.poll(darts.standing).toMatchObject({ turn: 1, scores: [darts.before[0] - 60, darts.before[1]] });

  const words = await rejoin(rooms.words);
  await words.play({ type: 'move', move: { type: 'play', at: nextPlay.at, word: nextPlay.word } });
  await expect
    .poll(words.standing)
    .toMatchObject({ turn: 1, scores: [words.before[0] + nextPlay.score, words.before[1]] });

  const maze = await rejoin(rooms.maze);
  await maze.play({ type: 'move', move: { type: 'steer', direction: 'up' } });
  await expect.poll(() => maze.standing().scores[0]).toBeGreaterThan(maze.before[0]);
});

/** Stores that a release left behind. Their rooms are years old, and two have clocks, which must not have run out. */
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { dart, get, joinRoom } from '../support/clients.ts';
import { skipRedis, startRedis } from '../support/redis.ts';
import { fixture } from '../support/saved-games.ts';
import { startServer, taproomPath } from '../support/server.ts';

/** What each of the stores holds, with Ann's token and a play that her rack allows. */
const { token, rooms, nextPlay, savedGame } = JSON.parse(readFileSync(fixture('store-v1.json'), 'utf8'));

function emptyFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'taproom-old-store-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function redisWith(args: string[]) {
  const redis = await startRedis(args);
  onTestFinished(() => redis.stop());
  return { REDIS_URL: redis.url };
}

function withBackup(env: Record<string, string>) {
  const options = { env: { ...process.env, REDIS_URL: '', ...env } };
  execFileSync(process.execPath, [taproomPath, 'import', fixture('store-v1.jsonl')], options);
  return env;
}

async function expectToPlayOn(env: Record<string, string>) {
  const server = await startServer({ env });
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
}

test('an old LMDB file opens, and its games go on', async () => {
  const folder = emptyFolder();
  writeFileSync(join(folder, 'taproom.mdb'), gunzipSync(readFileSync(fixture('store-v1.mdb.gz'))));
  await expectToPlayOn({ DATA_DIR: folder });
});

test.skipIf(skipRedis)('an old Redis dump opens, and its games go on', async () => {
  const folder = emptyFolder();
  copyFileSync(fixture('store-v1.rdb'), join(folder, 'dump.rdb'));
  await expectToPlayOn(await redisWith(['--dir', folder, '--appendonly', 'no']));
});

test('an old backup imports, and its games go on', async () => {
  await expectToPlayOn(withBackup({ DATA_DIR: emptyFolder() }));
});

import { spawnSync } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { openArchive } from '../../apps/server/src/store/open-store.ts';
import { dart, startedGame } from '../support/clients.ts';
import { openRoom, PERFECT } from '../support/rooms.ts';
import { startServer, taproomPath } from '../support/server.ts';

const rooms = (DATA_DIR, ...args) =>
  spawnSync(process.execPath, [taproomPath, 'rooms', ...args], { env: { DATA_DIR }, encoding: 'utf8' });

test('lists what is stored, beside a running server, and past a damaged room', async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const empty = await openRoom(server.url, {}, 'words');
  const { ann, code } = await startedGame([server.url], { ...PERFECT, start: 101 });
  await ann.send({ type: 'name-room', name: 'The Swan' });
  for (const target of ['T17', 'bull']) await ann.send(dart(target));

  const listed = JSON.parse(rooms(server.dataDir, '--json').stdout);
  expect(listed).toMatchObject({
    rooms: [
      { code, name: 'The Swan', game: 'darts', phase: 'finished', players: ['Ann', 'Bo'] },
      { code: empty.code, name: null, game: 'words', phase: 'lobby', players: [] },
    ],
    games: { count: 1 },
  });
  expect(listed.rooms[0].bytes).toBeGreaterThan(listed.rooms[1].bytes);

  await server.kill();
  const archive = await openArchive({ redisUrl: null, dataDir: server.dataDir }, 'write');
  await archive.addRoom({ code: 'BAD\u001b[2J', entries: [{ seq: 1, nonce: 1, at: Date.UTC(2020, 0, 2), body: '{' }] });
  await archive.close();
  const lines = rooms(server.dataDir).stdout.split('\n');
  expect(lines[1]).toMatch(new RegExp(`^${code} .* kB +darts +finished +The Swan: Ann, Bo$`));
  expect(lines[3]).toMatch(/^BAD \[2J +2020-01-02 00:00 +1 kB +damaged$/);
  expect(lines[4]).toMatch(/^3 rooms \(\d+ kB\) and 1 saved game \(\d+ kB\)\.$/);
  expect(rooms(`${server.dataDir}/none`)).toMatchObject({ status: 1, stderr: expect.stringContaining('no store') });
});

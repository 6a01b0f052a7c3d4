import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { LmdbStore } from '../../apps/server/src/store/lmdb/lmdb-store.ts';
import { entry } from '../../apps/server/src/store/testing/entries.ts';
import { ROOT } from '../../scripts/root.ts';
import { openRoom } from '../support/rooms.ts';
import { refusalToStart, startServer, taproomPath } from '../support/server.ts';

/** A small disk of the test's own takes a mount namespace, which only Linux has, and not for every user. */
const OWN_MOUNTS = ['unshare', '--map-root-user', '--mount'];
const canMount =
  spawnSync(OWN_MOUNTS[0], [...OWN_MOUNTS.slice(1), 'mount', '-t', 'tmpfs', 'disk', tmpdir()]).status === 0;
let folder: string;
let file: string;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'taproom-disk-'));
  file = join(folder, 'taproom.mdb');
  return () => rmSync(folder, { recursive: true });
});

/** A store that ends in one long entry. The small commits before it leave free pages, so that its roots come early. */
async function storeEndingInLongEntry() {
  const store = await LmdbStore.open(folder);
  for (let room = 0; room < 20; room++) await store.append(`ROOM${room}`, null, entry(1));
  await store.append('LONG', null, entry(1, 1, 'x'.repeat(400_000)));
  for (let room = 0; room < 20; room++) await store.append(`ROOM${room}`, entry(1), entry(2));
  await store.close();
  return readFileSync(file);
}

test.skipIf(!canMount)('a first start on a full disk says so', async () => {
  const onFullDisk = 'mount -t tmpfs -o size=64k disk "$DATA_DIR"; cat /dev/zero >"$DATA_DIR/x" 2>/dev/null; exec "$@"';
  expect(await refusalToStart({ DATA_DIR: folder }, [...OWN_MOUNTS, 'sh', '-c', onFullDisk, 'sh'])).toBe(
    `error: The disk that holds ${folder} is full. Free some space, or set another DATA_DIR.\n`,
  );
});

test('a file that is cut off anywhere is refused, and left as it is', async () => {
  const whole = await storeEndingInLongEntry();
  for (const length of [4096, 8192, whole.length - 4096 * 50, whole.length - 100]) {
    writeFileSync(file, whole.subarray(0, length));
    await expect(LmdbStore.open(folder)).rejects.toThrow('is cut short');
    expect(readFileSync(file).equals(whole.subarray(0, length))).toBe(true);
  }
  expect(await refusalToStart({ DATA_DIR: folder })).toMatch(/^error: .*taproom\.mdb is cut short\. .*\n$/);
});

test("the manual's way to compact a store gives its free pages back, and keeps its rooms", async () => {
  const server = await startServer({ env: { DATA_DIR: folder } });
  onTestFinished(() => server.stop());
  const { code } = await openRoom(server.url);
  await server.kill('SIGTERM');
  const store = await LmdbStore.open(folder);
  await store.append('LONG', null, entry(1, 1, 'x'.repeat(4e6)));
  await store.deleteRoom('LONG');
  await store.close();
  expect(statSync(file).size).toBeGreaterThan(4e6);

  const [, steps] = /### Compacting[^#]+?```sh\n([^`]+)```/.exec(readFileSync(join(ROOT, 'docs/stores.md'), 'utf8'));
  onTestFinished(() => rmSync(`${folder}.new`, { recursive: true, force: true }));
  const env = { PATH: process.env.PATH, DATA_DIR: folder };
  execFileSync('sh', ['-ec', steps.replaceAll('taproom ', `"${taproomPath}" `)], { env });
  expect(statSync(file).size).toBeLessThan(1e6);
  await server.restart();
  expect((await fetch(`${server.url}/api/rooms/${code}`)).status).toBe(200);
});

test('a sound file opens though its last pages, which are free, were never written', async () => {
  const whole = await storeEndingInLongEntry();
  // LMDB leaves such a file when a commit frees pages that it has only just added. Here the headers claim two more.
  for (const lastPage of [144, whole.readUInt32LE(48) + 144])
    whole.writeBigUInt64LE(whole.readBigUInt64LE(lastPage) + 2n, lastPage);
  writeFileSync(file, whole);
  const store = await LmdbStore.open(folder);
  expect((await store.read('LONG', 1))[0].body).toHaveLength(400_000);
  await store.close();
});

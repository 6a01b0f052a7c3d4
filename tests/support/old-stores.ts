import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { startRedis } from './redis.ts';
import { fixture } from './saved-games.ts';
import { startServer, taproomPath } from './server.ts';

/** A fixture's JSON. */
export const readFixture = (name: string) => JSON.parse(readFileSync(fixture(name), 'utf8'));

/** Starts today's server on a copy of an LMDB file, a Redis dump or a backup. A backup can be put into either store. */
export async function serveOldStore(name: string, store: 'LMDB' | 'Redis') {
  const folder = mkdtempSync(join(tmpdir(), 'taproom-old-store-'));
  if (name.endsWith('.mdb.gz')) writeFileSync(join(folder, 'taproom.mdb'), gunzipSync(readFileSync(fixture(name))));
  if (name.endsWith('.rdb')) copyFileSync(fixture(name), join(folder, 'dump.rdb'));
  const redis = store === 'Redis' ? await startRedis(['--dir', folder, '--appendonly', 'no']) : null;
  const env = { DATA_DIR: folder, REDIS_URL: redis?.url ?? '' };
  if (name.endsWith('.jsonl')) {
    execFileSync(process.execPath, [taproomPath, 'import', fixture(name)], { env: { ...process.env, ...env } });
  }
  const server = await startServer({ env });
  async function stop() {
    await server.stop();
    await redis?.stop();
    rmSync(folder, { recursive: true });
  }
  return { ...server, stop };
}

import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { findOnPath } from '../../scripts/programs.ts';
import { ROOT } from '../../scripts/root.ts';
import { skipNginx } from '../support/nginx.ts';
import { skipRedis } from '../support/redis.ts';
import { taproomPath } from '../support/server.ts';
import { faultsOf } from './faults.ts';
import { runChaos } from './run.ts';

const seed = Number(process.env.CHAOS_SEED ?? 1);
const skipNodes = skipRedis || skipNginx;
const skipDisk = findOnPath('prlimit') === null && process.env.CI !== 'true';

/** A copy of the build with one piece of code replaced. It lies in node_modules, to find its dependencies. */
function brokenBuild(sound: RegExp, broken: string) {
  const cache = join(ROOT, 'node_modules/.cache');
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, 'broken-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(dirname(taproomPath), folder, { recursive: true });
  const files = readdirSync(folder)
    .filter((name) => name.endsWith('.js'))
    .map((name) => ({ path: join(folder, name), text: readFileSync(join(folder, name), 'utf8') }));
  expect(
    files.flatMap(({ text }) => text.match(sound) ?? []),
    `${sound} in the build`,
  ).toHaveLength(1);
  for (const { path, text } of files) writeFileSync(path, text.replace(sound, broken));
  return join(folder, 'taproom.js');
}

describe('no acknowledged move is lost or applied twice', { timeout: 240_000 }, () => {
  test.skipIf(skipNodes)('on two nodes and Redis', async () => {
    const { violations, faults } = await runChaos({ store: 'Redis', seed });
    expect(violations).toEqual([]);
    expect(faults).toHaveLength(8);
  });

  test('on the embedded store', async () => {
    const planned = faultsOf('LMDB').filter((fault) => !(skipDisk && fault === 'fill the disk'));
    const { violations, faults } = await runChaos({ store: 'LMDB', seed, faults: planned });
    expect(violations).toEqual([]);
    expect(faults).toHaveLength(skipDisk ? 6 : 7);
  });
});

describe('the checker fails', { timeout: 120_000 }, () => {
  test.skipIf(skipNodes)('when the append is not conditional', async () => {
    const program = brokenBuild(/~= after then/g, '== nil then');
    const faults = ['rival commands at once', 'same command twice at once'];
    const { violations } = await runChaos({ store: 'Redis', seed, program, faults, fixtures: [] });
    expect(violations).toContainEqual(expect.stringContaining('forked'));
  });

  test('when a command sent again is not recognised', async () => {
    const program = brokenBuild(/receipts\.find\(sender\)/g, 'receipts.find({})');
    const faults = ['same command twice at once'];
    const { violations } = await runChaos({ store: 'LMDB', seed, program, faults, fixtures: [] });
    expect(violations).toContainEqual(expect.stringContaining('applied twice'));
  });

  test('when a finished game is not saved', async () => {
    const program = brokenBuild(/body: writeSavedGame\(/g, 'body: "" && writeSavedGame(');
    const fixtures = [{ game: 'darts', options: { start: 101, throws: 'perfect' } }];
    const { violations } = await runChaos({ store: 'LMDB', seed, program, faults: [], fixtures });
    expect(violations).toContainEqual(expect.stringContaining('badly saved'));
  });
});

import { describe, expect, test } from 'vitest';
import { findOnPath } from '../../scripts/programs.ts';
import { skipNginx } from '../support/nginx.ts';
import { skipRedis } from '../support/redis.ts';
import { faultsOf } from './faults.ts';
import { runChaos } from './run.ts';

const seed = Number(process.env.CHAOS_SEED ?? 1);
const skipNodes = skipRedis || skipNginx;
const skipDisk = findOnPath('prlimit') === null && process.env.CI !== 'true';
const UNWATCHED = { games: 4, timeouts: 24, botMoves: 24 };

describe('no acknowledged move is lost or applied twice', { timeout: 240_000 }, () => {
  test.skipIf(skipNodes)('on two nodes and Redis', async () => {
    const { violations, faults, unwatched } = await runChaos({ store: 'Redis', seed });
    expect(violations).toEqual([]);
    expect(unwatched).toMatchObject(UNWATCHED);
    expect(unwatched.pushes).toBeGreaterThan(unwatched.nudges / 2);
    expect(faults).toHaveLength(9);
  });

  test('on the embedded store', async () => {
    const planned = faultsOf('LMDB').filter((fault) => !(skipDisk && fault === 'fill the disk'));
    const { violations, faults, unwatched } = await runChaos({ store: 'LMDB', seed, faults: planned });
    expect(violations).toEqual([]);
    expect(unwatched).toMatchObject(UNWATCHED);
    expect(unwatched.pushes).toBeGreaterThan(unwatched.nudges / 2);
    expect(faults).toHaveLength(skipDisk ? 6 : 7);
  });
});

describe('the checker fails', { timeout: 120_000 }, () => {
  test.skipIf(skipNodes)('when the append is not conditional', async () => {
    const defect = 'takes both of two rival entries';
    const faults = ['rival commands at once', 'same command twice at once'];
    const { violations } = await runChaos({ store: 'Redis', seed, defect, faults, fixtures: [], unwatchedRooms: 0 });
    expect(violations).toContainEqual(expect.stringContaining('forked'));
  });

  test.skipIf(skipNodes)('when a command sent again is not recognised', async () => {
    const defect = 'hides command ids from other nodes';
    const faults = ['same command twice at once'];
    const { violations } = await runChaos({ store: 'Redis', seed, defect, faults, fixtures: [], unwatchedRooms: 0 });
    expect(violations).toContainEqual(expect.stringContaining('applied twice'));
  });

  test.each([
    ['drops saved games', 'badly saved'],
    ['drops results', 'has 0 results'],
    ['keeps a second copy of a result', 'is a stray'],
  ])('when the store %s', async (defect, report) => {
    const fixtures = [{ game: 'darts', options: { start: 101, throws: 'perfect' } }];
    const { violations } = await runChaos({ store: 'LMDB', seed, defect, faults: [], fixtures, unwatchedRooms: 0 });
    expect(violations).toContainEqual(expect.stringContaining(report));
  });

  // These mostly wait for turns to run out. The kill takes the room out of memory.
  test.concurrent.each([
    ['drops due times', 'lost or doubled'],
    ['hides nudges from a room that is loaded again', 'announced twice'],
  ])('when nobody watches, and the store %s', async (defect, report) => {
    const plan = { store: 'LMDB', seed, defect, faults: ['kill -9 a node'], fixtures: [], unwatchedRooms: 1 };
    expect((await runChaos(plan)).violations).toContainEqual(expect.stringContaining(report));
  });
});

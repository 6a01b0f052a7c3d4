/** Each kind of store, set up for the contract's tests, with ways to age its data that need no waiting. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createClient, createCluster } from 'redis';
import { onTestFinished, vi } from 'vitest';
import { startRedis, startRedisCluster } from '../../../../../tests/support/redis.ts';
import { openArchive, openStore, type StoreSettings } from '../open-store.ts';
import { CLOCK_KEY, lagKey } from '../redis/keys.ts';
import type { Store } from '../store.ts';
import { entry } from './entries.ts';
import { MemoryDatabase, MemoryStore } from './memory-store.ts';

/** A store under test. */
export interface Subject {
  open(): Promise<Store>;
  /** Adds rooms of two entries, each with a saved game, written at a past time. No store may be open. */
  addFinishedRooms(
    rooms: readonly { code: string; id: string; book?: Record<string, string> }[],
    at: number,
  ): Promise<void>;
  /** Makes the last heartbeat so many ms older. */
  ageHeartbeat(ms: number): Promise<void>;
  stop(): Promise<void>;
}

function durable(settings: StoreSettings): Pick<Subject, 'open' | 'addFinishedRooms'> {
  return {
    open: () => openStore(settings),
    async addFinishedRooms(rooms, at) {
      const archive = await openArchive(settings, 'write');
      const entries = [1, 2].map((seq) => ({ ...entry(seq), at }));
      await Promise.all(rooms.map(({ code, book }) => archive.addRoom({ code, entries, book })));
      await Promise.all(rooms.map(({ id }) => archive.addGame({ id, at, body: 'game' })));
      await archive.close();
    },
  };
}

async function memory(): Promise<Subject> {
  let now = Date.now();
  const database = new MemoryDatabase(() => now);
  return {
    open: async () => new MemoryStore(database),
    async addFinishedRooms(rooms, writtenAt) {
      for (const { code, id, book } of rooms) {
        if (book) database.books.set(code, new Map(Object.entries(book)));
        database.logs.set(code, { writtenAt, entries: [entry(1), entry(2)] });
        database.games.set(id, { writtenAt, body: 'game' });
      }
    },
    async ageHeartbeat(ms) {
      now += ms;
    },
    stop: async () => undefined,
  };
}

async function lmdb(): Promise<Subject> {
  const dataDir = mkdtempSync(join(tmpdir(), 'taproom-store-'));
  return {
    ...durable({ redisUrl: null, dataDir }),
    async ageHeartbeat(ms) {
      vi.setSystemTime(Date.now() + ms);
      onTestFinished(() => void vi.useRealTimers());
    },
    stop: async () => rmSync(dataDir, { recursive: true }),
  };
}

async function redis(kind: 'lone' | 'cluster'): Promise<Subject> {
  const { url, stop } = await (kind === 'lone' ? startRedis() : startRedisCluster());
  return {
    ...durable({ redisUrl: url, dataDir: '' }),
    async ageHeartbeat(ms) {
      const client = kind === 'lone' ? createClient({ url }) : createCluster({ rootNodes: [{ url }] });
      await client.connect();
      await client.hIncrBy(kind === 'lone' ? CLOCK_KEY : lagKey('00'), 'at', -ms).finally(() => client.destroy());
    },
    stop,
  };
}

/** Starts each kind of store. */
export const SUBJECTS = { memory, LMDB: lmdb, Redis: () => redis('lone'), 'Redis Cluster': () => redis('cluster') };

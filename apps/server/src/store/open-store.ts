import type { Archive } from './archive.ts';
import type { Store } from './store.ts';

/** Redis if there is a URL, and otherwise the embedded store. */
export interface StoreSettings {
  readonly redisUrl: string | null;
  readonly dataDir: string;
}

/** Opens the store for a server. A failure is `StoreRefused`. */
export async function openStore(settings: StoreSettings): Promise<Store> {
  // Loaded on demand, so that a server pays the start-up time and memory of one driver only.
  if (settings.redisUrl !== null) {
    const { RedisStore } = await import('./redis/redis-store.ts');
    return RedisStore.open(settings.redisUrl);
  }
  const { LmdbStore } = await import('./lmdb/lmdb-store.ts');
  return LmdbStore.open(settings.dataDir);
}

/** Opens the store for a backup. Reading works beside a running server. A failure is `StoreRefused`. */
export async function openArchive(settings: StoreSettings, access: 'read' | 'write'): Promise<Archive> {
  if (settings.redisUrl !== null) {
    const { RedisArchive } = await import('./redis/redis-archive.ts');
    return RedisArchive.open(settings.redisUrl, access);
  }
  const { openFolder, readFolder } = await import('./lmdb/folder.ts');
  const { LmdbArchive } = await import('./lmdb/lmdb-archive.ts');
  return new LmdbArchive(await (access === 'read' ? readFolder : openFolder)(settings.dataDir));
}

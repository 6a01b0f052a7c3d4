import type { Store } from './store.ts';

/** Opens Redis if there is a URL, and otherwise the embedded store. A failure is `StoreRefused`. */
export async function openStore(settings: { redisUrl: string | null; dataDir: string }): Promise<Store> {
  // Loaded on demand, so that a server pays the start-up time and memory of one driver only.
  if (settings.redisUrl !== null) {
    const { RedisStore } = await import('./redis/redis-store.ts');
    return RedisStore.open(settings.redisUrl);
  }
  const { LmdbStore } = await import('./lmdb/lmdb-store.ts');
  return LmdbStore.open(settings.dataDir);
}

import { vi } from 'vitest';
import type { Shard, Store } from '../store.ts';

/** The entry at `seq`, with a nonce and a body of its own. */
export const entry = (seq: number, nonce = 1000 + seq, body = `entry ${seq}`) => ({ seq, nonce, body });

/** A follower that records what it hears. */
export const follower = () => ({ onEntry: vi.fn(), onPresence: vi.fn(), onGap: vi.fn() });

/** A heartbeat of the shard that holds the first tag, with that tag's whole downtime. */
export async function heartbeat(store: Store, gapMs: number): Promise<{ now: number; downtime: number }> {
  const [shard] = store.shards() as [Shard];
  const { now, downtime, lags } = await shard.heartbeat(gapMs);
  return { now, downtime: downtime + (lags?.['00'] ?? 0) };
}

/** The clocks of a cluster's primaries, as backups see them. A backup has one clock, and carries the lags as an item. */
import { ALL_TAGS } from '../room-tag.ts';
import { LAGS_ITEM, type Lags } from '../store.ts';
import { itemKey, lagKey } from './keys.ts';
import type { Primaries } from './primaries.ts';
import { tagsByPrimary } from './shards.ts';

/** Primaries' heartbeats are not in step. One that is older than the latest by more than this was away. */
const IN_STEP_MS = 2500;

async function clockOf(primaries: Primaries, tag: string): Promise<{ tag: string; at: number; lag: number }> {
  const connection = primaries.connectionFor(lagKey(tag));
  const [at, lag] = await connection.limit(connection.reader.hmGet(lagKey(tag), ['at', 'lag']));
  return { tag, at: Number(at ?? 0), lag: Number(lag ?? 0) };
}

/** The latest heartbeat of any primary, and the lags as they stood then. A lone Redis has neither. */
export async function readShardClocks(primaries: Primaries): Promise<{ lastHeartbeat: number | null; lags: Lags }> {
  const groups = primaries.layout.isCluster ? tagsByPrimary(primaries.layout) : [];
  const shards = await Promise.all(groups.map((tags) => Promise.all(tags.map((tag) => clockOf(primaries, tag)))));
  const latestOf = (clocks: readonly { at: number }[]): number => Math.max(0, ...clocks.map(({ at }) => at));
  const latest = latestOf(shards.flat());
  const lags = shards.flatMap((clocks) => {
    const gap = latest - (latestOf(clocks) || latest);
    return clocks.map(({ tag, lag }) => [tag, lag + (gap > IN_STEP_MS ? gap : 0)] as const);
  });
  return { lastHeartbeat: latest || null, lags: Object.fromEntries(lags.filter(([, lag]) => lag > 0)) };
}

/** Every tag's whole lag, with what an earlier import brought; null if no tag has any. */
export async function lagsWithImported(primaries: Primaries): Promise<Lags | null> {
  const connection = primaries.connectionFor(itemKey(LAGS_ITEM));
  const lags: Record<string, number> = JSON.parse(
    (await connection.limit(connection.reader.get(itemKey(LAGS_ITEM)))) ?? '{}',
  );
  for (const [tag, lag] of Object.entries((await readShardClocks(primaries)).lags)) lags[tag] = (lags[tag] ?? 0) + lag;
  return Object.keys(lags).length > 0 ? lags : null;
}

/** Forgets every lag and every primary's heartbeat. */
export async function clearShardClocks(primaries: Primaries): Promise<void> {
  const keys = [itemKey(LAGS_ITEM), ...(primaries.layout.isCluster ? ALL_TAGS.map(lagKey) : [])];
  await Promise.all(
    keys.map((key) => {
      const connection = primaries.connectionFor(key);
      return connection.limit(connection.writer.unlink(key));
    }),
  );
}

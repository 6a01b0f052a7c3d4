/**
 * Heartbeats on Redis. On a cluster each primary has its own, and a gap is added to the lag of every tag that it holds.
 * A tag's lag is in its rooms' hash slot, so it follows them to a replica or to another primary.
 */
import { ALL_TAGS } from '../room-tag.ts';
import type { Lags, Shard } from '../store.ts';
import { CLOCK_KEY, lagKey } from './keys.ts';
import type { Layout } from './layout.ts';
import type { Primaries } from './primaries.ts';

/** Gives a store's shards as they are now. */
export type Shards = () => readonly Shard[];

/** The tags, in groups that share a primary. */
export function tagsByPrimary(layout: Layout): string[][] {
  const groups = new Map<string | undefined, string[]>();
  for (const tag of ALL_TAGS) {
    const primary = layout.primaryOf(lagKey(tag));
    const group = groups.get(primary) ?? [];
    groups.set(primary, group);
    group.push(tag);
  }
  return [...groups.values()];
}

function loneShard(primaries: Primaries, description: string): Shard {
  return {
    description,
    tags: ALL_TAGS,
    async heartbeat(gapMs) {
      const connection = primaries.connectionFor(CLOCK_KEY);
      const [now, downtime] = await connection.limit(connection.writer.heartbeat([CLOCK_KEY], [String(gapMs)]));
      return { now: Number(now), downtime: Number(downtime) };
    },
  };
}

function clusterShard(primaries: Primaries, tags: readonly string[], downtime: number): Shard {
  const [first = ''] = tags;
  const [key, tagList] = [lagKey(first), tags.join(' ')];
  let lags: Lags = {};
  return {
    tags,
    get description() {
      const url = primaries.layout.primaryOf(key);
      return url ? `the primary at ${new URL(url).host}` : 'the slots that have no primary';
    },
    async heartbeat(gapMs) {
      const connection = primaries.connectionFor(key);
      const values = [String(gapMs), String(lags[first] ?? ''), tagList];
      const [now, ...latest] = await connection.limit(connection.writer.shardHeartbeat([key], values));
      if (latest.length > 0) lags = Object.fromEntries(tags.map((tag, index) => [tag, Number(latest[index])]));
      return { now: Number(now), downtime, lags };
    },
  };
}

/** The shards of a Redis that has just been opened. A primary that fails over stays the same shard. */
export async function openShards(primaries: Primaries, description: string): Promise<Shards> {
  if (!primaries.layout.isCluster) {
    const shards = [loneShard(primaries, description)];
    return () => shards;
  }
  const connection = primaries.connectionFor(CLOCK_KEY);
  const downtime = Number(await connection.limit(connection.writer.sharedDowntime([CLOCK_KEY], [])));
  let known: { layout: Layout | null; shards: readonly Shard[] } = { layout: null, shards: [] };
  return () => {
    const { layout } = primaries;
    if (layout !== known.layout) {
      const shards = tagsByPrimary(layout).map(
        (tags) =>
          known.shards.find((old) => old.tags.join() === tags.join()) ?? clusterShard(primaries, tags, downtime),
      );
      known = { layout, shards };
    }
    return known.shards;
  };
}

/** The due index of a Redis. A cluster has several, so that a room's due time is not lost with another room's primary. */
import { roomTag } from '../room-tag.ts';
import type { DueIndex, DueRoom } from '../store.ts';
import type { RedisConnection } from './connection.ts';
import { CLUSTER_DUE_KEYS, DUE_KEYS, type DueKeys, lagKey } from './keys.ts';
import type { Layout } from './layout.ts';
import type { Primaries } from './primaries.ts';

/** Every index in which a room may be. */
export function dueIndexesOf({ isCluster }: Layout): readonly DueKeys[] {
  return isCluster ? CLUSTER_DUE_KEYS : [DUE_KEYS];
}

/** The index in which to mark a room: one on its own primary, if there is one. */
function homeOf(code: string, layout: Layout): DueKeys {
  if (!layout.isCluster) return DUE_KEYS;
  const primary = layout.primaryOf(lagKey(roomTag(code)));
  return CLUSTER_DUE_KEYS.find(([times]) => layout.primaryOf(times) === primary) ?? DUE_KEYS;
}

/** All of a Redis's indexes, as one. After slots have moved a room can be in two, which only wakes it twice. */
export function redisDueIndex(primaries: Primaries): DueIndex {
  const takenFrom = new WeakMap<DueRoom, DueKeys>();

  async function run<Reply>(
    keys: DueKeys,
    call: (client: RedisConnection['writer']) => Promise<Reply>,
  ): Promise<Reply> {
    const connection = primaries.connectionFor(keys[0]);
    return connection.limit(call(connection.writer));
  }

  /** The index of each of the rooms that have been due longest, leaving out the primaries that are away. */
  async function longestDue(now: number, count: number): Promise<DueKeys[]> {
    const found = await Promise.allSettled(
      dueIndexesOf(primaries.layout).map(async (keys) => {
        const rooms = await run(keys, (client) =>
          client.zRangeByScoreWithScores(keys[0], '-inf', now, { LIMIT: { offset: 0, count } }),
        );
        return rooms.map(({ score }) => ({ keys, score }));
      }),
    );
    return found
      .flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []))
      .sort((a, b) => a.score - b.score)
      .slice(0, count)
      .map(({ keys }) => keys);
  }

  async function takeFrom(keys: DueKeys, now: number, leaseEnd: number, limit: number): Promise<DueRoom[]> {
    const taken = await run(keys, (client) => client.takeDue([...keys], [now, leaseEnd, limit].map(String)));
    const rooms = taken.map(([code = '', stamp = '']) => ({ code, stamp }));
    for (const room of rooms) takenFrom.set(room, keys);
    return rooms;
  }

  return {
    async mark(code, at, stamp) {
      const keys = homeOf(code, primaries.layout);
      await run(keys, (client) => client.markDue([...keys], [code, String(at), stamp]));
    },
    async take(now, leaseEnd, limit) {
      if (!primaries.layout.isCluster) return takeFrom(DUE_KEYS, now, leaseEnd, limit);
      const indexes = await longestDue(now, limit);
      return (await Promise.all(indexes.map((keys) => takeFrom(keys, now, leaseEnd, 1)))).flat();
    },
    async settle(room, next) {
      const keys = takenFrom.get(room) ?? homeOf(room.code, primaries.layout);
      const values = [room.code, room.stamp, ...(next === null ? [] : [String(next)])];
      await run(keys, (client) => client.settleDue([...keys], values));
    },
  };
}

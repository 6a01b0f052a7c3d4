import type { Counts, Retention } from '../store.ts';
import type { RedisConnection } from './connection.ts';
import { GAME_PATTERN, LOG_PATTERN } from './keys.ts';

async function removeBefore(connection: RedisConnection, pattern: string, cutoff: number): Promise<number> {
  let removed = 0;
  for await (const keys of connection.scan(pattern)) {
    const replies = await connection.limit(
      Promise.all(keys.map((key) => connection.reader.removeStale([key], [String(cutoff)]))),
    );
    removed += replies.filter((reply) => reply === 1).length;
  }
  return removed;
}

/** Removes what one Redis has kept for too long, by its own clock, a page of keys at a time. */
export async function expireOn(connection: RedisConnection, { roomsIdleMs, gamesOlderMs }: Retention): Promise<Counts> {
  const now = await connection.now();
  return {
    rooms: await removeBefore(connection, LOG_PATTERN, now - roomsIdleMs),
    games: gamesOlderMs === null ? 0 : await removeBefore(connection, GAME_PATTERN, now - gamesOlderMs),
  };
}

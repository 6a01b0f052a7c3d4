import type { Counts, Retention } from '../store.ts';
import type { RedisConnection } from './connection.ts';
import { bookBeside, GAME_PATTERN, LOG_PATTERN } from './keys.ts';

async function sweep(
  connection: RedisConnection,
  pattern: string,
  remove: (key: string) => Promise<number>,
): Promise<number> {
  let removed = 0;
  for await (const keys of connection.scan(pattern)) {
    const replies = await connection.limit(Promise.all(keys.map(remove)));
    removed += replies.filter((reply) => reply === 1).length;
  }
  return removed;
}

/** Removes what one Redis has kept for too long, by its own clock, a page of keys at a time. */
export async function expireOn(connection: RedisConnection, retention: Retention): Promise<Counts> {
  const { roomsIdleMs, roomsWithBookIdleMs, gamesOlderMs } = retention;
  const now = await connection.now();
  const removeStale = (keys: string[], ...ages: number[]): Promise<number> =>
    connection.reader.removeStale(
      keys,
      ages.map((age) => String(now - age)),
    );
  return {
    rooms: await sweep(connection, LOG_PATTERN, (log) =>
      removeStale([log, bookBeside(log)], roomsIdleMs, roomsWithBookIdleMs),
    ),
    games:
      gamesOlderMs === null ? 0 : await sweep(connection, GAME_PATTERN, (game) => removeStale([game], gamesOlderMs)),
  };
}

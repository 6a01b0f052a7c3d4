import type { Counts, Retention } from '../store.ts';
import { GAME_PATTERN, LOG_PATTERN } from './keys.ts';
import type { Link } from './link.ts';

async function removeBefore(link: Link, pattern: string, cutoff: number): Promise<number> {
  let removed = 0;
  for await (const keys of link.scan(pattern)) {
    const replies = await link.limit(Promise.all(keys.map((key) => link.reader.removeStale([key], [String(cutoff)]))));
    removed += replies.filter((reply) => reply === 1).length;
  }
  return removed;
}

/** Removes what one Redis has kept for too long, by its own clock, a page of keys at a time. */
export async function expireOn(link: Link, { roomsIdleMs, gamesOlderMs }: Retention): Promise<Counts> {
  const now = await link.now();
  return {
    rooms: await removeBefore(link, LOG_PATTERN, now - roomsIdleMs),
    games: gamesOlderMs === null ? 0 : await removeBefore(link, GAME_PATTERN, now - gamesOlderMs),
  };
}

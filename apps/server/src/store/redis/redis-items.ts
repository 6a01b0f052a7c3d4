import type { Items } from '../store.ts';
import type { RedisConnection } from './connection.ts';
import { itemKey } from './keys.ts';

/** The items of a Redis. `connectionFor` gives the connection to the primary that holds a key. */
export function redisItems(connectionFor: (key: string) => RedisConnection): Items {
  return {
    async get(key) {
      const connection = connectionFor(itemKey(key));
      return connection.limit(connection.reader.get(itemKey(key)));
    },
    async swap(key, expected, value, ttlMs) {
      const connection = connectionFor(itemKey(key));
      const values = [expected ?? '', value ?? '', ...(ttlMs === undefined ? [] : [String(Math.ceil(ttlMs))])];
      return (await connection.limit(connection.writer.swapItem([itemKey(key)], values))) === 1;
    },
  };
}

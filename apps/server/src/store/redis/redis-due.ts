import type { DueIndex } from '../store.ts';
import type { RedisConnection } from './connection.ts';
import { DUE_KEYS } from './keys.ts';

/** The due index of a Redis. `connectionFor` gives the connection to the primary that holds a key. */
export function redisDueIndex(connectionFor: (key: string) => RedisConnection): DueIndex {
  const keys = [...DUE_KEYS];
  async function run<Reply>(call: (client: RedisConnection['writer']) => Promise<Reply>): Promise<Reply> {
    const connection = connectionFor(DUE_KEYS[0]);
    return connection.limit(call(connection.writer));
  }

  return {
    async mark(code, at, stamp) {
      await run((client) => client.markDue(keys, [code, String(at), stamp]));
    },
    async take(now, leaseEnd, limit) {
      const taken = await run((client) => client.takeDue(keys, [now, leaseEnd, limit].map(String)));
      return taken.map(([code = '', stamp = '']) => ({ code, stamp }));
    },
    async settle({ code, stamp }, next) {
      await run((client) => client.settleDue(keys, [code, stamp, ...(next === null ? [] : [String(next)])]));
    },
  };
}

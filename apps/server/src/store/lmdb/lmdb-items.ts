import type { Database } from 'lmdb';
import type { Items } from '../store.ts';
import type { Access } from './access.ts';

/** Items by key. `expiresAt` is in ms since the epoch. */
export type ItemTable = Database<{ readonly value: string; readonly expiresAt: number | null }, string>;

/** The items of an LMDB file. One that has expired reads as absent until `removeIfExpired` clears it away. */
export function lmdbItems(
  table: ItemTable,
  { read, write }: Access,
): Items & { removeIfExpired(key: string): Promise<boolean> } {
  function present(key: string): string | null {
    const item = table.get(key);
    return item && (item.expiresAt === null || item.expiresAt > Date.now()) ? item.value : null;
  }

  return {
    get: async (key) => read(() => present(key)),
    swap: (key, expected, value, ttlMs) =>
      write(`item ${key}`, () => {
        if (present(key) !== expected) return null;
        if (value === null) return () => void table.remove(key);
        return () => void table.put(key, { value, expiresAt: ttlMs === undefined ? null : Date.now() + ttlMs });
      }),
    removeIfExpired: (key) => write(`item ${key}`, () => (present(key) === null ? () => void table.remove(key) : null)),
  };
}

import type { Database } from 'lmdb';
import type { DueIndex, DueRoom } from '../store.ts';
import type { Access } from './access.ts';

/** Each due room twice: in order of time, and by its code. */
export interface DueTables {
  readonly byTime: Database<true, [at: number, code: string]>;
  readonly byRoom: Database<{ readonly at: number; readonly stamp: string }, string>;
}

/** The due index of an LMDB file. */
export function lmdbDueIndex({ byTime, byRoom }: DueTables, { read, write }: Access): DueIndex {
  type Known = ReturnType<typeof byRoom.get>;

  /** Changes one room's record to what `next` makes of it: null removes it, and undefined leaves it. */
  function change(code: string, next: (known: Known) => Known | null): Promise<boolean> {
    return write(`due ${code}`, () => {
      const known = byRoom.get(code);
      const record = next(known);
      if (record === undefined) return null;
      return () => {
        if (known) byTime.remove([known.at, code]);
        if (record === null) return void byRoom.remove(code);
        byTime.put([record.at, code], true);
        byRoom.put(code, record);
      };
    });
  }

  async function lease(code: string, now: number, leaseEnd: number): Promise<DueRoom[]> {
    let stamp = '';
    const isTaken = await change(code, (known) => {
      stamp = known?.stamp ?? '';
      return known && known.at <= now ? { at: leaseEnd, stamp } : undefined;
    });
    return isTaken ? [{ code, stamp }] : [];
  }

  return {
    async mark(code, at, stamp) {
      await change(code, (known) => ({ at: Math.min(at, known?.at ?? at), stamp }));
    },
    async take(now, leaseEnd, limit) {
      const keys = read(() => [...byTime.getKeys({ end: [now + 1], limit })]);
      return (await Promise.all(keys.map(([, code]) => lease(code, now, leaseEnd)))).flat();
    },
    async settle({ code, stamp }, next) {
      await change(code, (known) =>
        known?.stamp === stamp ? (next === null ? null : { at: next, stamp }) : undefined,
      );
    },
  };
}

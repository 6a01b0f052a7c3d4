/** Ways to drive tables, and what the server spends meanwhile. */
import { setTimeout as delay } from 'node:timers/promises';
import { itemAt } from '../../packages/rules/src/index.ts';
import type { MeasuredServer } from './servers.ts';
import type { Table } from './table.ts';

/** What some work cost. CPU times are in µs; bytes are summed over every client. */
export interface Cost {
  readonly seconds: number;
  readonly cpu: number;
  readonly redisCpu: number;
  readonly bytesDown: number;
  readonly bytesUp: number;
}

/** Long enough for any run on a slow machine. Past it, a message has been lost. */
const PATIENCE_MS = 180_000;
const STRAGGLERS_MS = 20_000;

async function reading(server: MeasuredServer, rooms: readonly Pick<Table, 'wires'>[]): Promise<Cost> {
  const wires = rooms.flatMap((room) => room.wires);
  const [{ cpu }, redisCpu = 0] = await Promise.all([server.usage(), server.redisCpu?.()]);
  return {
    seconds: performance.now() / 1000,
    cpu,
    redisCpu,
    bytesDown: wires.reduce((sum, wire) => sum + wire.bytesDown, 0),
    bytesUp: wires.reduce((sum, wire) => sum + wire.bytesUp, 0),
  };
}

/** Does some work in some rooms, and gives its result and its cost. */
export async function measure<Result>(
  server: MeasuredServer,
  rooms: readonly Pick<Table, 'wires'>[],
  work: () => Promise<Result>,
): Promise<Cost & { readonly result: Result }> {
  const watchdog = setTimeout(() => {
    throw new Error(`The server at ${server.url} has not finished after ${PATIENCE_MS / 1000} s.`);
  }, PATIENCE_MS);
  const before = await reading(server, rooms);
  const result = await work();
  const after = await reading(server, rooms);
  clearTimeout(watchdog);
  const spent = (key: keyof Cost): number => after[key] - before[key];
  return {
    result,
    seconds: spent('seconds'),
    cpu: spent('cpu'),
    redisCpu: spent('redisCpu'),
    bytesDown: spent('bytesDown'),
    bytesUp: spent('bytesUp'),
  };
}

/** Throws so many darts at every table, each as soon as the last has been seen. */
export async function saturate(tables: readonly Table[], dartsEach: number): Promise<void> {
  await Promise.all(
    tables.map(async (table) => {
      for (let thrown = 0; thrown < dartsEach; thrown++) await table.throwDart();
    }),
  );
}

/**
 * Throws darts at a steady rate, at each table in turn, and gives the ms that each took to reach everyone. That counts
 * from when it was due, so a server can't hide a stall by holding up the darts behind it. One that is never seen counts
 * as late as it is when the wait for it ends.
 */
export async function pace(tables: readonly Table[], perSecond: number, seconds: number): Promise<number[]> {
  const start = performance.now();
  const latest = tables.map(() => Promise.resolve());
  const dueAt = (move: number): number => start + (1000 * move) / perSecond;
  const seenAt = Array.from<number | undefined>({ length: perSecond * seconds });
  for (const move of seenAt.keys()) {
    const due = dueAt(move);
    while (performance.now() < due) await delay(due - performance.now());
    const index = move % tables.length;
    latest[index] = itemAt(latest, index).then(async () => {
      await itemAt(tables, index).throwDart();
      seenAt[move] = performance.now();
    });
  }
  await Promise.race([Promise.all(latest), delay(STRAGGLERS_MS, null, { ref: false })]);
  const end = performance.now();
  return seenAt.map((time = end, move) => time - dueAt(move));
}

/** The value that a share of some numbers, from 0 to 1, do not exceed. */
export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * values.length) - 1)] ?? Number.NaN;
}

/** A number for a table, with its thousands marked. */
export function figure(value: number, decimals = 0): string {
  return value.toLocaleString('en', { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

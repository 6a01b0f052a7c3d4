/**
 * One node at size, on each store: many connections, spectators and mazes, ten times the work, and memory afterwards.
 *
 * BENCH_PARTS=connections,mazes picks parts and BENCH_ONLY=lmdb a store. BENCH_NODE_ARGS goes to Taproom's process.
 * The connections need `ulimit -n` above 10,000.
 */
import { chosen } from './load/choices.ts';
import { connections, spectators } from './load/scale/crowds.ts';
import { growth, length } from './load/scale/growth.ts';
import { mazes } from './load/scale/mazes.ts';
import { memory } from './load/scale/memory.ts';
import type { Part, Row } from './load/scale/part.ts';
import { launchTaproom, STORES, type Store } from './load/servers.ts';
import { printTable } from './report.ts';

const PARTS = { connections, spectators, mazes, growth, length, memory };

async function runOn(store: Store, part: Part): Promise<Row[]> {
  const server = await launchTaproom(store, part.wrapper);
  try {
    return (await part.run(server)).map((row) => ({ store: STORES[store], ...row }));
  } finally {
    await server.stop();
  }
}

const stores = chosen('BENCH_ONLY', STORES);
for (const name of chosen('BENCH_PARTS', PARTS)) {
  const part = PARTS[name];
  const rows: Row[][] = [];
  if (part.isPatient) rows.push(...(await Promise.all(stores.map((store) => runOn(store, part)))));
  else for (const store of stores) rows.push(await runOn(store, part));
  printTable(part.title, rows.flat());
}

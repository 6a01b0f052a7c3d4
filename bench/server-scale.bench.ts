/**
 * One node at size, on each store: many connections, spectators and mazes, ten times the work, and memory afterwards.
 *
 * BENCH_PARTS=connections,mazes picks parts, BENCH_ONLY=lmdb a store and BENCH_BUILDS=released,lean builds.
 * BENCH_MAZES is the number of mazes to start from. BENCH_NODE_ARGS goes to Taproom's process.
 * The connections need `ulimit -n` above 10,000.
 */
import { chosen } from './load/choices.ts';
import { figure } from './load/measure.ts';
import { connections, spectators } from './load/scale/crowds.ts';
import { growth, length } from './load/scale/growth.ts';
import { mazes } from './load/scale/mazes.ts';
import { memory } from './load/scale/memory.ts';
import type { Contest, Part, Row } from './load/scale/part.ts';
import { BUILDS, launchBuild, launchTaproom, STORES, type Store } from './load/servers.ts';
import { printTable, target } from './report.ts';

const PARTS = { connections, spectators, mazes, growth, length, memory };

async function runOn(store: Store, part: Part): Promise<Row[]> {
  const server = await launchTaproom(store, part.wrapper);
  try {
    return (await part.run(server)).map((row) => ({ store: STORES[store], ...row }));
  } finally {
    await server.stop();
  }
}

async function compareOn(store: Store, { wrapper, goal, run }: Contest): Promise<Row[]> {
  const rows: Row[] = [];
  let released: number | undefined;
  for (const build of chosen('BENCH_BUILDS', BUILDS)) {
    const server = await launchBuild(build, store, wrapper);
    const { score, row } = await run(server).finally(() => server.stop());
    if (build === 'released') released = score;
    const ratio = released ? score / released : Number.NaN;
    const verdict = build === 'lean' && released !== undefined ? target(goal.description, goal.isMet(ratio)) : '';
    rows.push({
      store: STORES[store],
      build: BUILDS[build],
      ...row,
      'to the release': figure(ratio, 2),
      target: verdict,
    });
  }
  return rows;
}

const stores = chosen('BENCH_ONLY', STORES);
for (const name of chosen('BENCH_PARTS', PARTS)) {
  const part = PARTS[name];
  const rows: Row[][] = [];
  if ('goal' in part) for (const store of stores) rows.push(await compareOn(store, part));
  else if (part.isPatient) rows.push(...(await Promise.all(stores.map((store) => runOn(store, part)))));
  else for (const store of stores) rows.push(await runOn(store, part));
  printTable(part.title, rows.flat());
}

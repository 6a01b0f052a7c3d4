/**
 * What a move costs, beside peers: 200 rooms of two players and two spectators throw darts as fast as they can.
 *
 * For tuning: BENCH_ONLY=relay,lmdb picks servers, BENCH_ROUNDS and BENCH_DARTS (in each room, each round) shorten the
 * run, and BENCH_NODE_ARGS="--cpu-prof --cpu-prof-dir=profiles" goes to Taproom's process alone. BENCH_BESIDE names
 * another build's taproom.js, such as a release's, to run on the same stores.
 */
import { chosen, countIn } from './load/choices.ts';
import { type Cost, figure, measure, quantile, saturate } from './load/measure.ts';
import { type Contender, launchPeer } from './load/peers.ts';
import { launchTaproom, STORES, type Store } from './load/servers.ts';
import { leave, openMany, type Table } from './load/table.ts';
import { openTaproomTable } from './load/taproom-table.ts';
import { printTable, target } from './report.ts';

const ROOMS = 200;
const SPECTATORS = 2;
const ROUNDS = countIn('BENCH_ROUNDS', 3);
const DARTS = countIn('BENCH_DARTS', 100);
const MOVES = ROOMS * DARTS;

const TITLES = {
  relay: 'Socket.IO relay, no rules',
  lmdb: 'Taproom on LMDB',
  redis: 'Taproom on Redis',
  colyseus: 'Colyseus 0.16',
  boardgame: 'boardgame.io 0.50',
} as const;

type Name = keyof typeof TITLES;

function isStore(name: Name): name is Store {
  return name in STORES;
}

async function start(name: Name): Promise<Contender> {
  return isStore(name) ? { server: await launchTaproom(name), openTable: openTaproomTable } : launchPeer(name);
}

const BESIDE = process.env.BENCH_BESIDE;
const names = chosen('BENCH_ONLY', TITLES);
const entrants = [
  ...names.map((name) => ({ name: name as string, title: TITLES[name] as string, start: () => start(name) })),
  ...(BESIDE ? names.filter(isStore) : []).map((store) => ({
    name: `other ${store}`,
    title: `The other build on ${STORES[store]}`,
    start: async () => ({ server: await launchTaproom(store, [], BESIDE), openTable: openTaproomTable }),
  })),
];

const runs = new Map<
  string,
  Contender & { readonly title: string; readonly tables: Table[]; readonly rounds: Cost[] }
>();
try {
  for (const { name, title, start } of entrants) {
    const { server, openTable } = await start();
    const tables: Table[] = [];
    runs.set(name, { title, server, openTable, tables, rounds: [] });
    tables.push(...(await openMany(ROOMS, () => openTable(server.url, SPECTATORS))));
    await measure(server, tables, () => saturate(tables, DARTS));
  }
  // Taking turns spreads the machine's moods over every server.
  for (let round = 0; round < ROUNDS; round++) {
    for (const { server, tables, rounds } of runs.values()) {
      rounds.push(await measure(server, tables, () => saturate(tables, DARTS)));
    }
  }
} finally {
  for (const { server, tables } of runs.values()) {
    leave(tables);
    await server.stop();
  }
}

function perMove(name: string, key: keyof Cost, share = 0.5): number {
  const values = runs.get(name)?.rounds.map((cost) => cost[key] / MOVES) ?? [];
  return quantile(values, share);
}

printTable(
  `${ROOMS} rooms of four, saturated: medians of ${ROUNDS} × ${figure(MOVES)} moves`,
  [...runs].map(([name, { title, server }]) => ({
    server: title,
    'CPU µs a move': figure(perMove(name, 'cpu')),
    range: `${figure(perMove(name, 'cpu', 0))} to ${figure(perMove(name, 'cpu', 1))}`,
    "Redis's CPU µs": server.redisCpu ? figure(perMove(name, 'redisCpu')) : '',
    'moves a second': figure(1 / perMove(name, 'seconds')),
    'bytes down, all four': figure(perMove(name, 'bytesDown')),
    'bytes up': figure(perMove(name, 'bytesUp')),
  })),
);

function judge(store: Store): Record<string, string> {
  const beside = (peer: string, verdict: (ratio: number) => string): string => {
    const ratio = perMove(store, 'cpu') / perMove(peer, 'cpu');
    return runs.has(peer) ? `${figure(ratio, 2)} ×${verdict(ratio)}` : 'not run';
  };
  return {
    server: TITLES[store],
    "CPU to the relay's": beside('relay', (ratio) => `, ${target('at most 1.75', ratio <= 1.75)}`),
    "to boardgame.io's": beside('boardgame', (ratio) => `, ${target('under 0.6', ratio < 0.6)}`),
    "to Colyseus's": beside('colyseus', () => ''),
    "to the other build's": beside(`other ${store}`, () => ''),
    'bytes down': target('at most 750', perMove(store, 'bytesDown') <= 750),
  };
}

const stores = names.filter(isStore);
if (stores.length > 0) printTable('Targets', stores.map(judge));

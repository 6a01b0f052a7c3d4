/**
 * What a move costs, beside peers: 200 rooms of two players and two spectators throw darts as fast as they can.
 *
 * For tuning: BENCH_ONLY=relay,lmdb picks servers and BENCH_BUILDS=plain,lean Taproom's builds. BENCH_ROUNDS and
 * BENCH_DARTS (in each room, each round) shorten the run. BENCH_NODE_ARGS goes to Taproom's processes alone.
 */
import { chosen, countIn } from './load/choices.ts';
import { type Cost, figure, measure, quantile, saturate } from './load/measure.ts';
import { type Contender, launchPeer } from './load/peers.ts';
import { BUILDS, type Build, launchBuild, STORES, type Store } from './load/servers.ts';
import { leave, openMany, type Table } from './load/table.ts';
import { openTaproomTable } from './load/taproom-table.ts';
import { printTable, target } from './report.ts';

const ROOMS = 200;
const SPECTATORS = 2;
const ROUNDS = countIn('BENCH_ROUNDS', 3);
const DARTS = countIn('BENCH_DARTS', 100);
const MOVES = ROOMS * DARTS;
/** Rounds that are not counted, while the compiler is still at work. */
const WARM_UP_ROUNDS = 2;
const MOST_TO_RELAY = { plain: 1.75, lean: 1.5 };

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

async function startTaproom(build: Build, store: Store): Promise<Contender> {
  const server = await launchBuild(build, store);
  return { server, openTable: (_url, spectators) => openTaproomTable(server, spectators) };
}

const names = chosen('BENCH_ONLY', TITLES);
const builds = chosen('BENCH_BUILDS', BUILDS);
const entrants = names.flatMap((name): { name: string; title: string; start(): Promise<Contender> }[] =>
  isStore(name)
    ? builds.map((build) => ({
        name: `${build} ${name}`,
        title: `${TITLES[name]}: ${BUILDS[build]}`,
        start: () => startTaproom(build, name),
      }))
    : [{ name, title: TITLES[name], start: () => launchPeer(name) }],
);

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
    for (let round = 0; round < WARM_UP_ROUNDS; round++) await measure(server, tables, () => saturate(tables, DARTS));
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

function judge(store: Store, build: keyof typeof MOST_TO_RELAY): Record<string, string> {
  const [name, most] = [`${build} ${store}`, MOST_TO_RELAY[build]];
  const beside = (peer: string, verdict: (ratio: number) => string): string => {
    const ratio = perMove(name, 'cpu') / perMove(peer, 'cpu');
    return runs.has(peer) ? `${figure(ratio, 2)} ×${verdict(ratio)}` : 'not run';
  };
  return {
    server: runs.get(name)?.title ?? name,
    "CPU to the relay's": beside('relay', (ratio) => `, ${target(`at most ${most}`, ratio <= most)}`),
    "to boardgame.io's": beside('boardgame', (ratio) => `, ${target('under 0.6', ratio < 0.6)}`),
    "to Colyseus's": beside('colyseus', () => ''),
    "to the release's": beside(`released ${store}`, (ratio) => `, ${target('no more', ratio <= 1)}`),
    'bytes down': target('at most 750', perMove(name, 'bytesDown') <= 750),
  };
}

const judged = builds.filter((build) => build !== 'released');
const verdicts = names.filter(isStore).flatMap((store) => judged.map((build) => judge(store, build)));
if (verdicts.length > 0) printTable('Targets', verdicts);

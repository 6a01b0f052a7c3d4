/**
 * A node whose store holds 100,000 games over days: what it uses when idle, how soon it wakes one, and what happens to
 * live play when 5,000 fall due at once. BENCH_ONLY=lmdb picks a store. Each takes about three minutes.
 */
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import type { Archive } from '../apps/server/src/store/archive.ts';
import { openArchive, type StoreSettings } from '../apps/server/src/store/open-store.ts';
import { chosen } from './load/choices.ts';
import { figure, measure, pace, quantile, saturate } from './load/measure.ts';
import { atTables, cpuColumns, delayColumns, megabytes, type Row } from './load/scale/part.ts';
import { launchTaproom, type MeasuredServer, STORES, type Store } from './load/servers.ts';
import { putToSleep, type Sleepers, sleepers } from './load/sleeping-rooms.ts';
import { printTable, target } from './report.ts';

const ROOMS = 100_000;
const LONE_ROOMS = 20;
const LIVE = { rooms: 50, spectators: 2, movesPerSecond: 200 };
/** The play time at which the node starts. */
const START = Date.now();
/** In seconds from then. A node's hourly sweep for expired rooms first comes at 60. */
const AT = { idle: 25, sweep: 55, swept: 80, loneRooms: 82, tables: 88, burst: 105 };
/** Live play is measured for this long before the burst too, to show what the machine itself adds. */
const CALM_SECONDS = 8;
const PATIENCE_MS = 120_000;
/** Two processes that have done the same differ by about this much. */
const MEMORY_NOISE = 1.05;

/** The node with the sleeping rooms, and its store as a backup sees it. */
interface Site {
  readonly server: MeasuredServer;
  readonly archive: Archive;
  /** Time less play time. */
  readonly downtime: number;
}

/** Takes every push without opening it, so as to leave the cores to the server. */
let pushes = 0;
const pushService = createServer((request, response) => {
  pushes++;
  request.resume();
  response.writeHead(201).end();
}).unref();
await once(pushService.listen(0, '127.0.0.1'), 'listening');
const pushOrigin = `http://127.0.0.1:${(pushService.address() as AddressInfo).port}`;

const playTimeAt = (seconds: number): number => START + Math.round(seconds * 1000);
const burstAt = playTimeAt(AT.burst);
/** `entriesEach` is what a wake must add: the timeout, and then the nudge or the bot's darts. */
const burst = [
  { ...(await sleepers(2000, { game: 'darts', turnsPlayed: 8, pushOrigin }, burstAt)), entriesEach: 2, pushesEach: 1 },
  { ...(await sleepers(2000, { game: 'words', turnsPlayed: 12, pushOrigin }, burstAt)), entriesEach: 2, pushesEach: 1 },
  {
    ...(await sleepers(1000, { game: 'darts', turnsPlayed: 0, hasBot: true }, burstAt)),
    entriesEach: 4,
    pushesEach: 0,
  },
];
const lone: Sleepers[] = [];
for (let index = 0; index < LONE_ROOMS; index++)
  lone.push(await sleepers(1, { game: 'words', turnsPlayed: 12 }, playTimeAt(AT.loneRooms + index * 0.23)));
const dueCount = burst.reduce((sum, { codes }) => sum + codes.length, 0);
const rest = await sleepers(ROOMS - dueCount - LONE_ROOMS, { game: 'darts', turnsPlayed: 0 }, playTimeAt(86_400));

function until({ downtime }: Site, seconds: number): Promise<void> {
  return delay(Math.max(0, playTimeAt(seconds) + downtime - Date.now()));
}

/** For each entry that a room has gained, the ms from its deadline to the writing. */
async function lateness({ archive, downtime }: Site, code: string, { entries, deadline }: Sleepers): Promise<number[]> {
  const gained = (await archive.room(code))?.entries.slice(entries.length) ?? [];
  return gained.map(({ at }) => at - downtime - deadline);
}

async function idle(site: Site, empty: MeasuredServer): Promise<Row[]> {
  async function watch(server: MeasuredServer) {
    await until(site, AT.idle);
    const quiet = await measure(server, [], () => until(site, AT.sweep));
    const before = await server.usage('collect');
    const sweep = await measure(server, [], () => until(site, AT.swept));
    const share =
      (quiet.cpu / quiet.seconds + Math.max(0, sweep.cpu - (quiet.cpu / quiet.seconds) * sweep.seconds) / 3600) / 1e4;
    return { share, redisShare: quiet.redisCpu / quiet.seconds / 1e4, before, after: await server.usage('collect') };
  }
  const [none, full] = await Promise.all([watch(empty), watch(site.server)]);
  return [none, full].map((node) => {
    const { share, redisShare, before, after } = node;
    const isNoLarger = (key: 'heap' | 'rss'): boolean => after[key] <= none.after[key] * MEMORY_NOISE;
    return {
      rooms: figure(node === full ? ROOMS : 0),
      CPU: `${figure(share, 2)}% (${target('under 1%', share < 1)})`,
      "Redis's CPU": redisShare > 0 ? `${figure(redisShare, 2)}%` : '',
      'heap MB, before and after the sweep': `${megabytes(before.heap)}, ${megabytes(after.heap)}`,
      'RSS MB': `${megabytes(before.rss)}, ${megabytes(after.rss)}`,
      'less mapped files': `${megabytes(before.rss - before.mapped)}, ${megabytes(after.rss - after.mapped)}`,
      'no more than with none':
        node === full ? `${target('heap', isNoLarger('heap'))}, ${target('RSS', isNoLarger('rss'))}` : '',
    };
  });
}

async function wakeAlone(site: Site): Promise<Row> {
  await until(site, AT.tables + 1);
  const delays = await Promise.all(
    lone.map(async (room) => (await lateness(site, room.codes[0] ?? '', room))[0] ?? Infinity),
  );
  const worst = quantile(delays, 1);
  return {
    'p50 ms': figure(quantile(delays, 0.5)),
    'worst ms': `${figure(worst)} (${target('under 2,000', worst < 2000)})`,
  };
}

function wakeTogether(site: Site): Promise<Row> {
  const rooms = burst.flatMap((group) => group.codes.map((code) => ({ code, group })));
  const owed = rooms.reduce((sum, { group }) => sum + group.pushesEach, 0);
  // Only a sample is watched while the server is busy. Every room is checked afterwards.
  const waiting = rooms.toSorted(() => Math.random() - 0.5).slice(0, 100);
  async function isSampleDone(): Promise<boolean> {
    for (let room = waiting.at(-1); room; room = waiting.at(-1)) {
      if ((await lateness(site, room.code, room.group)).length < room.group.entriesEach) return false;
      waiting.pop();
    }
    return true;
  }
  return atTables(site.server, LIVE, async (tables) => {
    await saturate(tables, 20);
    const calm = await pace(tables, LIVE.movesPerSecond, CALM_SECONDS);
    await until(site, AT.burst);
    pushes = 0;
    const giveUpAt = performance.now() + PATIENCE_MS;
    const cost = await measure(site.server, tables, async () => {
      const delays: number[] = [];
      for (let isLast = false; !isLast; ) {
        isLast = (pushes >= owed && (await isSampleDone())) || performance.now() > giveUpAt;
        delays.push(...(await pace(tables, LIVE.movesPerSecond, 2)));
      }
      return delays;
    });
    let slowest = 0;
    for (const { code, group } of rooms) {
      const gained = await lateness(site, code, group);
      slowest = Math.max(slowest, ...(gained.length === group.entriesEach ? gained : [Infinity]));
    }
    return {
      'all done, s': `${figure(slowest / 1000, 1)} (${target('under 60', slowest < 60_000)})`,
      pushes: `${figure(pushes)} (${target(figure(owed), pushes === owed)})`,
      'p99 ms just before': figure(quantile(calm, 0.99), 1),
      'live moves': figure(cost.result.length),
      ...delayColumns(cost.result),
      ...cpuColumns(cost),
      target: target('p99 under 100 ms', quantile(cost.result, 0.99) < 100),
    };
  });
}

async function runOn(store: Store): Promise<void> {
  const env = { PUSH_ORIGINS: pushOrigin };
  let settings: StoreSettings = { dataDir: '', redisUrl: null };
  const fill = (given: StoreSettings): Promise<void> => {
    settings = given;
    return putToSleep(given, [rest, ...burst, ...lone], START);
  };
  const server = await launchTaproom(store, [], undefined, fill, env);
  const empty = await launchTaproom(store, [], undefined, undefined, env);
  const archive = await openArchive(settings, 'read');
  try {
    const site = { server, archive, downtime: (await archive.clock()).downtime };
    printTable(`${STORES[store]}: an idle node`, await idle(site, empty));
    printTable(`${STORES[store]}: from a room's deadline to its timeout`, [await wakeAlone(site)]);
    printTable(`${STORES[store]}: ${figure(dueCount)} rooms due at once`, [await wakeTogether(site)]);
  } finally {
    await Promise.all([archive.close(), server.stop(), empty.stop()]);
  }
}

for (const store of chosen('BENCH_ONLY', STORES)) await runOn(store);

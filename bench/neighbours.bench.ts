/**
 * One room at its worst, beside quiet ones whose moves are timed. Each noise gets a new server, with rate limits on and a
 * 512 MB heap. BENCH_PARTS=joins,bots picks noises, and BENCH_ONLY=lmdb a store.
 */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { openArchive, type StoreSettings } from '../apps/server/src/store/open-store.ts';
import { openRoom } from '../tests/support/rooms.ts';
import { chosen } from './load/choices.ts';
import { quantile } from './load/measure.ts';
import type { Usage } from './load/probe.ts';
import { delayColumns, megabytes, type Row } from './load/scale/part.ts';
import { launchTaproom, type MeasuredServer, STORES, type Store } from './load/servers.ts';
import { NOISES, type Noise } from './neighbours/noises.ts';
import type { StoredRoom } from './neighbours/stored-rooms.ts';
import { printTable, target } from './report.ts';

const MOST = { p99: 100, worst: 500, heap: 512e6 };
const SETTINGS = {
  RATE_LIMITS: 'on',
  TRUST_PROXY: 'loopback',
  PROBE_STALLS: 'on',
  NODE_OPTIONS: '--max-old-space-size=512',
};
const SAMPLE_EVERY_MS = 100;
/** Enough moves for a p99, however brief the noise. */
const SHORTEST_MS = 5000;

async function fill(settings: StoreSettings, room: StoredRoom): Promise<void> {
  const archive = await openArchive(settings, 'write');
  await archive.addRoom(room);
  for (const game of room.games) await archive.addGame(game);
  await archive.close();
}

async function peaks(server: MeasuredServer, during: Promise<unknown>): Promise<Pick<Usage, 'heap' | 'rss' | 'stall'>> {
  const peak = { heap: 0, rss: 0, stall: 0 };
  do {
    const { heap, rss, mapped, stall } = await server.usage();
    peak.heap = Math.max(peak.heap, heap);
    peak.rss = Math.max(peak.rss, rss - mapped);
    peak.stall = Math.max(peak.stall, stall);
  } while (await Promise.race([during.then(() => false), delay(SAMPLE_EVERY_MS, true)]));
  return peak;
}

async function beside(server: MeasuredServer, makeNoise: () => Promise<string>): Promise<Row> {
  const quiet = fork(new URL('neighbours/quiet-rooms.ts', import.meta.url), [server.url], { stdio: 'ignore' });
  const lost = once(quiet, 'exit').then(() => Promise.reject(new Error('the quiet room lost its connection')));
  const hear = (): Promise<unknown[]> => Promise.race([once(quiet, 'message'), lost]);
  try {
    await hear();
    // The server's start is no stall.
    await server.usage();
    const noise = Promise.race([Promise.all([makeNoise(), delay(SHORTEST_MS)]), lost]);
    const [[outcome], { heap, rss, stall }] = await Promise.all([noise, peaks(server, noise)]);
    quiet.send('stop');
    const [delays] = (await hear()) as [number[]];
    const isMet = quantile(delays, 0.99) < MOST.p99 && quantile(delays, 1) < MOST.worst && heap < MOST.heap;
    const used = { 'longest turn, CPU ms': stall.toFixed(0), 'heap MB': megabytes(heap), 'RSS MB': megabytes(rss) };
    return { ...delayColumns(delays), ...used, outcome, target: target('undisturbed', isMet) };
  } finally {
    quiet.kill();
  }
}

async function runOn(store: Store, noise: Noise, stored: StoredRoom | undefined): Promise<Row> {
  const server = await launchTaproom(store, [], undefined, stored && ((to) => fill(to, stored)), SETTINGS);
  try {
    const room = stored ?? (await openRoom(server.url));
    return await beside(server, () => noise.make(server.url, room));
  } catch (error) {
    return { outcome: `Failed: ${(error as Error).message}`, target: target('undisturbed', false) };
  } finally {
    await server.stop();
  }
}

const rows: Row[] = [];
for (const name of chosen('BENCH_PARTS', NOISES)) {
  const noise: Noise = NOISES[name];
  const stored = await noise.stored?.();
  for (const store of chosen('BENCH_ONLY', STORES)) {
    const blank = { ...delayColumns([]), 'longest turn, CPU ms': '', 'heap MB': '', 'RSS MB': '' };
    rows.push({ 'one room': noise.title, store: STORES[store], ...blank, ...(await runOn(store, noise, stored)) });
    if (process.env.BENCH_PARTS) console.error(Object.values(rows.at(-1) ?? {}).join(' | '));
  }
}
printTable(`A quiet room's moves: p99 under ${MOST.p99} ms, worst under ${MOST.worst} ms, heap under 512 MB`, rows);
// Clients of a server that has failed may still be trying to reach it.
process.exit();

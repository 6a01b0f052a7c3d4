/**
 * What a second node costs. The same rooms of four are played on one node, shared out whole between two on one Redis,
 * and with each room's viewers spread over both, a player and a spectator on each. BENCH_PARTS=darts,mazes picks parts.
 */
import { setTimeout as delay } from 'node:timers/promises';
import { chosen, countIn } from './load/choices.ts';
import { type Cost, figure, measure, pace, quantile, saturate } from './load/measure.ts';
import { openRace, Tally, WARM_UP_MS } from './load/race.ts';
import { cpuColumns, delayColumns, type Row } from './load/scale/part.ts';
import { counterOf, launchTwoNodes } from './load/servers.ts';
import { leave, openMany } from './load/table.ts';
import { openTaproomTable } from './load/taproom-table.ts';
import type { Venue } from './load/visitor.ts';
import { printTable } from './report.ts';

const TABLES = 200;
const DARTS = countIn('BENCH_DARTS', 50);
const ROUNDS = countIn('BENCH_ROUNDS', 3);
const STEADY = { perSecond: 500, seconds: 5 };
const RACES = 30;
const RACE_MS = 10_000;

const server = await launchTwoNodes();
const { url, otherUrl } = server;
const LAYOUTS: Record<string, (room: number) => Venue> = {
  'One node': () => ({ url, isLean: true }),
  'Two nodes, each room on one': (room) => ({ url: room % 2 === 0 ? url : otherUrl, isLean: true }),
  'Two nodes, each room on both': () => ({ url, otherUrl, isLean: true }),
};

const conflicts = (): Promise<number> => counterOf(server, 'taproom_conflicts_total');

async function darts(): Promise<void> {
  const runs = [];
  for (const [layout, venueOf] of Object.entries(LAYOUTS)) {
    const tables = await openMany(TABLES, (room) => openTaproomTable(venueOf(room), 2));
    await saturate(tables, DARTS);
    runs.push({ layout, tables, rounds: [] as Cost[] });
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const { tables, rounds } of runs) rounds.push(await measure(server, tables, () => saturate(tables, DARTS)));
  }
  const rows: Row[] = [];
  for (const { layout, tables, rounds } of runs) {
    const perMove = (key: keyof Cost): string =>
      figure(
        quantile(
          rounds.map((cost) => cost[key]),
          0.5,
        ) /
          (TABLES * DARTS),
      );
    const delays = await pace(tables, STEADY.perSecond, STEADY.seconds);
    rows.push({
      layout,
      "nodes' CPU µs a move": perMove('cpu'),
      "Redis's": perMove('redisCpu'),
      ...delayColumns(delays),
    });
  }
  for (const { tables } of runs) leave(tables);
  printTable(`${TABLES} rooms of darts: CPU when saturated, and delays at ${STEADY.perSecond} moves a second`, rows);
}

async function mazes(): Promise<void> {
  const rows: Row[] = [];
  for (const [layout, venueOf] of Object.entries(LAYOUTS)) {
    const tally = new Tally();
    // Only a busy node gathers steers, which would hide the layout's own cost.
    const races = await openMany(RACES, (room) => openRace({ ...venueOf(room), isLean: false }, tally));
    await delay(2 * WARM_UP_MS);
    const conflictsBefore = await conflicts();
    tally.reset();
    const cost = await measure(server, races, () => delay(RACE_MS));
    rows.push({
      layout,
      'entries a second': figure(tally.entries / cost.seconds),
      'conflicts a second': figure(((await conflicts()) - conflictsBefore) / cost.seconds),
      ...cpuColumns(cost),
      ...delayColumns(tally.lateness),
    });
    for (const race of races) race.stop();
    leave(races);
  }
  printTable(`${RACES} maze races of four: CPU over both nodes, and how late confirmations come`, rows);
}

const PARTS = { darts, mazes };
try {
  for (const name of chosen('BENCH_PARTS', PARTS)) await PARTS[name]();
} finally {
  await server.stop();
}

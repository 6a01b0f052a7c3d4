/** How many real-time rooms one core holds. Rooms are added until confirmations come late twice running. */
import { spawnSync } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { countIn } from '../choices.ts';
import { figure, measure, quantile } from '../measure.ts';
import { INTERVAL_MS, openRace, type Race, Tally, WARM_UP_MS } from '../race.ts';
import type { MeasuredServer } from '../servers.ts';
import { leave, openMany } from '../table.ts';
import { type Contest, cpuColumns, delayColumns, type Outcome } from './part.ts';

const FIRST_ROOMS = countIn('BENCH_MAZES', 40);
const GROWTH = 1.2;
const PLAY_MS = 8000;
/** The compiler shares the one core, and is at work until races have ended and begun again. */
const COMPILING_MS = 60_000;
const ONE_CORE = ['taskset', '--cpu-list', '0'] as const;

const canPin = spawnSync(ONE_CORE[0], [...ONE_CORE.slice(1), 'true']).status === 0;

/** Null if the races did not keep time. */
async function play(server: MeasuredServer, races: readonly Race[], tally: Tally): Promise<Outcome | null> {
  await delay(WARM_UP_MS);
  tally.reset();
  const cost = await measure(server, races, () => delay(PLAY_MS));
  if (!(quantile(tally.lateness, 0.99) < INTERVAL_MS) || tally.stalls > 0) return null;
  const row = {
    rooms: figure(races.length),
    'steers a second': figure(tally.steers / cost.seconds),
    'entries a second': figure(tally.entries / cost.seconds),
    ...delayColumns(tally.lateness),
    ...cpuColumns(cost),
  };
  return { score: races.length, row };
}

/** Maze races of four, on one core. */
export const mazes: Contest = {
  title: `The most maze races of four ${canPin ? 'on one core' : 'on any core (no taskset)'} with p99 under ${figure(INTERVAL_MS)} ms late`,
  wrapper: canPin ? ONE_CORE : [],
  goal: { description: "twice the release's", isMet: (ratio) => ratio >= 2 },
  async run(server) {
    const tally = new Tally();
    const races = await openMany(FIRST_ROOMS, () => openRace(server, tally));
    await delay(COMPILING_MS);
    let best: Outcome = { score: 0, row: { rooms: `under ${FIRST_ROOMS}` } };
    for (let rooms = FIRST_ROOMS; ; rooms = Math.round(rooms * GROWTH)) {
      races.push(...(await openMany(rooms - races.length, () => openRace(server, tally))));
      const outcome = (await play(server, races, tally)) ?? (await play(server, races, tally));
      if (!outcome) break;
      best = outcome;
    }
    for (const race of races) race.stop();
    leave(races);
    return best;
  },
};

/** Real-time rooms on one core. A confirmation is late by the time from when the rules call for it to its arrival. */
import { spawnSync } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { itemAt, pick, seededRandom } from '../../../packages/rules/src/index.ts';
import { DIRECTIONS, type MazeState, maze, TICK_MS } from '../../../packages/rules/src/maze/index.ts';
import { TICKS_PER_ADVANCE, tickAt } from '../../../packages/rules/src/maze/state.ts';
import { openRoom } from '../../../tests/support/rooms.ts';
import { target } from '../../report.ts';
import { figure, measure, quantile } from '../measure.ts';
import { Mirror } from '../mirror.ts';
import { leave, openMany } from '../table.ts';
import { Visitor } from '../visitor.ts';
import type { Wire } from '../wire.ts';
import { cpuColumns, delayColumns, type Part } from './part.ts';

const ROOMS = 100;
const SEATS = 4;
const STEER_EVERY_MS = 250;
/** About how far ahead of the server's clock a player on a fair link stamps a steer. */
const LEAD_TICKS = 4;
const QUICK_PULSE = { everyMs: 800, withinMs: 2400 };
/** The opening countdown, and two seconds of play. */
const WARM_UP_MS = 5000;
const PLAY_MS = 15_000;
const INTERVAL_MS = TICKS_PER_ADVANCE * TICK_MS;
const ONE_CORE = ['taskset', '--cpu-list', '0'] as const;

const random = seededRandom(1);
const canPin = spawnSync(ONE_CORE[0], [...ONE_CORE.slice(1), 'true']).status === 0;

interface Tally {
  lateness: number[];
  steers: number;
  /** Times that play fell so far behind that it went back to a countdown. */
  stalls: number;
}

async function openRace(url: string, tally: Tally): Promise<{ wires: Wire[]; stop(): void }> {
  const { code, token } = await openRoom(url, { mode: 'race' }, 'maze');
  const players = await openMany(SEATS, (seat) => Visitor.join(url, code, `P${seat}`, seat === 0 ? token : undefined));
  const host = itemAt(players, 0);
  const mirror = new Mirror<MazeState>(maze);
  host.wire.onEvent = (name, json) => {
    if (name !== 'events') return;
    const [now, due] = [Date.now(), mirror.state && maze.wakeAt?.(mirror.state, [true])];
    const types = mirror.follow(json);
    if (due && types.includes('advance')) tally.lateness.push(now - due);
    if (types.includes('resume') && !types.includes('room.started')) tally.stalls++;
    if (types.includes('advance') && mirror.state && maze.standing(mirror.state).winners) {
      void host.send({ type: 'start' });
    }
  };
  for (const player of players) {
    player.keepPulsing(QUICK_PULSE.everyMs, QUICK_PULSE.withinMs);
    await player.send({ type: 'sit' });
  }
  await host.send({ type: 'start' });

  let turns = 0;
  const timer = setInterval(() => {
    const { state } = mirror;
    if (!state?.clock || state.clock.time > Date.now()) return;
    const tick = Math.ceil(tickAt(state, Date.now())) + LEAD_TICKS;
    const move = { type: 'steer', direction: pick(DIRECTIONS, random), tick };
    tally.steers++;
    // A steer can cross with the end of its game.
    void itemAt(players, turns++ % SEATS).send({ type: 'move', move }, 'illegal-move');
  }, STEER_EVERY_MS / SEATS);
  return { wires: players.map(({ wire }) => wire), stop: () => clearInterval(timer) };
}

/** 100 maze rooms of four. */
export const mazes: Part = {
  title: `${ROOMS} maze races of four, ${canPin ? 'on one core' : 'on any core (no taskset)'}: how late confirmations come`,
  wrapper: canPin ? ONE_CORE : [],
  async run(server) {
    const tally: Tally = { lateness: [], steers: 0, stalls: 0 };
    const races = await openMany(ROOMS, () => openRace(server.url, tally));
    await delay(WARM_UP_MS);
    Object.assign(tally, { lateness: [], steers: 0, stalls: 0 });
    const cost = await measure(server, races, () => delay(PLAY_MS));
    for (const race of races) race.stop();
    leave(races);
    const isOnTime = quantile(tally.lateness, 0.99) < INTERVAL_MS && tally.stalls === 0;
    return [
      {
        'confirmations a second': figure(tally.lateness.length / cost.seconds),
        'steers a second': figure(tally.steers / cost.seconds),
        ...delayColumns(tally.lateness),
        stalls: figure(tally.stalls),
        ...cpuColumns(cost),
        target: target(`p99 under the ${figure(INTERVAL_MS)} ms between them, and no stall`, isOnTime),
      },
    ];
  },
};

/** Eight players steer four times a second, from level to level, through links with a 150 ms round trip and 30 ms of jitter. */
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { RoomClient } from '../packages/protocol/src/client/index.ts';
import { seededRandom } from '../packages/rules/src/index.ts';
import {
  actorOf,
  type MazeEvent,
  type MazeState,
  Predictor,
  TILE,
  WIDTH,
  type World,
} from '../packages/rules/src/maze/index.ts';
import { ROOT } from '../scripts/root.ts';
import { connectClient, openRoom } from '../tests/support/rooms.ts';
import { startServer } from '../tests/support/server.ts';
import { startSlowLink } from '../tests/support/slow-link.ts';
import { forage } from './maze-forager.ts';
import { printTable, target } from './report.ts';

const PLAYERS = 8;
const PLAY_MS = 120_000;
const FEWEST_LEVEL_CHANGES = 2;
const TURN_EVERY_MS = 250;
const random = seededRandom(1);
const oneWay = (): number => 75 + (random() - 0.5) * 30;
const totals = { steers: 0, late: 0, corrections: 0, levelChanges: 0 };

function stateOf(client: RoomClient): MazeState {
  return client.snapshot().room?.match?.state as MazeState;
}

function isInPlay(client: RoomClient): boolean {
  const { world, clock } = stateOf(client);
  return client.snapshot().room?.phase === 'playing' && !!clock && world.tick > clock.tick;
}

/** How far a seat's eater or ghost moves between two guesses at one tick, if both draw the same one. */
function shift(before: World, after: World, seat: number): number {
  const [a, b] = [actorOf(before, seat), actorOf(after, seat)];
  if (!a || !b || a.status === 'out' || b.status === 'out' || 'shield' in a !== 'shield' in b) return 0;
  const across = Math.abs(a.x - b.x);
  return Math.min(across, WIDTH - across) + Math.abs(a.y - b.y);
}

/** Plays a seat as the web app does, with the real client and predictor. Returns a function that stops it. */
function play(client: RoomClient, seat: number): () => void {
  let predictor = new Predictor();
  let { level } = stateOf(client).world;
  predictor.update(stateOf(client));
  const draw = (): World =>
    predictor.frame({ now: client.clock.time(), roundTrip: client.clock.roundTrip(), isPlayer: true }).world;
  client.onEntry(({ events }) => {
    const before = draw();
    const isRematch = events.some(({ type }) => type === 'room.started');
    if (isRematch) predictor = new Predictor();
    predictor.update(stateOf(client));
    if (seat === 0 && stateOf(client).world.level > level) totals.levelChanges++;
    level = stateOf(client).world.level;
    totals.late += predictor.noteArrivals(events as MazeEvent[]);
    if (!isRematch && shift(before, predictor.frameFor(before.tick).world, seat) > TILE) totals.corrections++;
  });
  const timer = setInterval(() => {
    if (!isInPlay(client)) return;
    const move = predictor.steer(seat, forage(draw(), seat, random));
    if (!move) return;
    totals.steers++;
    const sender = predictor;
    void client.sendOnce({ type: 'move', move }).then(() => sender.forget(move));
  }, TURN_EVERY_MS);
  return () => clearInterval(timer);
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return Math.round(performance.now() - start);
}

// With BENCH_BUSY=1 the server gathers steers, as a busy one does.
const server = await startServer(process.env.BENCH_BUSY ? { program: join(ROOT, 'bench/load/busy-server.ts') } : {});
const [link, others] = [await startSlowLink(server.port, oneWay), await startSlowLink(server.port, oneWay)];
const { code, token } = await openRoom(server.url, { mode: 'race', seed: 7 }, 'maze');
const host = await connectClient(link.url, code, 'P0', token);
const clients = [host];
for (let seat = 1; seat < PLAYERS; seat++) clients.push(await connectClient(others.url, code, `P${seat}`));
for (const client of clients) await client.send({ type: 'sit' });
await host.send({ type: 'start' });
const stops: (() => void)[] = [];
for (const [seat, client] of clients.entries()) {
  await client.until(({ room }) => room?.match);
  await sleep(TURN_EVERY_MS / clients.length);
  stops.push(play(client, seat));
}

// Only time in play counts: countdowns between games would flatter every rate.
let [playedMs, bytes] = [0, 0];
while (playedMs < PLAY_MS) {
  if (host.snapshot().room?.phase === 'finished') await host.send({ type: 'start' });
  await host.until(() => isInPlay(host));
  const [start, bytesBefore] = [performance.now(), link.bytesDown()];
  await host.until(() => !isInPlay(host) || playedMs + performance.now() - start >= PLAY_MS);
  playedMs += performance.now() - start;
  bytes += link.bytesDown() - bytesBefore;
}
for (const stop of stops) stop();

const joinMs = await timed(async () => clients.push(await connectClient(others.url, code, 'Watcher')));
await host.send({ type: 'abandon' });
await host.send({ type: 'start' });
await host.until(() => isInPlay(host));
const observer = await connectClient(server.url, code, 'Observer');
// From here on nothing reaches the server from the host, and nothing tells it so.
link.stall();
const takeoverMs = await timed(() => observer.until(() => stateOf(observer).autopilot[0]));

const latePercent = (100 * totals.late) / totals.steers;
const perMinute = totals.corrections / PLAYERS / (playedMs / 60_000);
const kilobytes = bytes / playedMs;
printTable(`Maze through a 150 ms round trip: ${totals.steers} steers in ${Math.round(playedMs / 1000)} s of play`, [
  {
    measure: 'Level changes',
    value: totals.levelChanges,
    target: target(`at least ${FEWEST_LEVEL_CHANGES}`, totals.levelChanges >= FEWEST_LEVEL_CHANGES),
  },
  {
    measure: 'Steers applied later than stamped',
    value: `${latePercent.toFixed(2)}%`,
    target: target('at most 2%', latePercent <= 2),
  },
  {
    measure: 'Corrections of over a tile to your own character, a minute',
    value: perMinute.toFixed(2),
    target: target('under 1', perMinute < 1),
  },
  {
    measure: 'Down to each client',
    value: `${kilobytes.toFixed(2)} kB/s`,
    target: target('under 5', kilobytes < 5),
  },
  { measure: 'A spectator connects and joins', value: `${joinMs} ms`, target: target('under 1 s', joinMs < 1000) },
  {
    measure: 'A bot takes over from a silent link',
    value: `${takeoverMs} ms`,
    target: target('within 3 s', takeoverMs <= 3000),
  },
]);

for (const open of [...clients, observer, link, others]) open.close();
await server.stop();

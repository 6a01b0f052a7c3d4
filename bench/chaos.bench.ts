/**
 * The long chaos run on each store, and what a rolling restart costs a player. CHAOS_COMMANDS is how many commands each store
 * must acknowledge, CHAOS_SEED picks another schedule, and BENCH_PARTS=restart,Redis,Cluster,LMDB picks parts.
 */
import type { RoomClient } from '../packages/protocol/src/client/index.ts';
import { FIXTURES, runChaos } from '../tests/chaos/run.ts';
import type { SiteStore } from '../tests/chaos/site.ts';
import { waitFor } from '../tests/chaos/wait-for.ts';
import { startNodes } from '../tests/support/nodes.ts';
import { startRedis } from '../tests/support/redis.ts';
import { connectClient, openRoom } from '../tests/support/rooms.ts';
import { chosen, countIn } from './load/choices.ts';
import { printTable, target } from './report.ts';

const SEED = Number(process.env.CHAOS_SEED ?? 2);
const COMMANDS = countIn('CHAOS_COMMANDS', 10_000);
const PARTS = chosen('BENCH_PARTS', { restart: true, Redis: true, Cluster: true, LMDB: true });
/** Further tables, so that every fault meets many commands in flight. */
const MORE_TABLES = Array.from({ length: 40 }, () => ({ game: 'darts', options: { start: 501, legs: 3 } }));
/** Long enough for clients to give a frozen node up. */
const LONGEST_FREEZE_MS = 11_000;
const ROOMS = 10;
const RESTARTS = 4;
/** Nodes hear of stopped time at their next heartbeat, which is within a second. */
const SETTLE_MS = 1500;

async function chaos(store: SiteStore): Promise<Record<string, string | number>> {
  const begun = performance.now();
  const seconds = (): number => Math.round((performance.now() - begun) / 1000);
  const onFault = (fault: string, commands: number): void =>
    console.error(`${store}, ${seconds()} s, ${commands} commands: ${fault}`);
  const fixtures = [...FIXTURES, ...MORE_TABLES];
  const plan = { store, seed: SEED, commands: COMMANDS, fixtures, longestFreezeMs: LONGEST_FREEZE_MS };
  const { violations, faults, acknowledged, play, unwatched } = await runChaos({ ...plan, onFault });
  for (const violation of violations) console.error(violation);
  const ofEachGame = (kind: 'moves' | 'savedGames'): string =>
    ['darts', 'words', 'maze'].map((game) => play[game]?.[kind]).join(', ');
  return {
    store,
    seconds: seconds(),
    faults: faults.length,
    'acknowledged commands': acknowledged,
    'moves (Darts, Words, Maze)': ofEachGame('moves'),
    'saved games': ofEachGame('savedGames'),
    'client states': Object.values(play).reduce((sum, { states }) => sum + states, 0),
    'unwatched (games, timeouts, darts, nudges, pushes)': Object.values(unwatched).join(', '),
    violations: `${violations.length} (${target('none', violations.length === 0)})`,
  };
}

/** From now until a client that has lost its node has had a command acknowledged by another, in ms. */
function timeAway(client: RoomClient, record: (ms: number) => void): () => void {
  const from = performance.now();
  const stop = client.subscribe(() => {
    if (client.snapshot().status === 'live') return;
    stop();
    void client.send({ type: 'chat', text: 'Back' }).then(({ ok }) => record(ok ? performance.now() - from : Infinity));
  });
  return stop;
}

async function rollingRestart(): Promise<Record<string, string | number>> {
  const { signal } = new AbortController();
  const redis = await startRedis();
  const site = await startNodes(redis.url);
  const clients: RoomClient[] = [];
  for (let room = 0; room < ROOMS; room++) {
    const { code } = await openRoom(site.url);
    for (const name of ['Ann', 'Bo']) clients.push(await connectClient(site.url, code, name));
  }
  async function stoppedMs(): Promise<number> {
    const settled = performance.now() + SETTLE_MS;
    await waitFor('the clocks to settle', signal, () => {
      for (const client of clients) client.pulse();
      return performance.now() > settled;
    });
    return Math.min(...clients.map(({ clock }) => clock.time() - clock.now()));
  }

  const away: number[] = [];
  let mostCharged = 0;
  let stopped = await stoppedMs();
  for (let restart = 0; restart < RESTARTS; restart++) {
    const node = site.nodes[restart % 2 === 0 ? 0 : 1];
    const [awayBefore, stoppedBefore] = [away.length, stopped];
    const stops = clients.map((client) => timeAway(client, (ms) => away.push(ms)));
    await node.kill('SIGTERM');
    await Promise.all(clients.map((client) => client.send({ type: 'chat', text: 'Still here' })));
    for (const stop of stops) stop();
    await node.restart();
    stopped = await stoppedMs();
    mostCharged = Math.max(mostCharged, ...away.slice(awayBefore).map((ms) => ms - (stopped - stoppedBefore)));
  }
  for (const client of clients) client.close();
  await Promise.all([site.stop(), redis.stop()]);

  away.sort((a, b) => a - b);
  const longest = away.at(-1) ?? Infinity;
  return {
    'players moved': away.length,
    'median ms': Math.round(away[away.length >> 1] ?? Infinity),
    'longest ms': `${Math.round(longest)} (${target('under 2,000', longest < 2000)})`,
    'most clock time lost, ms': `${Math.round(mostCharged)} (${target('none', mostCharged === 0)})`,
  };
}

const rows = [];
for (const part of PARTS) {
  if (part !== 'restart') rows.push(await chaos(part));
  else printTable('A rolling restart, from SIGTERM to the next acknowledged command', [await rollingRestart()]);
}
if (rows.length > 0) printTable(`Chaos, seed ${SEED}`, rows);

/** Each fault resolves once it has been seen to happen and has been put right, and throws otherwise. */
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { type Command, pick } from '../../packages/rules/src/index.ts';
import { socketsOn } from '../support/nodes.ts';
import type { TestServer } from '../support/server.ts';
import { cutRedis, failOverPrimary, failOverRedis, killRedis, losePrimary } from './redis-faults.ts';
import { everyNodeReaches, outageShows, type Scene, statusOf } from './scene.ts';
import type { SiteStore } from './site.ts';
import { isUnavailable, startTwoHanded } from './two-handed.ts';
import { waitFor } from './wait-for.ts';

/** Socket.IO's acknowledgement of a stored command. */
const ACKNOWLEDGEMENT = /43\d+\[\{"ok":true,"seq":\d+\}\]/;
/** Longer than a node waits for its store, so that it wakes with its calls overdue. */
const SHORTEST_FREEZE_MS = 3200;
const RACES = 12;
const HOLD_MS = 25;

/** A node at random, or the other if that one has no players to harm. A run without players takes the first. */
async function victim({ site, tables, random, signal }: Scene): Promise<TestServer> {
  const candidates = [pick(site.nodes, random), ...site.nodes];
  if (tables.length === 0) return site.nodes[0];
  return waitFor('a node with players', signal, async () => {
    for (const node of candidates) if ((await socketsOn(node).catch(() => 0)) > 0) return node;
    return null;
  });
}

function stopNode(signal: NodeJS.Signals): (scene: Scene) => Promise<void> {
  return async (scene) => {
    const node = await victim(scene);
    await node.kill(signal);
    if (await statusOf(`${node.url}/healthz`)) throw new Error(`A node outlived ${signal}.`);
    await node.restart();
  };
}

async function freezeNode(scene: Scene): Promise<void> {
  const { random, longestFreezeMs } = scene;
  const node = await victim(scene);
  const length = Math.round(SHORTEST_FREEZE_MS + random() * Math.max(0, longestFreezeMs - SHORTEST_FREEZE_MS));
  await node.kill('SIGSTOP');
  const [answer] = await Promise.all([statusOf(`${node.url}/healthz`, AbortSignal.timeout(length)), delay(length)]);
  await node.kill('SIGCONT');
  if (answer) throw new Error('A frozen node answered.');
}

async function cutPlayers({ tables, signal }: Scene): Promise<void> {
  const links = tables.filter(({ fixture }) => !fixture.hasBot).map(({ link }) => link);
  for (const link of links) link.cutAt(ACKNOWLEDGEMENT);
  await waitFor('acknowledgements to cut', signal, () => !links.some((link) => link.isArmed()));
}

/** Sends a dart through each node at once: under one id, or as rivals for one position. */
function race(kind: 'same' | 'rival'): (scene: Scene) => Promise<void> {
  return async ({ site, ledger, signal }) => {
    const player = await startTwoHanded(site, ledger, signal);
    const signalRedis = (name: NodeJS.Signals) => Promise.all(site.redis.map((server) => server.kill(name)));
    let after = player.startSeq;
    for (let round = 0; round < RACES; round++) {
      const dart: Command = { type: 'move', move: { type: 'throw', target: 'S1' }, ...(kind === 'rival' && { after }) };
      // With Redis held for a moment, both nodes decide before either hears of the other.
      await signalRedis('SIGSTOP');
      const [replies] = await Promise.all([
        Promise.all([0, 1].map((hand) => player.send(hand, `${round}-${kind === 'rival' ? hand : 0}`, dart))),
        delay(HOLD_MS).then(() => signalRedis('SIGCONT')),
      ]);
      const stored = replies.flatMap((reply) => (reply.ok ? [reply.seq] : []));
      if (stored.length === 0) throw new Error(`Neither dart was taken: ${JSON.stringify(replies)}`);
      after = Math.max(...stored);
    }
    player.close();
  };
}

/** A limit on the size of the server's files stands in for the disk: the store can rewrite its pages, but not grow. */
async function fillDisk(scene: Scene): Promise<void> {
  const { site, ledger, signal } = scene;
  const [node] = site.nodes;
  const limit = (bytes: number | 'unlimited') => execFileSync('prlimit', [`--pid=${node.pid()}`, `--fsize=${bytes}:`]);
  const player = await startTwoHanded(site, ledger, signal);
  let lines = 0;
  const line = (): [number, string, Command] => [
    0,
    `line-${lines}`,
    { type: 'chat', text: `${lines}`.padEnd(500, '.') },
  ];

  limit(statSync(join(node.dataDir, 'taproom.mdb')).size);
  await waitFor('the disk to fill', signal, async () => {
    for (const last = lines + 50; lines < last; lines++)
      if (isUnavailable(await player.attempt(...line()))) return true;
    return false;
  });
  await outageShows(scene);
  limit('unlimited');
  if (!(await player.send(...line())).ok) throw new Error('A refused line was not taken once there was room.');
  player.close();
}

const ANY: readonly SiteStore[] = ['Redis', 'Cluster', 'LMDB'];

const FAULTS = {
  'kill -9 a node': { on: ANY, cause: stopNode('SIGKILL') },
  'drain a node': { on: ANY, cause: stopNode('SIGTERM') },
  'freeze a node': { on: ANY, cause: freezeNode },
  'kill -9 Redis': { on: ['Redis'], cause: killRedis },
  'fail over to a replica': { on: ['Redis'], cause: failOverRedis },
  'kill -9 a primary': { on: ['Cluster'], cause: losePrimary },
  'fail a primary over': { on: ['Cluster'], cause: failOverPrimary },
  'cut off acknowledgements': { on: ANY, cause: cutPlayers },
  "cut off Redis's answers": { on: ['Redis'], cause: cutRedis },
  'same command twice at once': { on: ANY, cause: race('same') },
  'rival commands at once': { on: ANY, cause: race('rival') },
  'fill the disk': { on: ['LMDB'], cause: fillDisk },
} satisfies Record<string, { on: readonly SiteStore[]; cause(scene: Scene): Promise<void> }>;

/** A fault's name. */
export type Fault = keyof typeof FAULTS;

/** Every fault that a store can meet. */
export function faultsOf(store: SiteStore): Fault[] {
  return (Object.keys(FAULTS) as Fault[]).filter((fault) => FAULTS[fault].on.some((each) => each === store));
}

/** Causes a fault, and waits until every node has all of its store again. */
export async function inflict(fault: Fault, scene: Scene): Promise<void> {
  await FAULTS[fault].cause(scene);
  await everyNodeReaches(scene, 'all');
}

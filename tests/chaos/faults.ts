/** Each fault resolves once it has been seen to happen and has been put right, and throws otherwise. */
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { type Command, pick, type Random } from '../../packages/rules/src/index.ts';
import { socketsOn } from '../support/nodes.ts';
import type { TestServer } from '../support/server.ts';
import type { RoomLedger } from './ledger.ts';
import type { Site } from './site.ts';
import type { Table } from './table.ts';
import { isUnavailable, startTwoHanded } from './two-handed.ts';
import { waitFor } from './wait-for.ts';

/** Socket.IO's acknowledgement of a stored command, and Redis's answer to an append that won. */
const ACKNOWLEDGEMENT = /43\d+\[\{"ok":true,"seq":\d+\}\]/;
const APPENDED = /^(\*\d+\r\n)?:1\r\n/;
/** Longer than a node waits for its store, so that it wakes with its calls overdue. */
const SHORTEST_FREEZE_MS = 3200;
const RACES = 12;
const HOLD_MS = 25;

/** What a fault acts on. */
export interface Scene {
  readonly site: Site;
  readonly tables: readonly Table[];
  readonly ledger: RoomLedger[];
  readonly random: Random;
  readonly signal: AbortSignal;
  readonly longestFreezeMs: number;
}

/** A GET's status, or null if it got none. */
function statusOf(url: string, signal?: AbortSignal): Promise<number | null> {
  return fetch(url, { method: 'HEAD', signal }).then(
    ({ status }) => status,
    () => null,
  );
}

async function readiness({ site, signal }: Scene, status: number): Promise<void> {
  for (const { url } of site.nodes)
    await waitFor(`/readyz to say ${status}`, signal, async () => (await statusOf(`${url}/readyz`)) === status);
}

async function outageShows(scene: Scene): Promise<void> {
  await readiness(scene, 503);
  const clients = () => scene.tables.flatMap((table) => table.clients);
  await waitFor('a player to see the outage', scene.signal, () =>
    clients().some((client) => client.snapshot().status === 'stalled'),
  );
}

function redisOf({ site }: Scene): NonNullable<Site['redis']> {
  if (!site.redis) throw new Error('This fault needs Redis.');
  return site.redis;
}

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

async function killRedis(scene: Scene): Promise<void> {
  const { server } = redisOf(scene);
  await server.kill();
  await outageShows(scene);
  await server.restart();
}

async function cutPlayers({ tables, signal }: Scene): Promise<void> {
  const links = tables.filter(({ fixture }) => !fixture.hasBot).map(({ link }) => link);
  for (const link of links) link.cutAt(ACKNOWLEDGEMENT);
  await waitFor('acknowledgements to cut', signal, () => !links.some((link) => link.isArmed()));
}

async function cutRedis(scene: Scene): Promise<void> {
  const { link } = redisOf(scene);
  for (let cuts = 0; cuts < 3; cuts++) {
    link.cutAt(APPENDED);
    await waitFor('an append to cut', scene.signal, () => !link.isArmed());
  }
}

/** Sends a dart through each node at once: under one id, or as rivals for one position. */
function race(kind: 'same' | 'rival'): (scene: Scene) => Promise<void> {
  return async ({ site, ledger, signal }) => {
    const player = await startTwoHanded(site, ledger, signal);
    let after = player.startSeq;
    for (let round = 0; round < RACES; round++) {
      const dart: Command = { type: 'move', move: { type: 'throw', target: 'S1' }, ...(kind === 'rival' && { after }) };
      // With Redis held for a moment, both nodes decide before either hears of the other.
      await site.redis?.server.kill('SIGSTOP');
      const [replies] = await Promise.all([
        Promise.all([0, 1].map((hand) => player.send(hand, `${round}-${kind === 'rival' ? hand : 0}`, dart))),
        delay(HOLD_MS).then(() => site.redis?.server.kill('SIGCONT')),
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

const FAULTS = {
  'kill -9 a node': stopNode('SIGKILL'),
  'drain a node': stopNode('SIGTERM'),
  'freeze a node': freezeNode,
  'kill -9 Redis': killRedis,
  'cut off acknowledgements': cutPlayers,
  "cut off Redis's answers": cutRedis,
  'same command twice at once': race('same'),
  'rival commands at once': race('rival'),
  'fill the disk': fillDisk,
};

/** A fault's name. */
export type Fault = keyof typeof FAULTS;

/** Every fault that a store can meet. */
export function faultsOf(store: 'Redis' | 'LMDB'): Fault[] {
  const foreign = store === 'Redis' ? /disk/ : /Redis/;
  return (Object.keys(FAULTS) as Fault[]).filter((fault) => !foreign.test(fault));
}

/** Causes a fault, and waits until every node is ready again. */
export async function inflict(fault: Fault, scene: Scene): Promise<void> {
  await FAULTS[fault](scene);
  await readiness(scene, 200);
}

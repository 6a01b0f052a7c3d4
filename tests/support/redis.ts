import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { roomKeys, slotOf } from '../../apps/server/src/store/redis/keys.ts';
import { send } from '../../apps/server/src/store/testing/send.ts';
import { itemAt } from '../../packages/rules/src/lists.ts';
import { freePort } from '../../scripts/free-port.ts';
import { findRedisServer } from '../../scripts/programs.ts';
import { discard, type Service, startService } from './service.ts';

/** Whether suites that need Redis are skipped: it is missing, and this is not CI, where they fail instead. */
export const skipRedis = findRedisServer() === null && process.env.CI !== 'true';

/** A real redis-server. A restart keeps its port and its data. */
export interface TestRedis extends Service {
  readonly url: string;
  readonly port: number;
  /** Ends it, and removes its data. */
  stop(): Promise<void>;
}

/** Starts Redis on a free loopback port, as durable as docker-compose.yml has it, with any further arguments. */
export async function startRedis(args: readonly string[] = []): Promise<TestRedis> {
  const command = findRedisServer();
  if (command === null) throw new Error('redis-server is not on PATH. Install it, or set REDIS_SERVER_PATH.');
  const port = await freePort();
  const dir = await mkdtemp(join(tmpdir(), 'taproom-redis-'));
  const settings = { bind: '127.0.0.1', port, dir, save: '', appendonly: 'yes', appendfsync: 'always' };
  const service = await startService({
    command,
    args: [...Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]), ...args],
    isReady: (output) => output.includes('Ready to accept connections'),
  });
  return { ...service, url: `redis://127.0.0.1:${port}`, port, stop: () => discard(service, dir) };
}

/** Starts a replica of a Redis, and waits until it has the data. */
export async function startReplica(primary: TestRedis): Promise<TestRedis> {
  await send(primary.url, 'CONFIG', 'SET', 'repl-diskless-sync-delay', '0');
  const replica = await startRedis(['--repl-diskless-sync-delay', '0']);
  await send(replica.url, 'REPLICAOF', '127.0.0.1', String(primary.port));
  await until(replica.url, ['INFO', 'replication'], /master_link_status:up/);
  return replica;
}

/** Has a primary and its replica change places, as for maintenance. No write is lost. */
export async function failOver(primary: TestRedis, replica: TestRedis): Promise<void> {
  await until(primary.url, ['INFO', 'replication'], /state=online/);
  await send(primary.url, 'FAILOVER');
  await until(replica.url, ['INFO', 'replication'], /role:master/);
  await until(primary.url, ['INFO', 'replication'], /master_link_status:up.*failover_state:no-failover/s);
}

/** A real Redis Cluster. */
export interface TestCluster {
  /** The first node's. */
  readonly url: string;
  /** Three primaries, each with a third of the slots in order, then the replica if there is one. */
  readonly nodes: readonly TestRedis[];
  stop(): Promise<void>;
}

/** Sends a command again and again until its reply matches. */
export async function until(url: string, command: string[], expected: RegExp): Promise<void> {
  const deadline = Date.now() + 20_000;
  while (!expected.test(String(await send(url, ...command)))) {
    if (Date.now() > deadline) throw new Error(`${command.join(' ')} at ${url} never matched ${expected}`);
    await delay(20);
  }
}

/** Starts a cluster of three primaries on loopback, with a replica of the first if asked. */
export async function startRedisCluster({ replica = false } = {}): Promise<TestCluster> {
  const nodes: (TestRedis & { bus: string })[] = [];
  const stop = async (): Promise<void> => void (await Promise.all(nodes.map((node) => node.stop())));
  try {
    while (nodes.length < (replica ? 4 : 3)) {
      const bus = String(await freePort());
      const quick = ['--repl-diskless-sync-delay', '0', '--repl-ping-replica-period', '1'];
      const cluster = ['--cluster-enabled', 'yes', '--cluster-port', bus, '--cluster-require-full-coverage', 'no'];
      nodes.push({ ...(await startRedis([...cluster, ...quick])), bus });
    }
    for (const [index, { url }] of nodes.entries()) {
      const [from, to] = [Math.round((index * 16_384) / 3), Math.round(((index + 1) * 16_384) / 3)];
      if (index < 3) await send(url, 'CLUSTER', 'ADDSLOTSRANGE', String(from), String(to - 1));
      await send(url, 'CLUSTER', 'SET-CONFIG-EPOCH', String(index + 1));
    }
    for (const [index, { url }] of nodes.entries()) {
      for (const { port, bus } of nodes.slice(0, index))
        await send(url, 'CLUSTER', 'MEET', '127.0.0.1', `${port}`, bus);
    }
    for (const { url } of nodes) await until(url, ['CLUSTER', 'INFO'], /cluster_state:ok.*cluster_slots_ok:16384/s);
    if (replica) {
      await send(
        itemAt(nodes, 3).url,
        'CLUSTER',
        'REPLICATE',
        String(await send(itemAt(nodes, 0).url, 'CLUSTER', 'MYID')),
      );
      await until(itemAt(nodes, 3).url, ['INFO', 'replication'], /master_link_status:up/);
    }
  } catch (error) {
    await stop();
    throw error;
  }
  return { url: itemAt(nodes, 0).url, nodes, stop };
}

/** Which of a new cluster's three primaries holds a room. */
export function primaryOfRoom(code: string): number {
  const slot = slotOf(roomKeys(code, 0).log);
  return [1, 2].filter((index) => slot >= Math.round((index * 16_384) / 3)).length;
}

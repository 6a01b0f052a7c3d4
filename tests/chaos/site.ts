import { fileURLToPath } from 'node:url';
import type { Archive } from '../../apps/server/src/store/archive.ts';
import { openArchive } from '../../apps/server/src/store/open-store.ts';
import { type CuttingLink, startCuttingLink } from '../support/cutting-link.ts';
import { startNodes } from '../support/nodes.ts';
import { type PushService, startPushService } from '../support/push-service.ts';
import { startRedis, startRedisCluster, type TestRedis, until } from '../support/redis.ts';
import { startServer, type TestServer } from '../support/server.ts';
import type { Defect } from './defects.ts';

const DEFECTIVE_SERVER = fileURLToPath(new URL('defective-server.ts', import.meta.url));

/** Where a site keeps its rooms. */
export type SiteStore = 'Redis' | 'Cluster' | 'LMDB';

/** The processes that a run does harm to. */
export interface Site {
  readonly store: SiteStore;
  /** Where players connect. */
  readonly port: number;
  /** With the embedded store, the one server twice. */
  readonly nodes: readonly [TestServer, TestServer];
  /** A lone Redis, which a failover replaces; or a cluster's three primaries, and then the first one's replica. */
  readonly redis: TestRedis[];
  /** The link through which the nodes reach a lone Redis. */
  readonly redisLink: CuttingLink | null;
  readonly push: PushService;
  stop(): Promise<void>;
}

/** Two nodes behind nginx on a Redis or a cluster, or one server on the embedded store. */
export async function startSite(store: SiteStore, defect?: Defect): Promise<Site> {
  const push = await startPushService();
  const env = { RATE_LIMITS: 'off', PUSH_ORIGINS: push.origin };
  const options = defect ? { program: DEFECTIVE_SERVER, env: { ...env, STORE_DEFECT: defect } } : { env };
  if (store === 'LMDB') {
    const node = await startServer(options);
    const stop = (): Promise<void> => node.stop().then(push.stop);
    return { store, port: node.port, nodes: [node, node], redis: [], redisLink: null, push, stop };
  }
  const redis = store === 'Cluster' ? [...(await startRedisCluster({ replica: true })).nodes] : [await startRedis()];
  const { port } = redis[0] as TestRedis;
  const redisLink = store === 'Redis' ? await startCuttingLink(port) : null;
  const front = await startNodes(`redis://127.0.0.1:${redisLink?.port ?? port}`, options);
  async function stop(): Promise<void> {
    redisLink?.close();
    await Promise.all([front, push, ...redis].map((part) => part.stop()));
  }
  return { store, port: front.port, nodes: front.nodes, redis, redisLink, push, stop };
}

/** Reads a site's store directly. */
export function readStore({ redis, nodes }: Site): Promise<Archive> {
  return openArchive({ redisUrl: redis[0]?.url ?? null, dataDir: nodes[0].dataDir }, 'read');
}

/** Kills every process, and starts Redis again, so that all that is left is what was on the disk. */
export async function killEverything({ store, nodes, redis }: Site): Promise<void> {
  await Promise.all([...nodes, ...redis].map((service) => service.kill()));
  await Promise.all(redis.map((server) => server.restart()));
  if (store === 'Cluster') for (const { url } of redis) await until(url, ['CLUSTER', 'INFO'], /cluster_state:ok/);
}

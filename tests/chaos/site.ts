import { fileURLToPath } from 'node:url';
import { type CuttingLink, startCuttingLink } from '../support/cutting-link.ts';
import { startNodes } from '../support/nodes.ts';
import { type PushService, startPushService } from '../support/push-service.ts';
import { startRedis, type TestRedis } from '../support/redis.ts';
import { startServer, type TestServer } from '../support/server.ts';
import type { Defect } from './defects.ts';

const DEFECTIVE_SERVER = fileURLToPath(new URL('defective-server.ts', import.meta.url));

/** The processes that a run does harm to. */
export interface Site {
  /** Where players connect. */
  readonly port: number;
  /** With the embedded store, the one server twice. */
  readonly nodes: readonly [TestServer, TestServer];
  /** Redis, and the link through which the nodes reach it. */
  readonly redis: { readonly server: TestRedis; readonly link: CuttingLink } | null;
  readonly push: PushService;
  stop(): Promise<void>;
}

/** Two nodes behind nginx on one Redis, or one server on the embedded store. */
export async function startSite(store: 'Redis' | 'LMDB', defect?: Defect): Promise<Site> {
  const push = await startPushService();
  const env = { RATE_LIMITS: 'off', PUSH_ORIGINS: push.origin };
  const options = defect ? { program: DEFECTIVE_SERVER, env: { ...env, STORE_DEFECT: defect } } : { env };
  if (store === 'LMDB') {
    const node = await startServer(options);
    return { port: node.port, nodes: [node, node], redis: null, push, stop: () => node.stop().then(push.stop) };
  }
  const server = await startRedis();
  const link = await startCuttingLink(server.port);
  const front = await startNodes(`redis://127.0.0.1:${link.port}`, options);
  async function stop(): Promise<void> {
    link.close();
    await Promise.all([front.stop(), server.stop(), push.stop()]);
  }
  return { port: front.port, nodes: front.nodes, redis: { server, link }, push, stop };
}

import { startNginx } from './nginx.ts';
import { type ServerOptions, startServer, type TestServer } from './server.ts';

/** Two nodes behind nginx, as docker-compose.yml has them. */
export interface TestNodes {
  /** The proxy's. */
  readonly url: string;
  readonly port: number;
  readonly nodes: readonly [TestServer, TestServer];
  stop(): Promise<void>;
}

/** Starts them on a Redis. */
export async function startNodes(redisUrl: string, { env, program }: ServerOptions = {}): Promise<TestNodes> {
  const options = { env: { REDIS_URL: redisUrl, TRUST_PROXY: '1', RATE_LIMITS: 'off', ...env }, program };
  const nodes = await Promise.all([startServer(options), startServer(options)]);
  const proxy = await startNginx(nodes[0].port, nodes[1].port);
  async function stop(): Promise<void> {
    await Promise.all([proxy, ...nodes].map((service) => service.stop()));
  }
  return { url: proxy.url, port: proxy.port, nodes, stop };
}

/** The value of one of a node's metrics. */
export async function metricOf({ url }: Pick<TestServer, 'url'>, name: string): Promise<number> {
  const metrics = await (await fetch(`${url}/metrics`)).text();
  return Number(new RegExp(`^${name} (\\S+)`, 'm').exec(metrics)?.[1]);
}

/** How many sockets a node holds. */
export function socketsOn(node: TestServer): Promise<number> {
  return metricOf(node, 'taproom_sockets');
}

/** Servers under test, each in a process of its own that can be asked what it has used. */
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { StoreSettings } from '../../apps/server/src/store/open-store.ts';
import { freePort } from '../../scripts/free-port.ts';
import { ROOT } from '../../scripts/root.ts';
import { startRedis } from '../../tests/support/redis.ts';
import { taproomPath } from '../../tests/support/server.ts';
import { startService } from '../../tests/support/service.ts';
import { releasedBuild } from '../released.ts';
import { compile } from './compile.ts';
import type { Usage } from './probe.ts';
import type { Venue } from './visitor.ts';

/** Taproom's stores. */
export const STORES = { lmdb: 'LMDB', redis: 'Redis' } as const;

/** One of Taproom's stores. */
export type Store = keyof typeof STORES;

/** What is compared: the release, and today's build with each kind of client. */
export const BUILDS = { released: 'The release', plain: 'Now, protocol 1', lean: 'Now, our client' } as const;

/** One of the things that are compared. */
export type Build = keyof typeof BUILDS;

/** A running server. */
export interface MeasuredServer extends Venue {
  /** With `collect`, garbage is collected first. */
  usage(collect?: 'collect'): Promise<Usage>;
  /** The CPU time of the Redis behind it, if there is one, in µs. */
  redisCpu?(): Promise<number>;
  stop(): Promise<void>;
}

interface Launch {
  readonly script: string;
  readonly readyPath: string;
  readonly nodeArgs?: readonly string[];
  /** A command to run Node under. */
  readonly wrapper?: readonly string[];
  readonly env?: Record<string, string>;
}

const probe = await compile(join(ROOT, 'bench/load/probe.ts'), join(ROOT, 'node_modules/.cache/bench'));

const scratch = await mkdtemp(join(tmpdir(), 'taproom-bench-'));
// On exit, so that a run that fails leaves no store behind either.
process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));

async function answers(url: string): Promise<boolean> {
  const response = await fetch(url).catch(() => null);
  await response?.arrayBuffer();
  return response?.ok === true;
}

/** Starts a Node server that listens on PORT, and waits until a path answers. */
export async function launch({ script, readyPath, nodeArgs = [], wrapper = [], env }: Launch): Promise<MeasuredServer> {
  const [port, probePort] = await Promise.all([freePort(), freePort()]);
  const url = `http://127.0.0.1:${port}`;
  const node = [process.execPath, '--expose-gc', '--import', pathToFileURL(probe).href, ...nodeArgs, script];
  const [command = '', ...args] = [...wrapper, ...node];
  const service = await startService({
    command,
    args,
    // Nothing else is inherited: a developer's own settings must not send the load to their real store.
    env: { PATH: process.env.PATH, NODE_ENV: 'production', PORT: `${port}`, PROBE_PORT: `${probePort}`, ...env },
    isReady: () => answers(url + readyPath),
  });
  return {
    url,
    usage: async (collect) => (await (await fetch(`http://127.0.0.1:${probePort}/${collect ?? ''}`)).json()) as Usage,
    // SIGKILL would lose a profile.
    stop: () => service.kill('SIGTERM'),
  };
}

async function cpuOfRedis(port: number): Promise<number> {
  const socket = connect(port, '127.0.0.1').setEncoding('utf8');
  socket.write('INFO cpu\r\n');
  const [info] = (await once(socket, 'data')) as [string];
  socket.destroy();
  const times = [...info.matchAll(/^used_cpu_(?:sys|user)(?:_children)?:([\d.]+)/gm)];
  return times.reduce((sum, [, seconds]) => sum + Number(seconds) * 1e6, 0);
}

/** It has no rate limits, and Node gets BENCH_NODE_ARGS. */
function launchNode(script: string, wrapper: readonly string[], env: Record<string, string>): Promise<MeasuredServer> {
  return launch({
    script,
    readyPath: '/readyz',
    nodeArgs: process.env.BENCH_NODE_ARGS?.split(' ').filter(Boolean),
    wrapper,
    env: { HOST: '127.0.0.1', RATE_LIMITS: 'off', ...env },
  });
}

/** Starts the built Taproom on a new store, which `fill` sees first. */
export async function launchTaproom(
  store: Store,
  wrapper: readonly string[] = [],
  script = taproomPath,
  fill?: (settings: StoreSettings) => Promise<void>,
  env: Record<string, string> = {},
): Promise<MeasuredServer> {
  const dataDir = await mkdtemp(join(scratch, `${store}-`));
  const redis = store === 'redis' ? await startRedis() : null;
  await fill?.({ dataDir, redisUrl: redis?.url ?? null });
  const server = await launchNode(script, wrapper, { DATA_DIR: dataDir, REDIS_URL: redis?.url ?? '', ...env });
  return {
    ...server,
    redisCpu: redis ? () => cpuOfRedis(redis.port) : undefined,
    async stop() {
      await server.stop();
      await redis?.stop();
    },
  };
}

/** Starts one of the builds that are compared. */
export async function launchBuild(build: Build, store: Store, wrapper?: readonly string[]): Promise<MeasuredServer> {
  const server = await launchTaproom(store, wrapper, build === 'released' ? releasedBuild() : taproomPath);
  return { ...server, isLean: build === 'lean' };
}

/** Starts two nodes on one Redis. What they use is summed. */
export async function launchTwoNodes(): Promise<MeasuredServer & { readonly otherUrl: string }> {
  const redis = await startRedis();
  const start = (): Promise<MeasuredServer> => launchNode(taproomPath, [], { REDIS_URL: redis.url });
  const [first, second] = [await start(), await start()];
  return {
    url: first.url,
    redisCpu: () => cpuOfRedis(redis.port),
    otherUrl: second.url,
    async usage(collect) {
      const [a, b] = await Promise.all([first.usage(collect), second.usage(collect)]);
      const stall = Math.max(a.stall, b.stall);
      return { stall, cpu: a.cpu + b.cpu, rss: a.rss + b.rss, mapped: a.mapped + b.mapped, heap: a.heap + b.heap };
    },
    async stop() {
      await Promise.all([first.stop(), second.stop()]);
      await redis.stop();
    },
  };
}

/** One of a server's counters at `/metrics`, summed over its nodes. */
export async function counterOf({ url, otherUrl }: Venue, name: string): Promise<number> {
  const pages = await Promise.all(
    [url, ...(otherUrl ? [otherUrl] : [])].map(async (node) => (await fetch(`${node}/metrics`)).text()),
  );
  return pages.reduce((sum, page) => sum + Number(new RegExp(`^${name} (\\d+)`, 'm').exec(page)?.[1]), 0);
}

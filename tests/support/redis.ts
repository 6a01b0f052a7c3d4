import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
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

import { mkdtemp, readFile, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../../scripts/free-port.ts';
import { findNginx } from '../../scripts/programs.ts';
import { recipe } from './recipes.ts';
import { discard, startService } from './service.ts';

/** Whether suites that need nginx are skipped: it is missing, and this is not CI, where they fail instead. */
export const skipNginx = findNginx() === null && process.env.CI !== 'true';

/** A real nginx in front of two nodes. */
export interface TestProxy {
  readonly url: string;
  readonly port: number;
  /** All that it has logged. */
  logs(): Promise<string>;
  stop(): Promise<void>;
}

/** Runs deploy/nginx.conf on loopback, with only its addresses and paths swapped, and any `edits` made. */
export async function startNginx(
  firstPort: number,
  secondPort: number,
  edits: Record<string, string> = {},
): Promise<TestProxy> {
  const command = findNginx();
  if (command === null) throw new Error('nginx is not on PATH. Install it, or set NGINX_PATH.');
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const folder = await mkdtemp(join(tmpdir(), 'taproom-nginx-'));
  const swaps = {
    ' /tmp/': ` ${folder}/`,
    'listen 8080': `listen 127.0.0.1:${port}`,
    'taproom-1:3000': `127.0.0.1:${firstPort}`,
    'taproom-2:3000': `127.0.0.1:${secondPort}`,
    // Node's pipes are sockets, which can't be opened by name.
    '/dev/stderr': join(folder, 'failures.log'),
    ...edits,
  };
  await writeFile(join(folder, 'nginx.conf'), recipe('nginx.conf', swaps));
  const service = await startService({
    command,
    // As one process, so that killing it leaves no workers behind.
    args: ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr', '-g', 'daemon off; master_process off;'],
    isReady: () =>
      fetch(`${url}/healthz`, { method: 'HEAD' }).then(
        ({ ok }) => ok,
        () => false,
      ),
  });
  const logs = async (): Promise<string> => service.output() + (await readFile(join(folder, 'failures.log'), 'utf8'));
  return { url, port, logs, stop: () => discard(service, folder) };
}

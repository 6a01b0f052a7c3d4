import { mkdtemp, readFile, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findCaddy } from '../../scripts/programs.ts';
import { recipe } from './recipes.ts';
import { discard, type Service, startService } from './service.ts';

/** Whether suites that need Caddy are skipped: it is missing, and this is not CI, where they fail instead. */
export const skipCaddy = findCaddy() === null && process.env.CI !== 'true';

/** These keep it on loopback, out of the machine's trust store, and away from any public authority. */
const CONTAINED = [
  'admin off',
  'default_bind 127.0.0.1',
  'local_certs',
  'skip_install_trust',
  'auto_https disable_redirects',
];

/** A real Caddy, which signs for localhost. */
export interface TestCaddy extends Service {
  /** The certificate of its own authority. */
  readonly ca: Buffer;
  stop(): Promise<void>;
}

/** Runs deploy/Caddyfile at https://localhost on a port, in front of a server. */
export async function startCaddy(port: number, serverPort: number): Promise<TestCaddy> {
  const command = findCaddy();
  if (command === null) throw new Error('caddy is not on PATH. Install it, or set CADDY_PATH.');
  const folder = await mkdtemp(join(tmpdir(), 'taproom-caddy-'));
  const config = recipe('Caddyfile', {
    '\tlog {': [...CONTAINED, `storage file_system ${folder}`, 'log {'].join('\n'),
    'taproom.example': `localhost:${port}`,
    '127.0.0.1:3000': `127.0.0.1:${serverPort}`,
    'lb_try_duration 5s': 'lb_try_duration 100ms',
  });
  await writeFile(join(folder, 'Caddyfile'), config);
  const service = await startService({
    command,
    args: ['run', '--config', join(folder, 'Caddyfile')],
    env: { HOME: folder },
    isReady: (output) => output.includes('certificate obtained successfully'),
  });
  const ca = await readFile(join(folder, 'pki/authorities/local/root.crt'));
  return { ...service, ca, stop: () => discard(service, folder) };
}

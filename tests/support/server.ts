import { execFile } from 'node:child_process';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { freePort } from '../../scripts/free-port.ts';
import { discard, type Service, startService } from './service.ts';

const dist = process.env.TAPROOM_DIST || fileURLToPath(new URL('../../dist', import.meta.url));

/** The built command. TAPROOM_DIST names another build: its folder, or its taproom.js. */
export const taproomPath = dist.endsWith('.js') ? resolve(dist) : resolve(dist, 'taproom.js');

/** The folder of that build, where a server finds the web app, the word list and its workers. */
export const buildFolder = new URL('.', pathToFileURL(taproomPath));

/** The built server, in a process of its own. A restart keeps its port and its data. */
export interface TestServer extends Service {
  readonly url: string;
  readonly port: number;
  readonly dataDir: string;
  /** Ends it, and removes the temporary folder that was made for it. */
  stop(): Promise<void>;
}

async function answers(url: string): Promise<boolean> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(2000) });
    await response.arrayBuffer();
    return response.ok;
  } catch {
    return false;
  }
}

/** How to run a server. */
export interface ServerOptions {
  readonly env?: Record<string, string>;
  /** Another build's taproom.js, or a TypeScript program that serves. */
  readonly program?: string;
}

/** Starts the server on a free loopback port with an empty store, and waits until it is ready. */
export async function startServer({ env = {}, program = taproomPath }: ServerOptions = {}): Promise<TestServer> {
  const port = Number(env.PORT ?? (await freePort()));
  const folder = await mkdtemp(join(tmpdir(), 'taproom-data-'));
  const dataDir = env.DATA_DIR ?? folder;
  const url = `http://127.0.0.1:${port}`;
  // A developer's own settings must not send a test to their real store.
  const { REDIS_URL, PUBLIC_URL, TRUST_PROXY, RATE_LIMITS, ...inherited } = process.env;
  const service = await startService({
    command: process.execPath,
    args: program.endsWith('.ts') ? ['--import', 'tsx', program] : [program],
    env: { ...inherited, HOST: '127.0.0.1', PORT: String(port), DATA_DIR: dataDir, ...env },
    isReady: () => answers(`${url}/readyz`),
  });
  return { ...service, url, port, dataDir, stop: () => discard(service, folder) };
}

/** What a server prints as it refuses to start. It throws if the server does anything but exit with 1. */
export async function refusalToStart(env: Record<string, string>, prefix: readonly string[] = []): Promise<string> {
  const [command = '', ...args] = [...prefix, process.execPath, taproomPath];
  const options = { env: { PATH: process.env.PATH, HOST: '127.0.0.1', PORT: '0', ...env }, timeout: 15_000 };
  const { code, signal, stdout, stderr } = await promisify(execFile)(command, args, options).catch((error) => error);
  if (code !== 1) throw new Error(`The server ended with ${signal ?? code}, and printed: ${stdout}${stderr}`);
  return stdout + stderr;
}

/** The lines of a server's log that have a message. */
export function logged(server: Service, message: string): Record<string, unknown>[] {
  const lines = server.output().match(/^\{.*\}$/gm) ?? [];
  return lines.map((line) => JSON.parse(line)).filter(({ msg }) => msg.includes(message));
}

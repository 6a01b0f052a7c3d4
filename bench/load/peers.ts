/** The servers that Taproom is measured beside. They have their own packages, which only this file installs. */
import { execSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../scripts/root.ts';
import { compile } from './compile.ts';
import { launch, type MeasuredServer } from './servers.ts';
import type { OpenTable } from './table.ts';

const FOLDER = join(ROOT, 'bench/peers');
const READY_PATHS = { relay: '/', boardgame: '/games', colyseus: '/' } as const;

/** A server, and the way to play darts on it. */
export interface Contender {
  readonly server: MeasuredServer;
  readonly openTable: OpenTable;
}

function install(): void {
  const lock = readFileSync(join(FOLDER, 'package-lock.json'), 'utf8');
  const stamp = join(FOLDER, 'node_modules/.installed');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === lock) return;
  execSync('npm ci --ignore-scripts --no-audit --no-fund --loglevel=error', { cwd: FOLDER, stdio: ['ignore', 2, 2] });
  writeFileSync(stamp, lock);
}

/** Starts a peer, installing the peers first if need be. */
export async function launchPeer(name: keyof typeof READY_PATHS): Promise<Contender> {
  install();
  const script = await compile(join(FOLDER, `${name}-server.ts`), join(FOLDER, 'node_modules/.cache'));
  // A computed path keeps the peers, whose types are seldom installed, out of the type check.
  const client = (await import(pathToFileURL(join(FOLDER, `${name}-table.ts`)).href)) as { openTable: OpenTable };
  return { server: await launch({ script, readyPath: READY_PATHS[name] }), openTable: client.openTable };
}

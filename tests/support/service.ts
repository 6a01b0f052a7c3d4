import { type ChildProcess, spawn } from 'node:child_process';
import { rm } from 'node:fs/promises';
import { setTimeout as delay } from 'node:timers/promises';

const START_MS = 30_000;
const POLL_MS = 20;

const running = new Set<ChildProcess>();
process.on('exit', () => {
  for (const child of running) child.kill('SIGKILL');
});

/** How to run a program, and how to tell from its output or otherwise that it is ready. */
interface Recipe {
  readonly command: string;
  readonly args: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
  isReady(output: string): boolean | Promise<boolean>;
}

/** A program that a test can signal and start again. */
export interface Service {
  /** Sends a signal, SIGKILL by default, and waits for the exit unless it is SIGSTOP or SIGCONT. */
  kill(signal?: NodeJS.Signals): Promise<void>;
  /** Kills it if it is running, starts it as before, and waits until it is ready. */
  restart(): Promise<void>;
  /** All that it has printed, over every run. */
  output(): string;
  /** The process id of its latest run. */
  pid(): number | undefined;
}

/** Starts a program and waits until it is ready. If it never is, the error holds its output. */
export async function startService({ command, args, env, isReady }: Recipe): Promise<Service> {
  let current: { child: ChildProcess; closed: Promise<void> } | null = null;
  let output = '';

  async function kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
    current?.child.kill(signal);
    if (signal !== 'SIGSTOP' && signal !== 'SIGCONT') await current?.closed;
  }

  async function restart(): Promise<void> {
    await kill();
    const from = output.length;
    const child = spawn(command, args, { env, stdio: ['ignore', 'pipe', 'pipe'] });
    running.add(child);
    const record = (text: unknown): void => {
      output += String(text);
    };
    child.on('error', record);
    for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', record);
    const closed = new Promise<void>((resolve) => child.on('close', resolve)).then(() => void running.delete(child));
    current = { child, closed };

    const deadline = Date.now() + START_MS;
    while (!(await isReady(output.slice(from)))) {
      if (!running.has(child) || Date.now() > deadline) {
        await kill();
        throw new Error(`${[command, ...args].join(' ')} did not start:\n${output.slice(from)}`);
      }
      await delay(POLL_MS);
    }
  }

  await restart();
  return { kill, restart, output: () => output, pid: () => current?.child.pid };
}

/** Stops a service for good, and removes its folder. */
export async function discard(service: Service, folder: string): Promise<void> {
  await service.kill();
  await rm(folder, { recursive: true, force: true });
}

/** Servers in the test's own process, with real sockets, on one in-memory store and a clock that the test moves. */
import { createClock } from '@sinonjs/fake-timers';
import { pino } from 'pino';
import { expect, onTestFinished } from 'vitest';
import { type RunningServer, startServer } from '../../apps/server/src/server.ts';
import { readSettings } from '../../apps/server/src/settings.ts';
import type { StorageLimit } from '../../apps/server/src/storage-allowance.ts';
import { MemoryDatabase, MemoryStore } from '../../apps/server/src/store/testing/memory-store.ts';
import type { Timers } from '../../apps/server/src/timers.ts';
import type { RoomClient } from '../../packages/protocol/src/client/index.ts';
import type { Catalog } from '../../packages/rules/src/index.ts';
import { buildFolder } from './server.ts';

/** Less than the time within which a client in a real-time game promises its next pulse. */
const PULSE_EVERY_MS = 800;
/** Far from the real date, so that each node sets its clock by the store's alone. */
const START = Date.UTC(2020, 0, 1);
const STEP_MS = 25;
const LONGEST_SEARCH_MS = 60_000;

interface NodeOptions {
  readonly env?: Record<string, string>;
  readonly catalog?: Catalog;
  /** By default a node is not busy, however hard the test's process is working. */
  readonly isBusy?: boolean;
  readonly storageLimit?: StorageLimit;
}

/** One server. A restart keeps its port. */
export interface SimulatedNode {
  readonly url: string;
  /** Stops it as a crash does: nothing more reaches the store. */
  kill(): Promise<void>;
  /** Stops it as SIGTERM does, and moves time on for as long as that takes. */
  drain(): Promise<void>;
  /** Kills it if it is running, and starts it with these options. */
  restart(options?: NodeOptions): Promise<void>;
}

/** Time stands still for its nodes and its store until the test moves it. Clients keep real time. */
export class SimulatedSite {
  readonly #clock = createClock(START);
  readonly database = new MemoryDatabase(() => this.#clock.now);
  readonly #timers: Timers = {
    elapsed: () => this.#clock.now,
    after: (ms, task) => {
      const timer = this.#clock.setTimeout(task, ms);
      return () => this.#clock.clearTimeout(timer);
    },
  };

  /** Starts a node, which stops with the test, and fails the test if it has logged a bug. */
  async startNode(options?: NodeOptions): Promise<SimulatedNode> {
    let running: { server: RunningServer; store: MemoryStore } | null = null;
    let port = 0;
    const logged: string[] = [];
    const log = pino({}, { write: (line) => void logged.push(line) });
    const drain = async (): Promise<void> => {
      const closing = running?.server.close().then(() => true);
      running = null;
      while (closing && !(await Promise.race([closing, this.pass(STEP_MS)])));
    };
    const kill = async (): Promise<void> => {
      await running?.store.close();
      await running?.server.close();
      running = null;
    };
    const restart = async ({ env, isBusy = false, ...parts }: NodeOptions = {}): Promise<void> => {
      await kill();
      const settings = readSettings({ HOST: '127.0.0.1', PORT: String(port), RATE_LIMITS: 'off', ...env });
      const store = new MemoryStore(this.database);
      const server = await startServer(settings, buildFolder, {
        ...parts,
        store,
        load: { isBusy },
        timers: this.#timers,
        log,
      });
      running = { server, store };
      port = server.port;
    };
    onTestFinished(async () => {
      await kill();
      expect(logged.filter((line) => line.includes('unexpected error'))).toEqual([]);
    });
    await restart(options);
    return { url: `http://127.0.0.1:${port}`, kill, drain, restart };
  }

  /** Moves time on, running every timer on the way. `clients` keep up their pulses, and have heard it all by the end. */
  async pass(ms: number, clients: readonly RoomClient[] = []): Promise<void> {
    // Messages keep their order, so the answer to any request comes after all that was sent before it.
    const roundTrip = () => Promise.all(clients.map((client) => client.history()));
    const step = clients.length > 0 ? PULSE_EVERY_MS : ms;
    for (let left = ms; left > 0; left -= step) {
      for (const client of clients) client.pulse();
      await roundTrip();
      await this.#clock.tickAsync(Math.min(left, step));
    }
    await roundTrip();
  }

  /** Moves time on in small steps until a condition holds. It throws if a minute is not enough. */
  async passUntil(condition: () => unknown, clients: readonly RoomClient[]): Promise<void> {
    for (let passed = 0; !condition(); passed += STEP_MS) {
      if (passed >= LONGEST_SEARCH_MS) throw new Error(`A minute passed without ${condition}`);
      await this.pass(STEP_MS, clients);
    }
  }
}

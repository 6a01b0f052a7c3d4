import { availableParallelism } from 'node:os';
import type { RulesName, Tagged } from '@taproom/rules';
import { Piscina } from 'piscina';
import type { ResourceFiles } from '../games/resources.ts';

const IDLE_MS = 120_000;
const MAX_THREADS = 2;

/** A position that a bot has to move in. */
export interface BotRequest extends RulesName {
  /** The state as the bot's seat may see it. */
  readonly view: unknown;
  /** The key of the data that the game needs. */
  readonly resource: string | undefined;
  readonly seat: number;
  readonly level: string;
}

/** Finds bots' moves on worker threads, so that no room waits for another's bot. */
export class BotPool {
  readonly #pool: Piscina<BotRequest, Tagged>;

  /** `assets` is the build's folder. */
  constructor(files: ResourceFiles, assets: URL) {
    this.#pool = new Piscina({
      filename: new URL('bot-worker.js', assets).href,
      workerData: files,
      minThreads: 0,
      // One core is left to the event loop.
      maxThreads: Math.max(1, Math.min(MAX_THREADS, availableParallelism() - 1)),
      idleTimeout: IDLE_MS,
    });
  }

  choose(request: BotRequest): Promise<Tagged> {
    return this.#pool.run(request);
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}

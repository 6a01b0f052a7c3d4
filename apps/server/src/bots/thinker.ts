import { availableParallelism } from 'node:os';
import type { Tagged } from '@taproom/rules';
import { Piscina } from 'piscina';
import type { ResourceFiles } from '../games/resources.ts';

const IDLE_MS = 120_000;
const MAX_THREADS = 2;

/** A position that a bot has to move in. */
export interface Puzzle {
  readonly game: string;
  /** The state as the bot's seat may see it. */
  readonly view: unknown;
  readonly seat: number;
  readonly level: string;
}

/** Finds bots' moves on worker threads, so that no room waits for another's bot. */
export class Thinker {
  readonly #pool: Piscina<Puzzle, Tagged>;

  /** `assets` is the build's folder. */
  constructor(files: ResourceFiles, assets: URL) {
    this.#pool = new Piscina({
      filename: new URL('bot-worker.js', assets).href,
      workerData: new Map([...files].map(([game, { bytes }]) => [game, { bytes }])),
      minThreads: 0,
      // One core is left to the event loop.
      maxThreads: Math.max(1, Math.min(MAX_THREADS, availableParallelism() - 1)),
      idleTimeout: IDLE_MS,
    });
  }

  choose(puzzle: Puzzle): Promise<Tagged> {
    return this.#pool.run(puzzle);
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}

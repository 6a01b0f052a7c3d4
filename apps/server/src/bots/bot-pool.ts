import { availableParallelism } from 'node:os';
import type { RulesName, Tagged } from '@taproom/rules';
import { Piscina } from 'piscina';
import type { ResourceFiles } from '../games/resources.ts';

const IDLE_MS = 120_000;
const MAX_THREADS = 2;

/** How long a bot may think. It counts from the request, so a busy server's bots think less and don't fall behind. */
export const THINKING_MS = 1000;

/** A bot that has not answered by now is stuck, and its thread is ended. */
const OVERRUN_MS = 60_000;

/** A position that a bot has to move in. */
export interface BotRequest extends RulesName {
  /** The state as the bot's seat may see it. */
  readonly view: unknown;
  /** The key of the data that the game needs. */
  readonly resource: string | undefined;
  readonly seat: number;
  readonly level: string;
}

/** A request as a worker gets it. */
export interface BotTask extends BotRequest {
  /** On `process.hrtime`, which threads share. */
  readonly deadline: bigint;
  /** In shared memory, since a thread that is thinking reads no messages. It becomes 1 when the move is not wanted. */
  readonly dropped: Int32Array;
}

/** What came of a bot's thinking. */
export type Thought =
  { readonly outcome: 'moved'; readonly move: Tagged } | { readonly outcome: 'dropped' | 'overran' };

/** Finds bots' moves on worker threads, so that no room waits for another's bot. */
export class BotPool {
  readonly #pool: Piscina<BotTask, Tagged | null>;
  readonly #overrunMs: number;

  /** `assets` is the build's folder. */
  constructor(files: ResourceFiles, assets: URL, overrunMs = OVERRUN_MS) {
    this.#overrunMs = overrunMs;
    this.#pool = new Piscina({
      filename: new URL('bot-worker.js', assets).href,
      workerData: files,
      minThreads: 0,
      // One core is left to the event loop.
      maxThreads: Math.max(1, Math.min(MAX_THREADS, availableParallelism() - 1)),
      idleTimeout: IDLE_MS,
    });
  }

  /** Lets a bot think. `signal` stops it and keeps its thread, which has word lists and tables loaded. */
  async choose(request: BotRequest, signal?: AbortSignal): Promise<Thought> {
    if (signal?.aborted) return { outcome: 'dropped' };
    const deadline = process.hrtime.bigint() + BigInt(THINKING_MS * 1e6);
    const dropped = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    const drop = (): void => void Atomics.store(dropped, 0, 1);
    const overrun = new AbortController();
    const timer = setTimeout(() => overrun.abort(), this.#overrunMs);
    signal?.addEventListener('abort', drop);
    try {
      const move = await this.#pool.run({ ...request, deadline, dropped }, { signal: overrun.signal });
      return move && !signal?.aborted ? { outcome: 'moved', move } : { outcome: 'dropped' };
    } catch (error) {
      if (overrun.signal.aborted) return { outcome: 'overran' };
      throw error;
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', drop);
    }
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}

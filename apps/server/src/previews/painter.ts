import type { Scene } from '@taproom/protocol';
import { Piscina } from 'piscina';
import { Queue } from '../rooms/queue.ts';
import type { ReplayMoment } from './scene.ts';

const IDLE_MS = 30_000;
const NICENESS = 5;
/** How many rooms or games may be waiting, and how many pictures for each. */
const MAX_WAITING = { owners: 32, each: 24 };

/** One worker thread that draws. Each room or game has one picture in line at a time, so they take turns. */
export class Painter {
  readonly #pool: Piscina<Scene | ReplayMoment, Uint8Array>;
  readonly #waiting = new Map<string, Queue>();
  #isClosed = false;

  /** `assets` is the build's folder. */
  constructor(assets: URL) {
    this.#pool = new Piscina({
      filename: new URL('preview-worker.js', assets).href,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: IDLE_MS,
      // The rasteriser's memory is freed only when the thread's event loop turns.
      atomics: 'disabled',
      // Moves come before pictures. Elsewhere this would slow the whole process, and not one thread.
      niceIncrement: process.platform === 'linux' ? NICENESS : 0,
    });
  }

  /** A PNG to come, or null if too many are waiting. */
  paint(owner: string, subject: Scene | ReplayMoment): Promise<Buffer> | null {
    const known = this.#waiting.get(owner);
    const isFull = known ? known.length >= MAX_WAITING.each : this.#waiting.size >= MAX_WAITING.owners;
    if (this.#isClosed || isFull) return null;
    const queue = known ?? new Queue();
    this.#waiting.set(owner, queue);
    return queue
      .run(async () => {
        if (this.#isClosed) throw new Error('The server is closing');
        return Buffer.from(await this.#pool.run(subject));
      })
      .finally(() => queue.length === 0 && this.#waiting.delete(owner));
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#pool.destroy();
  }
}

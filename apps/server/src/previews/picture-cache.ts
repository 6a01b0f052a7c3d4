import { setTimeout as sleep } from 'node:timers/promises';
import type { Scene } from '@taproom/protocol';
import { LRUCache } from 'lru-cache';
import { Piscina } from 'piscina';
import { digest } from '../secrets.ts';
import { type ReplayMoment, sceneDigest } from './scene.ts';

const IDLE_MS = 30_000;
const MAX_WAITING = 16;
/** Each is under 200 kB. */
const MAX_KEPT = 100;
/** The least time between two pictures of one room. */
const COOLDOWN_MS = 2000;

/** A PNG, or null if too many are waiting to be drawn. */
export type Picture = Buffer | null;

interface Cooldown {
  readonly over: Promise<unknown>;
  /** What the room showed when it was last asked for. */
  latest: Scene;
}

/** Draws links' pictures on one worker thread, and keeps the latest. */
export class PictureCache {
  readonly #pool: Piscina<Scene | ReplayMoment, Uint8Array>;
  readonly #kept = new LRUCache<string, Promise<Buffer>>({ max: MAX_KEPT });
  readonly #cooldowns = new Map<string, Cooldown>();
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
    });
  }

  /** The picture of a scene that never changes. */
  unchanging(scene: Scene): Promise<Picture> {
    return this.#paint(sceneDigest(scene), scene);
  }

  /** A room's picture. Requests that come soon after one was drawn wait, and share the next. */
  async room(code: string, scene: Scene): Promise<Picture> {
    const version = sceneDigest(scene);
    const kept = this.#kept.get(version);
    if (kept) return kept;
    const cooldown = this.#cooldowns.get(code);
    if (cooldown) {
      cooldown.latest = scene;
      await cooldown.over;
      return this.room(code, cooldown.latest);
    }
    const over = sleep(COOLDOWN_MS, null, { ref: false }).then(() => this.#cooldowns.delete(code));
    this.#cooldowns.set(code, { over, latest: scene });
    return this.#paint(version, scene);
  }

  /**
   * The picture of a moment in a saved game. The cache key is the game's text, not its id, since an undo can change the
   * text.
   */
  replay(moment: ReplayMoment): Promise<Picture> {
    return this.#paint(`${digest(moment.saved)}/${moment.at}`, moment);
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#pool.destroy();
  }

  async #paint(key: string, subject: Scene | ReplayMoment): Promise<Picture> {
    const kept = this.#kept.get(key);
    if (kept) return kept;
    if (this.#isClosed || this.#pool.queueSize >= MAX_WAITING) return null;
    const picture = this.#pool.run(subject).then((png) => Buffer.from(png));
    this.#kept.set(key, picture);
    picture.catch(() => this.#kept.delete(key));
    return picture;
  }
}

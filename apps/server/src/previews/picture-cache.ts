import { setTimeout as sleep } from 'node:timers/promises';
import type { Scene } from '@taproom/protocol';
import { LRUCache } from 'lru-cache';
import type { SavedGame } from '../games/saved-games.ts';
import { Painter } from './painter.ts';
import { sceneDigest } from './scene.ts';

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

/** Draws links' pictures, and keeps the latest. Replays have a thread of their own, since a long one takes a while. */
export class PictureCache {
  readonly #scenes: Painter;
  readonly #replays: Painter;
  readonly #kept = new LRUCache<string, Promise<Buffer>>({ max: MAX_KEPT });
  readonly #cooldowns = new Map<string, Cooldown>();

  /** `assets` is the build's folder. */
  constructor(assets: URL) {
    this.#scenes = new Painter(assets);
    this.#replays = new Painter(assets);
  }

  /** The picture of a scene that never changes. */
  unchanging(scene: Scene): Promise<Picture> {
    return this.#keep(sceneDigest(scene), () => this.#scenes.paint('site', scene));
  }

  /** A room's picture. Requests under one key that come soon after one was drawn wait, and share the next. */
  async room(code: string, scene: Scene, key = code): Promise<Picture> {
    const version = sceneDigest(scene);
    const kept = this.#kept.get(version);
    if (kept) return kept;
    const cooldown = this.#cooldowns.get(key);
    if (cooldown) {
      cooldown.latest = scene;
      await cooldown.over;
      return this.room(code, cooldown.latest, key);
    }
    const over = sleep(COOLDOWN_MS, null, { ref: false }).then(() => this.#cooldowns.delete(key));
    this.#cooldowns.set(key, { over, latest: scene });
    return this.#keep(version, () => this.#scenes.paint(code, scene));
  }

  /** The picture of a saved game after so many events, or with null at its end. */
  replay({ id, text, version }: SavedGame, at: number | null): Promise<Picture> {
    return this.#keep(`${version}/${at}`, () => this.#replays.paint(id, { saved: text, at }));
  }

  async close(): Promise<void> {
    await Promise.all([this.#scenes.close(), this.#replays.close()]);
  }

  async #keep(key: string, paint: () => Promise<Buffer> | null): Promise<Picture> {
    const picture = this.#kept.get(key) ?? paint();
    if (picture) this.#kept.set(key, picture);
    picture?.catch(() => this.#kept.delete(key));
    return picture;
  }
}

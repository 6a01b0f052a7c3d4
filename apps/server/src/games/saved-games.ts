/** Saved games for pages, pictures and downloads. What is worked out from one is kept, and all who ask share one copy. */
import { LRUCache } from 'lru-cache';
import { inTurn } from '../pacing.ts';
import { digest } from '../secrets.ts';
import type { Store } from '../store/store.ts';

const MOST_KEPT_BYTES = 32e6;
const EVENTS_FIELD = ',"events":';

/** A saved game, as the store has it now. */
export interface SavedGame {
  readonly id: string;
  readonly text: string;
  readonly bytes: Buffer;
  /** Changes when the text does, as after an undo. */
  readonly version: string;
  /** The file with its events left out, which is short however long the game. */
  readonly outline: string;
}

function describe(id: string, text: string): SavedGame {
  const eventsAt = text.indexOf(EVENTS_FIELD);
  const outline = eventsAt < 0 ? text : `${text.slice(0, eventsAt)}${EVENTS_FIELD}[]}`;
  return { id, text, bytes: Buffer.from(text), version: digest(text), outline };
}

/** Reads saved games. Every read asks the store, since a game can be changed or deleted on any node. */
export class SavedGames {
  readonly #store: Pick<Store, 'savedGame'>;
  /** Each game's latest read, which may still be waiting for the one before. */
  readonly #reads = new Map<string, { hasBegun: boolean; readonly game: Promise<SavedGame | null> }>();
  readonly #kept = new LRUCache<string, SavedGame>({
    maxSize: MOST_KEPT_BYTES,
    sizeCalculation: ({ bytes }) => 2 * bytes.length + 1,
  });

  constructor(store: Pick<Store, 'savedGame'>) {
    this.#store = store;
  }

  /** A game is read once at a time. Requests that come during a read share the next, since it may have changed meanwhile. */
  read(id: string): Promise<SavedGame | null> {
    const last = this.#reads.get(id);
    if (last && !last.hasBegun) return last.game;
    const begin = (): Promise<SavedGame | null> => {
      next.hasBegun = true;
      return this.#fetch(id).finally(() => this.#reads.get(id) === next && this.#reads.delete(id));
    };
    const next = { hasBegun: false, game: Promise.resolve(last?.game).then(begin, begin) };
    this.#reads.set(id, next);
    return next.game;
  }

  async #fetch(id: string): Promise<SavedGame | null> {
    const text = await inTurn(id, () => this.#store.savedGame(id));
    if (text === null) return null;
    return inTurn(id, () => {
      const kept = this.#kept.get(id);
      const game = kept?.text === text ? kept : describe(id, text);
      this.#kept.set(id, game);
      return game;
    });
  }
}

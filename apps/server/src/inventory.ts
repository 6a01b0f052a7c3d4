/** What a store holds, for its operator. It only reads, so it works beside running servers. */
import { applyEntry, type Room, restoreRoom } from '@taproom/rules';
import { findGame } from '@taproom/rules/catalog';
import { decodeEntry } from './rooms/log-entry.ts';
import type { ArchivedRoom } from './store/archive.ts';
import { openArchive, type StoreSettings } from './store/open-store.ts';

export { readSettings } from './settings.ts';

/** A stored room. If its log can't be played, `game` and `phase` are null. */
export interface StoredRoom {
  readonly code: string;
  readonly name: string | null;
  readonly game: string | null;
  readonly phase: Room['phase'] | null;
  readonly players: readonly string[];
  /** The size of its log and its book, before the store's own overhead. */
  readonly bytes: number;
  /** When it was last written to, in ms since the epoch. */
  readonly lastEntryAt: number;
}

/** The rooms, latest first, and the saved games in sum. */
export interface Inventory {
  readonly rooms: readonly StoredRoom[];
  readonly games: { readonly count: number; readonly bytes: number };
}

function stateOf({ entries }: ArchivedRoom): Room | null {
  try {
    const steps = entries.map((entry) => ({ ...decodeEntry(entry), seq: entry.seq }));
    const needed = steps.slice(steps.findLastIndex(({ checkpoint }) => checkpoint));
    const checkpoint = needed[0]?.checkpoint;
    return checkpoint ? needed.reduce((room, step) => applyEntry(room, step, findGame), restoreRoom(checkpoint)) : null;
  } catch {
    // One damaged room must not hide the others.
    return null;
  }
}

function describe(stored: ArchivedRoom): StoredRoom {
  const { code, entries, book = {} } = stored;
  const room = stateOf(stored);
  const texts = [...entries.map(({ body }) => body), ...Object.values(book)];
  return {
    code,
    name: room?.name ?? null,
    game: room?.game ?? null,
    phase: room?.phase ?? null,
    players: room?.seats.map(({ name }) => name) ?? [],
    bytes: texts.reduce((sum, text) => sum + Buffer.byteLength(text), 0),
    lastEntryAt: entries.at(-1)?.at ?? 0,
  };
}

/** Reads the whole store, one room or game at a time. */
export async function takeInventory(settings: StoreSettings): Promise<Inventory> {
  const archive = await openArchive(settings, 'read');
  try {
    const rooms: StoredRoom[] = [];
    for await (const code of archive.codes()) {
      const stored = await archive.room(code);
      if (stored) rooms.push(describe(stored));
    }
    const games = { count: 0, bytes: 0 };
    for await (const id of archive.gameIds()) {
      const game = await archive.game(id);
      if (!game) continue;
      games.count++;
      games.bytes += Buffer.byteLength(game.body);
    }
    return { rooms: rooms.sort((a, b) => b.lastEntryAt - a.lastEntryAt), games };
  } finally {
    await archive.close();
  }
}

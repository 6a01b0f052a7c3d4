import type { Archive } from '../archive.ts';
import { openArchive, type StoreSettings } from '../open-store.ts';
import type { Counts } from '../store.ts';
import { BACKUP_FORMAT, BACKUP_VERSION, Tally } from './records.ts';

/** An item that expires sooner, such as a link between devices, is no use after a restore. */
const ITEM_LIFE_MS = 86_400_000;

async function* linesOf(archive: Archive, tally: Tally): AsyncGenerator<string> {
  const line = (record: object, type?: 'room' | 'game'): string => {
    const text = JSON.stringify(record);
    tally.add(text, type);
    return `${text}\n`;
  };
  // The clock is read first, so that after a restore no player's timer has run for the time that the export took.
  yield line({ format: BACKUP_FORMAT, version: BACKUP_VERSION, clock: await archive.clock() });
  for await (const item of archive.items()) {
    if (item.expiresAt === null || item.expiresAt > Date.now() + ITEM_LIFE_MS) yield line({ type: 'item', ...item });
  }
  for await (const code of archive.codes()) {
    const room = await archive.room(code);
    if (room) yield line({ type: 'room', ...room }, 'room');
  }
  // Games come last, so that a game that a room's log shows as finished is always among them.
  for await (const id of archive.gameIds()) {
    const game = await archive.game(id);
    if (game) yield line({ type: 'game', ...game }, 'game');
  }
  yield `${JSON.stringify(tally.end())}\n`;
}

/** Gives `write` a backup of the store, which servers may be using. */
export async function exportBackup(
  settings: StoreSettings,
  write: (lines: AsyncIterable<string>) => Promise<void>,
): Promise<Counts> {
  const archive = await openArchive(settings, 'read');
  const tally = new Tally();
  try {
    await write(linesOf(archive, tally));
  } finally {
    await archive.close();
  }
  return { rooms: tally.rooms, games: tally.games };
}

import { accessSync, constants, existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Database, open, type RootDatabase } from 'lmdb';
import { reasonOf } from '../call-timeouts.ts';
import { checkFormat } from '../format.ts';
import { STORE_FORMAT, StoreRefused } from '../store.ts';
import { checkRoomFor, checkWhole } from './file-checks.ts';
import { LOCK_FILE, lockFolder } from './folder-lock.ts';
import type { DueTables } from './lmdb-due.ts';
import type { ItemTable } from './lmdb-items.ts';
import type { Books, Games, Logs } from './ranges.ts';

const FILE = 'taproom.mdb';

/** The open databases of a `DATA_DIR`. */
export interface Folder {
  readonly description: string;
  readonly root: RootDatabase;
  readonly meta: Database<string, string>;
  readonly logs: Logs;
  readonly games: Games;
  /** Undefined when a file from before there were books is opened for reading. */
  readonly books: Books | undefined;
  /** Null when a file from before there were these is opened for reading. */
  readonly due: DueTables | null;
  readonly items: ItemTable | null;
  close(): Promise<void>;
}

function prepareFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const files = readdirSync(folder).filter((name) => /\.mdb(-lock)?$/.test(name));
    for (const name of ['.', ...files]) accessSync(join(folder, name), constants.R_OK | constants.W_OK);
  } catch (error) {
    throw new StoreRefused(`Cannot write to ${folder} (${reasonOf(error)}). Set DATA_DIR to a folder that you own.`);
  }
}

async function openDatabases(folder: string, readOnly: boolean): Promise<Folder> {
  const description = `the store in ${folder}`;
  let unlock: (() => Promise<void>) | undefined;
  let root: RootDatabase | undefined;
  const close = async (): Promise<void> => {
    await root?.close();
    await unlock?.();
  };
  try {
    checkRoomFor(folder, [FILE, `${FILE}-lock`, ...(readOnly ? [] : [`${LOCK_FILE}-lock`])]);
    if (!readOnly) unlock = await lockFolder(folder);
    checkWhole(join(folder, FILE));
    // With overlapping syncs, a commit would resolve and be readable before it is flushed.
    root = open({ path: join(folder, FILE), readOnly, overlappingSync: false, eventTurnBatching: false });
    const meta: Folder['meta'] = root.openDB('meta', { encoding: 'string' });
    const format = meta.get('format');
    if (format !== undefined) checkFormat(format, description);
    if (!readOnly && format !== String(STORE_FORMAT)) meta.putSync('format', String(STORE_FORMAT));
    const logs: Logs = root.openDB('logs', { encoding: 'binary' });
    const games: Games = root.openDB('games', { encoding: 'binary' });
    const books: Books | undefined = root.openDB('books', { encoding: 'string' });
    const byTime: DueTables['byTime'] | undefined = root.openDB('due by time', {});
    const byRoom: DueTables['byRoom'] | undefined = root.openDB('due by room', {});
    const items: ItemTable | null = root.openDB('items', {}) ?? null;
    return {
      description,
      root,
      meta,
      logs,
      games,
      books,
      due: byTime && byRoom ? { byTime, byRoom } : null,
      items,
      close,
    };
  } catch (error) {
    await close();
    throw error instanceof StoreRefused ? error : new StoreRefused(`Cannot open ${description} (${reasonOf(error)}).`);
  }
}

/** Takes the folder for writing, creating it if need be. */
export async function openFolder(dataDir: string): Promise<Folder> {
  const folder = resolve(dataDir);
  prepareFolder(folder);
  return openDatabases(folder, false);
}

/** Opens the folder for reading, which a server may be using. */
export async function readFolder(dataDir: string): Promise<Folder> {
  const folder = resolve(dataDir);
  if (!existsSync(join(folder, FILE))) {
    throw new StoreRefused(`There is no store in ${folder}. Set DATA_DIR or REDIS_URL as the server has it.`);
  }
  return openDatabases(folder, true);
}

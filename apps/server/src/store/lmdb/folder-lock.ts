/**
 * Keeps a second server out of a folder. Node has no file locks, but LMDB holds one of the system's for each process
 * that is reading, and the system drops it however the process ends. So a server keeps a read open on an empty
 * database, and looks for other readers. Unlike a pid file or a timestamp, nothing stale is left to wait out.
 */
import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { open, type Transaction } from 'lmdb';
import { StoreRefused } from '../store.ts';

/** The empty database's name. */
export const LOCK_FILE = 'server.mdb';

// The system's locks do not stop one process from taking a folder twice, so this does.
const heldHere = new Set<string>();

/** Takes the folder, and returns the function that gives it up. */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const inUse = new StoreRefused(`Another Taproom server is using ${folder}. Stop it, or set another DATA_DIR.`);
  const path = join(realpathSync(folder), LOCK_FILE);
  if (heldHere.has(path)) throw inUse;

  const lock = open({ path, overlappingSync: false });
  let reading: Transaction;
  try {
    reading = lock.useReadTransaction();
  } catch {
    // The holder is in another container with the same process id, and LMDB has given up waiting for its lock.
    await lock.close();
    throw inUse;
  }
  heldHere.add(path);
  const release = async (): Promise<void> => {
    reading.done();
    await lock.close();
    heldHere.delete(path);
  };

  lock.readerCheck();
  const readers = lock.readerList().match(/^ *\d+(?= )/gm) ?? [];
  if (readers.some((pid) => Number(pid) !== process.pid)) {
    await release();
    throw inUse;
  }
  return release;
}

/** LMDB maps its files into memory, so a page that the disk lacks kills the process with SIGBUS. These checks come first. */
import { spawnSync } from 'node:child_process';
import { closeSync, fstatSync, openSync, readSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { StoreRefused } from '../store.ts';

/** Twice what an empty store and its locks take. */
const ROOM_TO_START = 128 * 1024;
const NO_ROOM = /^(ENOSPC|EDQUOT)$/;

/** Where things are in each of the two pages that begin a file, on a 64-bit little-endian machine. */
const META = { magic: 24, pageSize: 48, freeRoot: 88, mainRoot: 136, lastPage: 144, transaction: 152, end: 160 };
const MAGIC = 0xbeefc0de;
const NO_PAGE = 2n ** 64n - 1n;

const READ_EVERYTHING = `
const root = require(process.argv[1]).open({ path: process.argv[2], readOnly: true, keyEncoding: 'binary' });
for (const name of [...root.getKeys()].map((key) => String(key).replace(/\\0$/, '')))
  for (const entry of root.openDB(name, { keyEncoding: 'binary', encoding: 'binary' }).getRange());`;

/** Refuses a full disk if any of some files has yet to be made. A store that exists opens even so, and can be read. */
export function checkRoomFor(folder: string, files: readonly string[]): void {
  if (files.every((file) => statSync(join(folder, file), { throwIfNoEntry: false })?.blocks)) return;
  const trial = join(folder, `trial-${process.pid}`);
  try {
    writeFileSync(trial, Buffer.alloc(ROOM_TO_START, 1), { flush: true });
  } catch (error) {
    if (NO_ROOM.test((error as NodeJS.ErrnoException).code ?? ''))
      throw new StoreRefused(`The disk that holds ${folder} is full. Free some space, or set another DATA_DIR.`);
  } finally {
    if (statSync(trial, { throwIfNoEntry: false })) rmSync(trial);
  }
}

function metaAt(file: number, position: number): Buffer | null {
  const page = Buffer.alloc(META.end);
  const isWhole = readSync(file, page, { position }) === page.length;
  return isWhole && page.readUInt32LE(META.magic) === MAGIC ? page : null;
}

/** How a file's length compares with what its latest commit says. One that is not LMDB's is left for LMDB to refuse. */
function lengthOf(file: number): 'whole' | 'short' | 'cut' {
  const first = metaAt(file, 0);
  if (!first) return 'whole';
  const pageSize = first.readUInt32LE(META.pageSize);
  const second = metaAt(file, pageSize);
  if (!second) return 'cut';
  const meta = second.readBigUInt64LE(META.transaction) > first.readBigUInt64LE(META.transaction) ? second : first;
  // After the header, since a server may be writing, and writes a commit's pages before its header.
  const { size } = fstatSync(file);
  const lacks = (field: number): boolean => {
    const page = meta.readBigUInt64LE(field);
    return page !== NO_PAGE && (Number(page) + 1) * pageSize > size;
  };
  if (!lacks(META.lastPage)) return 'whole';
  return size % pageSize > 0 || lacks(META.freeRoot) || lacks(META.mainRoot) ? 'cut' : 'short';
}

/** A sound file can lack its last pages, if they are free. Only reading it all can tell, which another process risks. */
function canBeReadWhole(path: string): boolean {
  const lmdb = createRequire(import.meta.url).resolve('lmdb');
  return spawnSync(process.execPath, ['-e', READ_EVERYTHING, lmdb, path], { stdio: 'ignore' }).status === 0;
}

/** Refuses a file whose end is missing, as after a copy that was cut off. It is left as it is. */
export function checkWhole(path: string): void {
  if (!statSync(path, { throwIfNoEntry: false })) return;
  const file = openSync(path, 'r');
  try {
    const length = lengthOf(file);
    if (length === 'whole' || (length === 'short' && canBeReadWhole(path))) return;
  } finally {
    closeSync(file);
  }
  throw new StoreRefused(`${path} is cut short. Copy it again, or move it away and import a backup.`);
}

import { randomUUID } from 'node:crypto';
import { type FileHandle, open, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Command } from 'commander';
import { counted } from './terminal.ts';

const CHUNK_BYTES = 2 ** 18;
const FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
  EPIPE: 'its reader has stopped',
};

interface Options {
  readonly json?: boolean;
  readonly gamesOnly?: boolean;
}

function reasonOf(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return FAULTS[code] ?? message;
}

function tell({ rooms, games }: { readonly rooms: number; readonly games: number }): string {
  return `${counted(rooms, 'room')} and ${counted(games, 'saved game')}`;
}

/** An earlier file of that name stays until the new one is whole and on the disk. */
async function replaceFile(path: string, lines: AsyncIterable<string>): Promise<void> {
  const target = await realpath(path).catch(() => path);
  if ((await stat(target).catch(() => null))?.isFile() === false) throw new Error('it is not a plain file');
  if (/\.mdb(-lock)?$/.test(target)) throw new Error("that name is for a store's own files");
  const draft = `${target}.${randomUUID()}.part`;
  const file = await open(draft, 'wx', 0o600);
  try {
    await writeFile(file, lines);
    await file.sync();
    await file.close();
    await rename(draft, target);
  } finally {
    await file.close();
    await rm(draft, { force: true });
  }
}

/** A backup is read more than once, so one that comes down a pipe is copied to a file with no name. */
async function spool(bytes: AsyncIterable<Uint8Array>): Promise<FileHandle> {
  const path = join(tmpdir(), `taproom-${randomUUID()}`);
  const file = await open(path, 'wx+', 0o600);
  await rm(path);
  await writeFile(file, bytes);
  return file;
}

async function openBackup(path: string): Promise<FileHandle> {
  try {
    if (path === '-') return await spool(process.stdin);
    const file = await open(path);
    return (await file.stat()).isFile() ? file : await spool(file.createReadStream());
  } catch (error) {
    throw new Error(`Can't read ${path === '-' ? 'standard input' : path}: ${reasonOf(error)}.`);
  }
}

async function* fromStart(file: FileHandle): AsyncGenerator<Uint8Array> {
  for (let position = 0; ; ) {
    const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(CHUNK_BYTES), { position });
    if (bytesRead === 0) return;
    position += bytesRead;
    yield buffer.subarray(0, bytesRead);
  }
}

async function exportTo(path: string, { json }: Options): Promise<void> {
  if (json && path === '-') throw new Error('--json needs a file, since the backup itself goes to standard output.');
  const { exportBackup, readSettings, StoreUnavailable } = await import('@taproom/server/backup');
  const counts = await exportBackup(readSettings(process.env), async (lines) => {
    try {
      await (path === '-' ? pipeline(lines, process.stdout) : replaceFile(path, lines));
    } catch (error) {
      const failure =
        error instanceof StoreUnavailable ? 'read the store' : `write ${path === '-' ? 'standard output' : path}`;
      throw new Error(`Can't ${failure}: ${reasonOf(error)}.`);
    }
  });
  if (path !== '-') console.log(json ? JSON.stringify(counts) : `Exported ${tell(counts)}.`);
}

async function importFrom(path: string, { json, gamesOnly }: Options): Promise<void> {
  const { importBackup, readSettings } = await import('@taproom/server/backup');
  const settings = readSettings(process.env);
  const file = await openBackup(path);
  const counts = await importBackup(settings, () => fromStart(file), gamesOnly).finally(() => file.close());
  const already = counts.unchanged > 0 ? ` The store already had the other ${counts.unchanged}.` : '';
  console.log(json ? JSON.stringify(counts) : `Imported ${tell(counts)}.${already}`);
}

/** Adds `taproom export` and `taproom import`. */
export function addBackupCommands(program: Command): void {
  program
    .command('export')
    .description('back up every room and saved game in the store that DATA_DIR or REDIS_URL names')
    .argument('<file>', 'the backup to write, or - for standard output')
    .option('--json', 'print one JSON object')
    .action(exportTo);
  program
    .command('import')
    .description('add a backup to the store that DATA_DIR or REDIS_URL names')
    .argument('<file>', 'the backup to read, or - for standard input')
    .option('--games-only', 'leave out the rooms')
    .option('--json', 'print one JSON object')
    .action(importFrom);
}

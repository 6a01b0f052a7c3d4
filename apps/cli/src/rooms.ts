import type { Inventory, StoredRoom } from '@taproom/server/inventory';
import type { Command } from 'commander';
import { counted, oneLine } from './terminal.ts';

const HEADINGS = ['code', 'last entry (UTC)', 'size', 'game', 'phase', 'name and players'];

function sizeOf(bytes: number): string {
  return bytes < 999_000 ? `${Math.ceil(bytes / 1000)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

function rowOf({ code, name, game, phase, players, bytes, lastEntryAt }: StoredRoom): string[] {
  const when = new Date(lastEntryAt).toISOString().slice(0, 16).replace('T', ' ');
  const who = [name, players.join(', ')].filter(Boolean).join(': ');
  return [code, when, sizeOf(bytes), game ?? '', phase ?? 'damaged', who].map(oneLine);
}

function report({ rooms, games }: Inventory): string {
  const rows = rooms.length > 0 ? [HEADINGS, ...rooms.map(rowOf)] : [];
  const widths = HEADINGS.map((_, column) => rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0));
  const lines = rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
  const roomBytes = rooms.reduce((sum, { bytes }) => sum + bytes, 0);
  const savedGames = `${counted(games.count, 'saved game')} (${sizeOf(games.bytes)})`;
  return [...lines, `${counted(rooms.length, 'room')} (${sizeOf(roomBytes)}) and ${savedGames}.`].join('\n');
}

/** Adds `taproom rooms`. */
export function addRoomsCommand(program: Command): void {
  program
    .command('rooms')
    .description('list the rooms in the store that DATA_DIR or REDIS_URL names, latest first')
    .option('--json', 'print one JSON object')
    .action(async ({ json }: { readonly json?: boolean }) => {
      const { readSettings, takeInventory } = await import('@taproom/server/inventory');
      const inventory = await takeInventory(readSettings(process.env));
      console.log(json ? JSON.stringify(inventory) : report(inventory));
    });
}

import { gameOf, type Imported, parseSavedGame, readRecord, stateAfter } from '@taproom/rules';
import { findGame, GAMES } from '@taproom/rules/catalog';
import type { Command } from 'commander';
import { orThrow, readTextFile } from './terminal.ts';

function read(text: string): Imported {
  const parsed = parseSavedGame(text);
  const notation = parsed.ok ? undefined : GAMES.find((game) => game.notation?.recognises(text))?.notation;
  if (notation) return orThrow(notation.read(text));
  const file = orThrow(parsed);
  return { record: orThrow(readRecord(file, findGame(file.game, file.rules))), warnings: [] };
}

async function replay(path: string, { json }: { readonly json?: boolean }): Promise<void> {
  const { record, warnings } = read(await readTextFile(path));
  const game = gameOf(record, findGame);
  const { scores, winners } = game.standing(stateAfter(game, record));
  const players = record.players.map(({ name }, seat) => ({ name, score: scores[seat] }));
  if (json) return console.log(JSON.stringify({ game: game.id, players, warnings }));
  console.log(winners ? game.title : `${game.title}, unfinished`);
  for (const [seat, { name, score }] of players.entries()) {
    console.log(`${String(score).padStart(7)}  ${name}${winners?.includes(seat) ? ' (winner)' : ''}`);
  }
  for (const { line, message } of warnings) console.log(`Line ${line}: ${message}`);
}

/** Adds `taproom replay`. */
export function addReplayCommand(program: Command): void {
  program
    .command('replay')
    .description('play a saved game through the rules and print its result')
    .argument('<file>', 'a saved game or a GCG file')
    .option('--json', 'print one JSON object')
    .action(replay);
}

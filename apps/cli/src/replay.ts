import { gameOf, parseSavedGame, readRecord, setUp } from '@taproom/rules';
import { findGame } from '@taproom/rules/catalog';
import type { Command } from 'commander';
import { orThrow, readTextFile } from './terminal.ts';

async function replay(path: string, { json }: { readonly json?: boolean }): Promise<void> {
  const file = orThrow(parseSavedGame(await readTextFile(path)));
  const record = orThrow(readRecord(file, findGame(file.game)));
  const game = gameOf(record, findGame);
  const end = record.events.reduce(
    (state, event) => game.evolve(state, event),
    setUp(game, record.options, record.players),
  );
  const { scores, winners } = game.standing(end);
  const players = record.players.map(({ name }, seat) => ({ name, score: scores[seat] }));
  if (json) return console.log(JSON.stringify({ game: game.id, players, warnings: [] }));
  console.log(game.title);
  for (const [seat, { name, score }] of players.entries()) {
    console.log(`${String(score).padStart(7)}  ${name}${winners?.includes(seat) ? ' (winner)' : ''}`);
  }
}

/** Adds `taproom replay`. */
export function addReplayCommand(program: Command): void {
  program
    .command('replay')
    .description('play a saved game through the rules and print its result')
    .argument('<file>', 'a saved game')
    .option('--json', 'print one JSON object')
    .action(replay);
}

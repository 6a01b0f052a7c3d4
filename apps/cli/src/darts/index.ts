import { join } from 'node:path';
import { itemAt } from '@taproom/rules';
import { dataDirOf } from '@taproom/server/data-dir';
import { type Command, Option } from 'commander';
import { addAimCommand } from './aim.ts';
import { runConsole } from './console.ts';
import { addSimulateCommand } from './simulate.ts';
import { VOICES } from './voices.ts';

const GAME_IDS = VOICES.map(({ rules }) => rules.id);

/** Adds `taproom darts`, and its tools. */
export function addDartsCommand(program: Command): void {
  const darts = program
    .command('darts')
    .description('play 501, Cricket or a pub game in the terminal, with no server')
    .addOption(new Option('--game <id>', 'the game to play; darts is 501').choices(GAME_IDS).default('darts'))
    .action(({ game }: { game: string }) =>
      runConsole(itemAt(VOICES, GAME_IDS.indexOf(game)), join(dataDirOf(process.env), 'darts'), Math.random),
    );
  addAimCommand(darts);
  addSimulateCommand(darts);
}

import { Command } from 'commander';
import packageJson from '../../../package.json' with { type: 'json' };
import { addBackupCommands } from './backup.ts';
import { addDartsCommand } from './darts/index.ts';
import { addMazeCommand } from './maze.ts';
import { addReplayCommand } from './replay.ts';
import { addRoomsCommand } from './rooms.ts';
import { addServeCommand } from './serve.ts';
import { oneLine } from './terminal.ts';
import { addWordsCommands } from './words.ts';

const program = new Command('taproom')
  .description(packageJson.description)
  .version(packageJson.version)
  .configureOutput({ outputError: (message, write) => write(`${oneLine(message)}\n`) });

addServeCommand(program);
addBackupCommands(program);
addRoomsCommand(program);
addDartsCommand(program);
addMazeCommand(program);
addReplayCommand(program);
addWordsCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  program.error(`error: ${error instanceof Error ? error.message : error}`);
}

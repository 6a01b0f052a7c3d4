import { join } from 'node:path';
import { dataDirOf } from '@taproom/server/data-dir';
import type { Command } from 'commander';
import { addAimCommand } from './aim.ts';
import { runConsole } from './console.ts';
import { addSimulateCommand } from './simulate.ts';

/** Adds `taproom darts`, and its tools. */
export function addDartsCommand(program: Command): void {
  const darts = program
    .command('darts')
    .description('play 501 in the terminal, with no server')
    .action(() => runConsole(join(dataDirOf(process.env), 'darts'), Math.random));
  addAimCommand(darts);
  addSimulateCommand(darts);
}

import { check, wholeNumber } from '@taproom/rules';
import { generateMaze, LARGEST_SEED } from '@taproom/rules/maze';
import type { Command } from 'commander';
import { orThrow, typedNumber } from './terminal.ts';

/** Far beyond any game, and well within the generator's 32-bit arithmetic. */
const HIGHEST_LEVEL = 1_000_000;

interface ShowOptions {
  readonly seed: number;
  readonly level: number;
  readonly json?: boolean;
}

function show({ seed, level, json }: ShowOptions): void {
  const rows = generateMaze(
    orThrow(check(wholeNumber(0, LARGEST_SEED), seed, '--seed')),
    orThrow(check(wholeNumber(1, HIGHEST_LEVEL), level, '--level')),
  );
  console.log(json ? JSON.stringify({ rows }) : rows.join('\n'));
}

/** Adds `taproom maze`. */
export function addMazeCommand(program: Command): void {
  program
    .command('maze')
    .description('tools for the maze chase')
    .command('show')
    .description('print the maze that a seed gives')
    .requiredOption('--seed <seed>', `a whole number from 0 to ${LARGEST_SEED}`, typedNumber)
    .option('--level <level>', 'the level, from 1', typedNumber, 1)
    .option('--json', 'print one JSON object')
    .action(show);
}

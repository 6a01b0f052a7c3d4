import { gameOf, type Tagged } from '@taproom/rules';
import { findGame } from '@taproom/rules/catalog';
import { workerData } from 'piscina';
import { openResources } from '../games/resources.ts';
import { secureRandom } from '../secrets.ts';
import type { Puzzle } from './thinker.ts';

const resources = openResources(workerData);

/** A worker thread's whole job: one bot's move. */
export default function choose(puzzle: Puzzle): Tagged {
  const { bot, title } = gameOf(puzzle, findGame);
  if (!bot) throw new Error(`${title} has no turn-based bot`);
  return bot.choose(puzzle.view, puzzle.seat, puzzle.level, secureRandom, resources(puzzle.game));
}

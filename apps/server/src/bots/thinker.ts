import { gameOf, type Tagged } from '@taproom/rules';
import { findGame } from '@taproom/rules/catalog';
import { secureRandom } from '../secrets.ts';

/** A position that a bot has to move in. */
export interface Puzzle {
  readonly game: string;
  /** The state as the bot's seat may see it. */
  readonly view: unknown;
  readonly seat: number;
  readonly level: string;
}

/** Finds a bot's move. */
export type Thinker = (puzzle: Puzzle) => Promise<Tagged>;

/** A thinker that works on the calling thread. */
export function inlineThinker(resources: (game: string) => unknown): Thinker {
  return async (puzzle) => {
    const { bot, title } = gameOf(puzzle, findGame);
    if (!bot) throw new Error(`${title} has no turn-based bot`);
    return bot.choose(puzzle.view, puzzle.seat, puzzle.level, secureRandom, resources(puzzle.game));
  };
}

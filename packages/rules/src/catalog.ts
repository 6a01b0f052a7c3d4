import { darts } from './darts/index.ts';
import type { Game } from './game.ts';
import { maze } from './maze/index.ts';
import { words } from './words/index.ts';

/** Every game. Browsers load theirs on demand instead. */
export const GAMES: readonly Game[] = [darts, words, maze];

/** The rules of a game, by its id. */
export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}

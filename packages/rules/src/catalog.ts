import { aroundTheClock, cricket, darts, killer, shanghai } from './darts/index.ts';
import type { Game } from './game.ts';
import { maze, mazeVersion1 } from './maze/index.ts';
import { catalogOf } from './versions.ts';
import { duplicate, words } from './words/index.ts';

/** The latest rules of every game. Browsers load theirs on demand instead. */
export const GAMES: readonly Game[] = [darts, cricket, aroundTheClock, shanghai, killer, words, duplicate, maze];

/** Versions that have been replaced. They stay for good, for the games that were played under them. */
const EARLIER_VERSIONS: readonly Game[] = [mazeVersion1];

/** Finds any version of any game's rules. */
export const findGame = catalogOf([...GAMES, ...EARLIER_VERSIONS]);

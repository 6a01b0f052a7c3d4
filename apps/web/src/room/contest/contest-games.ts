/** The games that a contest can be played at: each one, in every way that gives it a winner. */
import type { Stage } from '@taproom/rules';
import { LISTINGS } from '../../games/registry.ts';

/** A game as a contest offers it. */
export interface ContestGame {
  readonly title: string;
  readonly game: string;
  /** The options that give it a winner. */
  readonly options: Readonly<Record<string, string>>;
  /** For a room that has never played it. */
  readonly defaults: object;
}

/** The games that have a winner only in some modes. */
const MODES_WITH_WINNER: Readonly<Record<string, readonly string[]>> = { maze: ['race', 'hunt'] };

/** Every choice, in the order shown. */
export const CONTEST_GAMES: readonly ContestGame[] = LISTINGS.flatMap(
  ({ id: game, title, options: defaults }): ContestGame[] =>
    MODES_WITH_WINNER[game]?.map((mode) => ({ title: `${title} ${mode}`, game, options: { mode }, defaults })) ?? [
      { title, game, options: {}, defaults },
    ],
);

type Setting = Pick<Stage, 'game' | 'options'>;

/** The choice that a game's options amount to, or else the first for that game. */
export function contestGameFor({ game, options }: Setting): ContestGame | undefined {
  const ways = CONTEST_GAMES.filter((way) => way.game === game);
  return ways.find((way) => way.options.mode === Object(options).mode) ?? ways[0];
}

/** A game's title, with its mode where it has several: "Maze race". */
export function titleOfGame(setting: Setting): string {
  return contestGameFor(setting)?.title ?? setting.game;
}

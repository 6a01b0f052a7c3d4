import type { ContestFormat, GameResult, Night, NightRow } from '@taproom/rules';

/** What the web app's card is drawn from. */
export interface Scene {
  /** Null for the site as a whole. */
  readonly game: string | null;
  /** The version of the rules that `state` belongs to. */
  readonly rules?: number;
  /** The game as a spectator sees it; null if there is none to show. */
  readonly state: unknown;
  /** How that game ended, if it has. */
  readonly result?: GameResult;
  readonly names: readonly string[];
  /** Each seat's index in the palette, where that is not its own. */
  readonly colours?: readonly (number | undefined)[];
  /** The room's name, if it has one and is not locked. */
  readonly roomName?: string;
  /** How a contest ended, with a place for each of `names`. */
  readonly podium?: {
    readonly format: ContestFormat;
    readonly games: readonly string[];
    readonly entrants: number;
    readonly places: readonly number[];
  };
  /** How a night stood, with a row for each of `names`. */
  readonly night?: Pick<Night, 'resultCount' | 'games'> & {
    readonly rows: readonly Pick<NightRow, 'place' | 'wins'>[];
  };
  readonly freeSeats: number;
  readonly kind: 'site' | 'locked' | 'lobby' | 'playing' | 'finished' | 'replay' | 'podium' | 'night';
}

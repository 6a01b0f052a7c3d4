/** A contest as a room holds it. Each format is a pure function from this to what is still to be played. */
import type { PublicRoom, RegularId } from '../state.ts';

/** The kinds of contest. */
export const CONTEST_FORMATS = ['knockout', 'round-robin', 'winner-stays', 'medley'] as const;

/** One of them. */
export type ContestFormat = (typeof CONTEST_FORMATS)[number];

/** What each is called. */
export const FORMAT_TITLES: Readonly<Record<ContestFormat, string>> = {
  knockout: 'Knockout',
  'round-robin': 'Round robin',
  'winner-stays': 'Winner stays on',
  medley: 'Medley',
};

/** The most games in a medley. */
export const MAX_MEDLEY_GAMES = 8;

/** The fewest and most entrants. */
export const ENTRANTS = { min: 3, max: 32 };

/** Someone in a contest. Their id is that of their place in the party. */
export interface ContestEntrant {
  readonly id: number;
  readonly name: string;
  readonly regular: RegularId | null;
  readonly withdrawn: boolean;
  /** The first of a medley's games that they play: 0, but for a latecomer. */
  readonly fromStage: number;
}

/** One of a medley's games. */
export interface Stage {
  readonly game: string;
  /** As they were when the contest opened. */
  readonly options: unknown;
  /** The options that the host gave for it. The rest are the room's own when its turn comes. */
  readonly pinned: Readonly<Record<string, unknown>>;
  /** The most that play it at once. */
  readonly capacity: number;
}

/** A game to be played. */
export interface Fixture {
  /** Entrants' ids, in seat order. */
  readonly entrants: readonly number[];
  /** The round of a knockout or the game of a medley, from 0. */
  readonly stage: number;
}

/** A fixture that is settled. */
export interface Outcome extends Fixture {
  /** Each entrant's place, from 1. */
  readonly places: readonly number[];
  /** The saved game's id; null for a walkover. */
  readonly game: string | null;
}

/** An entrant's place in a contest. A tie shares one. */
export interface Placing {
  readonly entrant: number;
  readonly place: number;
}

/** A contest. */
export interface Contest {
  /** Unique in its room. */
  readonly id: number;
  readonly format: ContestFormat;
  /** A medley's games. Other formats play the room's game. */
  readonly stages: readonly Stage[];
  /** The wins that take winner-stays-on. */
  readonly wins: number;
  /** Once `isDrawn`, in the order of the draw, with latecomers after. */
  readonly entrants: readonly ContestEntrant[];
  /** Whether the entries have closed. */
  readonly isDrawn: boolean;
  /** Oldest first. */
  readonly outcomes: readonly Outcome[];
  /** Best first; null until it is over. */
  readonly placings: readonly Placing[] | null;
}

/** What a format makes of a contest so far. */
export interface Format {
  /** The fixtures that are known, in the order of play. None means that it is over. */
  upcoming(contest: Contest): Fixture[];
  /** What ranks each entrant, in their order: higher is better, and each merit breaks ties in those before it. */
  merits(contest: Contest): number[][];
  /** Why nobody more can join it now, or null. `inPlay` is the fixture under way. */
  lateEntryFault?(contest: Contest, inPlay: Fixture | null): string | null;
}

/** The room's contest, if it is taking entries or being played. */
export function activeContest({ contest }: PublicRoom): Contest | null {
  return contest?.placings === null ? contest : null;
}

/** The entrant who alone came first in a fixture; null for a draw. */
export function winnerOf({ entrants, places }: Outcome): number | null {
  const [first, second] = entrants.filter((_, index) => places[index] === 1);
  return first !== undefined && second === undefined ? first : null;
}

/** The names of those who won a contest; null until it is over. */
export function championsOf({ placings, entrants }: Contest): string[] | null {
  const isChampion = ({ id }: ContestEntrant): boolean =>
    !!placings?.some(({ entrant, place }) => entrant === id && place === 1);
  return placings && entrants.filter(isChampion).map(({ name }) => name);
}

/** The contest as it was before a game's outcome, and the walkovers that followed from it. */
export function withoutGame(contest: Contest, game: string): Contest {
  const index = contest.outcomes.findIndex((outcome) => outcome.game === game);
  return index < 0 ? contest : { ...contest, outcomes: contest.outcomes.slice(0, index), placings: null };
}

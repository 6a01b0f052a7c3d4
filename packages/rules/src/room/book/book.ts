/** The running totals of a room's book. They are bounded; the full list of results is kept beside the log. */
import type { ContestFormat } from '../contest/contest.ts';
import type { RegularId } from '../state.ts';

/** One seat's part in a result. */
export interface Place {
  /** Null for a bot. */
  readonly regular: RegularId | null;
  /** As it was on the day. */
  readonly name: string;
  readonly place: number;
  readonly score: number;
}

/** A finished game, as the book lists it. */
export interface BookResult {
  /** The saved game's id. */
  readonly id: string;
  readonly game: string;
  /** In ms since the epoch. */
  readonly finishedAt: number;
  readonly season: number;
  /** In seat order. */
  readonly places: readonly Place[];
  readonly winners: readonly number[];
  /** Set if several winners are a team, and not a draw. */
  readonly hasTeams?: true;
  /** For each seat, the figure that the game follows over time, such as a three-dart average, if it has one. */
  readonly figures: readonly (number | null)[];
}

/** A regular's line in a season's table. */
export interface TableRow {
  readonly regular: RegularId;
  /** Null for all games together. */
  readonly game: string | null;
  readonly played: number;
  readonly wins: number;
  /** The last few games against others, oldest first: W for a win, D for a shared one, L for a loss. */
  readonly form: string;
}

/** The best of one feat, or for a feat that adds up, one regular's total. */
export interface BookRecord {
  readonly game: string;
  readonly feat: string;
  readonly regular: RegularId;
  readonly name: string;
  readonly value: number;
  readonly detail?: string;
  /** The saved game that set it or last added to it, and the moment in that game. */
  readonly savedGame: string;
  readonly at?: number;
  /** The record that it broke, if there was one. */
  readonly beat?: number;
}

/** Someone who won something. */
export interface Honoured {
  readonly regular: RegularId | null;
  readonly name: string;
}

/** A season that the host has closed. Its table is the tally of its results. */
export interface ClosedSeason {
  readonly season: number;
  /** In ms since the epoch. */
  readonly closedAt: number;
  readonly champions: readonly Honoured[];
}

/** How a contest ended. */
export interface Podium {
  /** The contest's id. */
  readonly id: number;
  readonly format: ContestFormat;
  readonly games: readonly string[];
  /** In ms since the epoch. */
  readonly finishedAt: number;
  readonly entrants: number;
  /** The first three places, best first. */
  readonly places: readonly (Honoured & { readonly place: number })[];
}

/** A room's book. */
export interface Book {
  /** How many results there are. Each is stored under its number, from 1. */
  readonly resultCount: number;
  /** The current season's. */
  readonly table: readonly TableRow[];
  readonly records: readonly BookRecord[];
  /** Oldest first. */
  readonly seasons: readonly ClosedSeason[];
  /** Oldest first. */
  readonly podiums: readonly Podium[];
  /** Whom each merged regular became. Stored results keep the old id. */
  readonly mergedInto: Readonly<Record<RegularId, RegularId>>;
}

/** The book of a room that has finished no game. */
export const EMPTY_BOOK: Book = { resultCount: 0, table: [], records: [], seasons: [], podiums: [], mergedInto: {} };

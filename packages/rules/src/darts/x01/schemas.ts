/** What comes from outside, and is x01's own: options, and the events of a saved game. */
import * as v from 'valibot';
import { type Schema, wholeNumber } from '../../check.ts';
import type { DartEvent, MatchEvent, UndoEvent } from '../match/events.ts';
import {
  type MatchSeatOptions,
  matchEvents,
  matchOptions,
  oneOf,
  roundLimit,
  seat,
  skill,
  team,
} from '../match/schemas.ts';
import type { MatchOptions } from '../match/state.ts';

/** The range of scores that a leg can start from. */
export const START_SCORES = { lowest: 101, highest: 1001 } as const;

/** The ways to open a leg's scoring. */
export const IN_RULES = ['straight', 'double'] as const;

/** The ways to finish a leg. `master` takes a double or a treble. */
export const OUT_RULES = ['straight', 'double', 'master'] as const;

/** A game's settings. */
export interface DartsOptions extends MatchOptions {
  readonly rounds: number | null;
  readonly start: number;
  readonly in: (typeof IN_RULES)[number];
  readonly out: (typeof OUT_RULES)[number];
}

/** One player's settings. */
export interface DartsSeatOptions extends MatchSeatOptions {
  /** A handicap: their own score to start each leg from. */
  readonly start: number | null;
}

/** What can happen in a game. Scores, busts, later legs and the win follow from the darts. */
export type DartsEvent =
  | MatchEvent
  | DartEvent
  | UndoEvent
  | {
      readonly type: 'visit';
      readonly seat: number;
      readonly total: number;
      readonly darts: number;
      readonly atFinish: number | null;
    }
  | { readonly type: 'bust'; readonly seat: number; readonly darts: number; readonly atFinish: number | null };

const startScore = wholeNumber(START_SCORES.lowest, START_SCORES.highest, 'A starting score');

/** Checks a game's settings, and fills in the defaults. */
export const optionsSchema: Schema<DartsOptions> = v.object({
  start: v.optional(startScore, 501),
  in: v.optional(oneOf(IN_RULES), 'straight'),
  out: v.optional(oneOf(OUT_RULES), 'double'),
  ...matchOptions,
  rounds: roundLimit,
});

/** Checks a player's settings, and fills in the defaults. */
export const seatOptionsSchema: Schema<DartsSeatOptions> = v.object({
  skill,
  start: v.optional(v.nullable(startScore), null),
  team,
});

const counted = { seat, darts: wholeNumber(1, 3), atFinish: v.nullable(wholeNumber(0, 3)) };

/** Checks an event's shape. */
export const eventSchema: Schema<DartsEvent> = v.variant('type', [
  ...matchEvents,
  v.object({ type: v.literal('visit'), total: wholeNumber(0, 180), ...counted }),
  v.object({ type: v.literal('bust'), ...counted }),
]);

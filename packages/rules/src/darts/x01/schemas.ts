/** What comes from outside: options, moves, and the events of a saved game. */
import * as v from 'valibot';
import { type Schema, standIn, wholeNumber } from '../../check.ts';
import { BEDS } from '../board/geometry.ts';
import type { DartEvent, MatchEvent, UndoEvent } from '../match/events.ts';
import { MATCH_LIMITS, MAX_SEATS, type MatchOptions } from '../match/state.ts';
import { type DartEntry, type ThrowMove, WAYS_TO_THROW } from '../throwing/dart.ts';
import { DEFAULT_SKILL, SKILL_IDS, type Skill } from '../throwing/skill.ts';

/** The range of scores that a leg can start from. */
export const START_SCORES = { lowest: 101, highest: 1001 } as const;

/** The ways to open a leg's scoring. */
export const IN_RULES = ['straight', 'double'] as const;

/** The ways to finish a leg. `master` takes a double or a treble. */
export const OUT_RULES = ['straight', 'double', 'master'] as const;

/** A game's settings. */
export interface DartsOptions extends MatchOptions {
  readonly start: number;
  readonly in: (typeof IN_RULES)[number];
  readonly out: (typeof OUT_RULES)[number];
}

/** One player's settings. */
export interface DartsSeatOptions {
  readonly skill: Skill;
  /** A handicap: their own score to start each leg from. */
  readonly start: number | null;
}

/** What a scorer can add to a visit's total, or to a bust. */
export interface VisitCounts {
  /** How many darts it took. */
  readonly darts?: number;
  /** How many of them could have finished the leg. */
  readonly atFinish?: number;
}

/** What a player can do. All but a throw are for scoring a real board. */
export type DartsMove =
  | ThrowMove
  | DartEntry
  | ({ readonly type: 'visit'; readonly total: number } & VisitCounts)
  | ({ readonly type: 'bust' } & VisitCounts)
  | { readonly type: 'nearest'; readonly winner: number }
  | { readonly type: 'undo' };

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

const MAX_AIM_MM = 1000;
const MAX_TARGET_LENGTH = 40;

function oneOf<const Value extends string>(values: readonly Value[]): Schema<Value> {
  return v.picklist(values, `Expected one of: ${values.join(', ')}.`);
}

function millimetres(limit: number): Schema<number> {
  const message = `Expected mm from the bull, from -${limit} to ${limit}.`;
  return v.pipe(v.number(message), v.minValue(-limit, message), v.maxValue(limit, message));
}

const startScore = wholeNumber(START_SCORES.lowest, START_SCORES.highest, 'A starting score');
const seat = wholeNumber(0, MAX_SEATS - 1);

/** Checks a game's settings, and fills in the defaults. */
export const optionsSchema: Schema<DartsOptions> = v.object({
  start: v.optional(startScore, 501),
  order: v.optional(oneOf(['bull', 'seats']), 'bull'),
  throws: v.optional(oneOf(WAYS_TO_THROW), 'simulated'),
  in: v.optional(oneOf(IN_RULES), 'straight'),
  out: v.optional(oneOf(OUT_RULES), 'double'),
  legs: v.optional(wholeNumber(1, MATCH_LIMITS.legs), 1),
  sets: v.optional(wholeNumber(1, MATCH_LIMITS.sets), 1),
  rounds: v.optional(v.nullable(wholeNumber(1, MATCH_LIMITS.rounds)), null),
});

/** Checks a player's settings, and fills in the defaults. */
export const seatOptionsSchema: Schema<DartsSeatOptions> = v.object({
  skill: v.optional(oneOf(SKILL_IDS), DEFAULT_SKILL),
  start: v.optional(v.nullable(startScore), null),
});

const typedBed = v.pipe(
  v.string('Expected text such as "T20".'),
  v.maxLength(MAX_TARGET_LENGTH, `Expected at most ${MAX_TARGET_LENGTH} characters, such as "T20".`),
);
const aim = v.optional(v.object({ x: millimetres(MAX_AIM_MM), y: millimetres(MAX_AIM_MM) }));
const [dartCount, finishCount] = [wholeNumber(1, 3), wholeNumber(0, 3)];
const counts = { darts: v.optional(dartCount), atFinish: v.optional(finishCount) };

/** Checks a move's shape. What a target or a total means is for `decide`, whose refusal reads as a plain sentence. */
export const moveSchema: Schema<DartsMove> = v.variant(
  'type',
  [
    v.object({ type: v.literal('throw'), target: v.optional(typedBed), aim, held: aim }),
    v.object({ type: v.literal('dart'), hit: typedBed, at: aim }),
    v.object({ type: v.literal('visit'), total: wholeNumber(0, 9999), ...counts }),
    v.object({ type: v.literal('bust'), ...counts }),
    v.object({ type: v.literal('nearest'), winner: seat }),
    v.object({ type: v.literal('undo') }),
  ],
  'Expected throw, dart, visit, bust, nearest or undo.',
);

// Scatter can carry a dart beyond the furthest aim.
const spot = v.strictTuple([millimetres(2 * MAX_AIM_MM), millimetres(2 * MAX_AIM_MM)]);
const hit = v.picklist(BEDS, 'Expected a bed such as "T20".');
const picked = { seat, by: oneOf(['bull', 'call', 'lots', 'seats']) };
const counted = { seat, darts: dartCount, atFinish: v.nullable(finishCount) };

/** Checks an event's shape. */
export const eventSchema: Schema<DartsEvent> = v.variant('type', [
  v.object({ type: v.literal('bull-off'), seats: v.pipe(v.array(seat), v.maxLength(MAX_SEATS)) }),
  v.object({ type: v.literal('bull'), seat, aim: spot, held: v.optional(spot), at: spot, hit, standIn }),
  v.object({ type: v.literal('leg'), ...picked }),
  v.object({ type: v.literal('award'), ...picked }),
  v.object({
    type: v.literal('dart'),
    seat,
    aim: v.optional(spot),
    held: v.optional(spot),
    at: v.optional(spot),
    hit,
    standIn,
  }),
  v.object({ type: v.literal('visit'), total: wholeNumber(0, 180), ...counted }),
  v.object({ type: v.literal('bust'), ...counted }),
  v.object({ type: v.literal('undo'), seat, from: wholeNumber(0, Number.MAX_SAFE_INTEGER) }),
  v.object({ type: v.literal('timeout'), seat }),
  v.object({ type: v.literal('resign'), seat }),
]);

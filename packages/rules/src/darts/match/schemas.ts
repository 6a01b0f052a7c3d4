/** What comes from outside, and is the same in every game: options, moves, and the events of a saved game. */
import * as v from 'valibot';
import { type Schema, standIn, wholeNumber } from '../../check.ts';
import { BEDS } from '../board/geometry.ts';
import { type DartEntry, type ThrowMove, WAYS_TO_THROW } from '../throwing/dart.ts';
import { DEFAULT_SKILL, SKILL_IDS, type Skill } from '../throwing/skill.ts';
import { MAX_TEAMS } from './sides.ts';
import { MATCH_LIMITS, MOST_SEATS } from './state.ts';

/** One player's settings. */
export interface MatchSeatOptions {
  readonly skill: Skill;
  /** Null to play for themselves. Absent in a game without teams. */
  readonly team?: number | null;
}

/** What a scorer can add to a visit's total, or to a bust. */
export interface VisitCounts {
  /** How many darts it took. */
  readonly darts?: number;
  /** How many of them could have finished the leg. */
  readonly atFinish?: number;
}

/** What a player can do. All but a throw are for scoring a real board, and only x01 takes a total or a bust. */
export type DartsMove =
  | ThrowMove
  | DartEntry
  | ({ readonly type: 'visit'; readonly total: number } & VisitCounts)
  | ({ readonly type: 'bust' } & VisitCounts)
  | { readonly type: 'nearest'; readonly winner: number }
  | { readonly type: 'undo' };

const MAX_AIM_MM = 1000;
const MAX_TARGET_LENGTH = 40;

/** A schema for one of some words, whose refusal lists them. */
export function oneOf<const Value extends string>(values: readonly Value[]): Schema<Value> {
  return v.picklist(values, `Expected one of: ${values.join(', ')}.`);
}

function millimetres(limit: number): Schema<number> {
  const message = `Expected mm from the bull, from -${limit} to ${limit}.`;
  return v.pipe(v.number(message), v.minValue(-limit, message), v.maxValue(limit, message));
}

/** A schema for a seat's index. */
export const seat = wholeNumber(0, MOST_SEATS - 1);

/** The settings that every game has, with their defaults. */
export const matchOptions = {
  order: v.optional(oneOf(['bull', 'seats']), 'bull'),
  throws: v.optional(oneOf(WAYS_TO_THROW), 'simulated'),
  legs: v.optional(wholeNumber(1, MATCH_LIMITS.legs), 1),
  sets: v.optional(wholeNumber(1, MATCH_LIMITS.sets), 1),
};

/** The setting of a round limit, in a game that needs none. */
export const roundLimit = v.optional(v.nullable(wholeNumber(1, MATCH_LIMITS.rounds)), null);

/** A player's skill. */
export const skill = v.optional(oneOf(SKILL_IDS), DEFAULT_SKILL);

/** A player's team. */
export const team = v.optional(v.nullable(wholeNumber(0, MAX_TEAMS - 1)), null);

const typedBed = v.pipe(
  v.string('Expected text such as "T20".'),
  v.maxLength(MAX_TARGET_LENGTH, `Expected at most ${MAX_TARGET_LENGTH} characters, such as "T20".`),
);
const aim = v.optional(v.object({ x: millimetres(MAX_AIM_MM), y: millimetres(MAX_AIM_MM) }));
const counts = { darts: v.optional(wholeNumber(1, 3)), atFinish: v.optional(wholeNumber(0, 3)) };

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

/** The shapes of the events that every game has. */
export const matchEvents = [
  v.object({ type: v.literal('bull-off'), seats: v.pipe(v.array(seat), v.maxLength(MOST_SEATS)) }),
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
  v.object({ type: v.literal('undo'), seat, from: wholeNumber(0, Number.MAX_SAFE_INTEGER) }),
  v.object({ type: v.literal('timeout'), seat }),
  v.object({ type: v.literal('resign'), seat }),
] as const;

/** What comes from outside: options, moves, and the events of a saved game. */
import * as v from 'valibot';
import { type Schema, wholeNumber } from '../check.ts';
import { BEDS, type Bed, type Spot } from './board.ts';
import { DEFAULT_SKILL, SKILL_IDS, type Skill } from './skill.ts';

/** The most players in a game. */
export const MAX_SEATS = 8;

/** A game's settings. */
export interface DartsOptions {
  readonly start: number;
  readonly order: 'bull' | 'seats';
  readonly throws: 'simulated' | 'perfect';
}

/** One player's settings. */
export interface DartsSeatOptions {
  readonly skill: Skill;
}

/** A throw at a typed target or at a spot; exactly one of the two. */
export interface DartsMove {
  readonly type: 'throw';
  readonly target?: string;
  readonly aim?: { readonly x: number; readonly y: number };
}

/** A thrown dart: where it was aimed, where it landed, and the bed there. */
export interface Dart {
  readonly aim: Spot;
  readonly at: Spot;
  readonly hit: Bed;
}

/** How the player who throws first was chosen. */
export type StartedBy = 'bull' | 'lots' | 'seats';

/** What can happen in a game. Scores, busts and the win follow from the darts. */
export type DartsEvent =
  | { readonly type: 'bull-off'; readonly seats: readonly number[] }
  | ({ readonly type: 'bull'; readonly seat: number } & Dart)
  | { readonly type: 'leg'; readonly seat: number; readonly by: StartedBy }
  | ({ readonly type: 'dart'; readonly seat: number } & Dart)
  | { readonly type: 'timeout'; readonly seat: number }
  | { readonly type: 'resign'; readonly seat: number };

const MAX_AIM_MM = 1000;
const MAX_TARGET_LENGTH = 40;

function oneOf<const Value extends string>(values: readonly Value[]): Schema<Value> {
  return v.picklist(values, `Expected one of: ${values.join(', ')}.`);
}

function millimetres(limit: number): Schema<number> {
  const message = `Expected mm from the bull, from -${limit} to ${limit}.`;
  return v.pipe(v.number(message), v.minValue(-limit, message), v.maxValue(limit, message));
}

/** Checks a game's settings, and fills in the defaults. */
export const optionsSchema: Schema<DartsOptions> = v.object({
  start: v.optional(wholeNumber(101, 1001), 501),
  order: v.optional(oneOf(['bull', 'seats']), 'bull'),
  throws: v.optional(oneOf(['simulated', 'perfect']), 'simulated'),
});

/** Checks a player's settings, and fills in the defaults. */
export const seatOptionsSchema: Schema<DartsSeatOptions> = v.object({
  skill: v.optional(oneOf(SKILL_IDS), DEFAULT_SKILL),
});

/** Checks a move's shape. What its target means is for `decide`, whose refusal reads as a plain sentence. */
export const moveSchema: Schema<DartsMove> = v.object({
  type: v.literal('throw', 'Expected "throw".'),
  target: v.optional(
    v.pipe(
      v.string('Expected text such as "T20".'),
      v.maxLength(MAX_TARGET_LENGTH, `Expected at most ${MAX_TARGET_LENGTH} characters, such as "T20".`),
    ),
  ),
  aim: v.optional(v.object({ x: millimetres(MAX_AIM_MM), y: millimetres(MAX_AIM_MM) })),
});

const seat = wholeNumber(0, MAX_SEATS - 1);
// Scatter can carry a dart beyond the furthest aim.
const spot = v.strictTuple([millimetres(2 * MAX_AIM_MM), millimetres(2 * MAX_AIM_MM)]);
const thrown = { seat, aim: spot, at: spot, hit: v.picklist(BEDS, 'Expected a bed such as "T20".') };

/** Checks an event's shape. */
export const eventSchema: Schema<DartsEvent> = v.variant('type', [
  v.object({ type: v.literal('bull-off'), seats: v.pipe(v.array(seat), v.maxLength(MAX_SEATS)) }),
  v.object({ type: v.literal('bull'), ...thrown }),
  v.object({ type: v.literal('leg'), seat, by: oneOf(['bull', 'lots', 'seats']) }),
  v.object({ type: v.literal('dart'), ...thrown }),
  v.object({ type: v.literal('timeout'), seat }),
  v.object({ type: v.literal('resign'), seat }),
]);

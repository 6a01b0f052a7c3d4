/** What comes from outside: options, moves, and the events of a saved game. docs/reference/maze.md has them. */
import * as v from 'valibot';
import { savedGameIdSchema, wholeNumber } from '../check.ts';
import { DIRECTIONS, MAX_PLAYERS, MAZES, MODES } from './sim/index.ts';

/** The most players in any mode. */
export const MAX_SEATS = Math.max(...Object.values(MAX_PLAYERS));

/** The largest seed. */
export const LARGEST_SEED = 2 ** 32 - 1;

function isSeed(value: unknown): boolean {
  return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= LARGEST_SEED;
}

/** Checks a game's settings, and fills in the defaults. */
export const optionsSchema = v.object({
  mode: v.optional(v.picklist(MODES, `Expected one of: ${MODES.join(', ')}.`), 'team'),
  /** The first level's maze. */
  maze: v.optional(wholeNumber(0, MAZES.length - 1), 0),
  /** Replaces the drawn mazes and all chance. */
  seed: v.nullish(v.custom<number>(isSeed, `A seed is a whole number from 0 to ${LARGEST_SEED}.`), () => null),
  gentle: v.optional(v.boolean('Expected true or false.'), false),
  /** The saved game that this one is a race against. The rules only record it: a shadow touches nothing. */
  rival: v.nullish(savedGameIdSchema, () => null),
});

/** A game's settings. */
export type MazeOptions = v.InferOutput<typeof optionsSchema>;

const direction = v.picklist(DIRECTIONS, `Expected one of: ${DIRECTIONS.join(', ')}.`);
const tick = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const time = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const seat = wholeNumber(0, MAX_SEATS - 1);
const seed = wholeNumber(0, 2 ** 31 - 1);

/** Checks a move's shape. */
export const moveSchema = v.variant(
  'type',
  [
    v.object({
      type: v.literal('steer'),
      direction,
      tick: v.nullish(v.pipe(v.number(), v.integer('Expected a whole number.'))),
    }),
    v.object({ type: v.literal('pause') }),
    v.object({ type: v.literal('resume') }),
    v.object({ type: v.literal('seen'), tick }),
  ],
  'Expected steer, pause, resume or seen.',
);

/** What a player can do. */
export type MazeMove = v.InferOutput<typeof moveSchema>;

/** Checks an event's shape. */
export const eventSchema = v.variant('type', [
  v.object({ type: v.literal('steer'), seat, direction, tick }),
  v.object({ type: v.literal('advance'), tick, check: wholeNumber(0, 2 ** 16 - 1) }),
  v.object({ type: v.literal('seed'), seed, tick }),
  v.object({ type: v.literal('pilot'), seat, bot: v.boolean(), tick }),
  v.object({ type: v.literal('resign'), seat, tick }),
  v.object({ type: v.literal('tether'), on: v.boolean() }),
  v.object({
    type: v.literal('pause'),
    cause: v.picklist(['player', 'empty']),
    hold: v.optional(v.object({ seat, until: time })),
  }),
  v.object({ type: v.literal('resume'), time }),
]);

/** What can happen in a game. */
export type MazeEvent = v.InferOutput<typeof eventSchema>;

/** An event that takes effect just before its tick is simulated. */
export type Scheduled = Extract<MazeEvent, { type: 'steer' | 'seed' | 'pilot' | 'resign' }>;

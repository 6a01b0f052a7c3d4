/** What comes from outside: options, moves, and the events of a saved game. docs/duplicate.md has them. */
import * as v from 'valibot';
import { standIn, wholeNumber } from '../../check.ts';
import { languageSchema, playSchema } from '../schemas.ts';

/** The most players in a game. */
export const DUPLICATE_SEATS = 16;

/** The most rounds that can be asked for. A bag seldom lasts so long. */
const MOST_ROUNDS = 50;

/** Checks a game's settings, and fills in the defaults. */
export const optionsSchema = v.object({
  /** Null plays until the bag is empty. */
  rounds: v.optional(v.nullable(wholeNumber(1, MOST_ROUNDS)), 8),
  seconds: v.optional(wholeNumber(30, 300), 60),
  /** English if it is left out, so that the lobby can tell whether anyone has chosen. */
  language: v.optional(languageSchema),
});

/** A game's settings. */
export type DuplicateOptions = v.InferOutput<typeof optionsSchema>;

/** Checks a move's shape. */
export const moveSchema = v.variant(
  'type',
  [playSchema, v.object({ type: v.literal('pass') })],
  'Expected play or pass.',
);

/** What a player can do. A later move replaces an earlier one, until the round closes. */
export type DuplicateMove = v.InferOutput<typeof moveSchema>;

const seat = wholeNumber(0, DUPLICATE_SEATS - 1);
const deadline = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const scored = { at: playSchema.entries.at, word: playSchema.entries.word, score: wholeNumber(0, 9999) };

/** Checks an event's shape. */
export const eventSchema = v.variant('type', [
  v.object({ type: v.literal('begin'), lexicon: v.pipe(v.string(), v.maxLength(200)) }),
  v.object({
    type: v.literal('round'),
    rack: v.pipe(v.string(), v.regex(/^([\p{Lu}?]|\[(CH|LL|RR)\]){1,7}$/u, 'Expected 1 to 7 tiles.')),
    deadline,
  }),
  /** The round's clock starts again, after nobody was there. */
  v.object({ type: v.literal('restart'), deadline }),
  v.object({ type: v.literal('play'), seat, ...scored }),
  v.object({ type: v.literal('pass'), seat }),
  /** What others are told of a play or a pass. */
  v.object({ type: v.literal('moved'), seat }),
  /** `plays` is by seat, with null for no play. */
  v.object({
    type: v.literal('reveal'),
    best: v.object(scored),
    plays: v.pipe(v.array(v.nullable(v.object({ ...scored, standIn }))), v.maxLength(DUPLICATE_SEATS)),
  }),
  v.object({ type: v.literal('join'), seat }),
  v.object({ type: v.literal('resign'), seat }),
  v.object({ type: v.literal('end') }),
]);

/** What can happen in a game. */
export type DuplicateEvent = v.InferOutput<typeof eventSchema>;

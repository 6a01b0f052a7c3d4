/** What comes from outside: options, moves, and the events of a saved game. docs/reference/words.md has them. */

import * as v from 'valibot';
import { standIn, wholeNumber } from '../check.ts';
import { HOUSE_WORDS_KEPT } from './house-words.ts';
import { LANGUAGES, unknownLanguage } from './languages.ts';

/** The most players in a game. */
export const MAX_SEATS = 4;

/** Checks a language's code. */
export const languageSchema = v.picklist(LANGUAGES, ({ input }) => unknownLanguage(input));

/** Checks a game's settings, and fills in the defaults. */
export const optionsSchema = v.object({
  order: v.optional(v.picklist(['draw', 'seats'], 'Expected draw or seats.'), 'draw'),
  /** What a failed challenge does. With `off`, an invalid word is refused instead. */
  challenges: v.optional(v.picklist(['off', 'turn', 'points'], 'Expected off, turn or points.'), 'off'),
  /** Each player's time for the whole game. */
  minutes: v.optional(v.nullable(wholeNumber(1, 120)), null),
  hints: v.optional(v.boolean('Expected true or false.'), false),
  /** English if it is left out. It has no default, so that English games are stored and shown without it. */
  language: v.optional(languageSchema),
});

/** A game's settings. */
export type WordsOptions = v.InferOutput<typeof optionsSchema>;

function text(pattern: RegExp, message: string): v.GenericSchema<unknown, string> {
  return v.pipe(v.string(message), v.regex(pattern, message));
}

const at = text(/^(\d\d?[a-z]|[a-z]\d\d?)$/i, 'Expected a start such as 8H (across) or H8 (down).');
/** Which letters are tiles depends on the language, so the rules see to that. */
const word = text(/^([\p{L}\p{M}.]|\[(ch|ll|rr)\]){1,30}$/iu, 'Expected letters; lower case is a blank.');
const capitals = text(/^(\p{Lu}|\[(CH|LL|RR)\]){2,15}$/u, 'Expected a word in capitals.');
const words = v.pipe(v.array(capitals), v.minLength(1), v.maxLength(8));

/** Checks the shape of a `play` move. */
export const playSchema = v.object({ type: v.literal('play'), at, word });

/** Checks a move's shape. */
export const moveSchema = v.variant(
  'type',
  [
    playSchema,
    v.object({
      type: v.literal('exchange'),
      tiles: text(/^([\p{L}?]|\[(ch|ll|rr)\]){1,7}$/iu, 'Expected 1 to 7 tiles, with ? for a blank.'),
    }),
    v.object({ type: v.literal('pass') }),
    v.object({ type: v.literal('challenge') }),
    v.object({ type: v.literal('hint') }),
    v.object({ type: v.literal('appeal'), words }),
    v.object({ type: v.literal('vote'), allow: v.boolean() }),
  ],
  'Expected play, exchange, pass, challenge, hint, appeal or vote.',
);

/** What a player can do. A `pass` also accepts a last play that could be challenged. */
export type WordsMove = v.InferOutput<typeof moveSchema>;

const seat = wholeNumber(0, MAX_SEATS - 1);
const seats = v.pipe(v.array(seat), v.maxLength(MAX_SEATS));
const tiles = text(/^([\p{Lu}?_]|\[(CH|LL|RR)\]){0,7}$/u, 'Expected up to 7 tiles.');
const points = wholeNumber(-1e9, 1e9);
/** Play time, in a game with a clock. */
const time = v.optional(wholeNumber(0, Number.MAX_SAFE_INTEGER));

/** Checks an event's shape. */
export const eventSchema = v.variant('type', [
  /** `drawn` is each seat's tile in the deciding draw for who starts, if there was one. `allowed` is the room's own words. */
  v.object({
    type: v.literal('begin'),
    seat,
    drawn: v.array(tiles),
    lexicon: v.pipe(v.string(), v.maxLength(200)),
    allowed: v.optional(v.pipe(v.array(capitals), v.maxLength(HOUSE_WORDS_KEPT))),
    time,
  }),
  v.object({ type: v.literal('draw'), seat, tiles }),
  v.object({ type: v.literal('play'), seat, at, word, score: points, time, standIn }),
  v.object({ type: v.literal('exchange'), seat, tiles, time, standIn }),
  v.object({ type: v.literal('pass'), seat, cause: v.optional(v.picklist(['timeout', 'challenge'])), time, standIn }),
  /** `seat`'s play was challenged and comes off. `tiles` is their rack as it was before it. `time` restarts a stopped clock. */
  v.object({ type: v.literal('withdraw'), seat, challenger: seat, words: v.array(word), tiles, time }),
  /** `seat`'s play was challenged, stands, and gains `bonus`. */
  v.object({ type: v.literal('uphold'), seat, challenger: seat, bonus: points }),
  v.object({ type: v.literal('hint'), seat }),
  v.object({ type: v.literal('appeal'), seat, words, voters: seats }),
  v.object({ type: v.literal('vote'), seat, allow: v.boolean() }),
  v.object({ type: v.literal('resign'), seat, time }),
  v.object({
    type: v.literal('adjust'),
    seat,
    cause: v.picklist(['out', 'rack', 'time']),
    tiles: text(/^([\p{Lu}?]|\[(CH|LL|RR)\]){0,21}$/u, 'Expected tiles.'),
    points,
  }),
  v.object({ type: v.literal('end'), racks: v.array(tiles), time }),
  /** Only in imported games, which record racks in place of draws. */
  v.object({ type: v.literal('rack'), seat, tiles }),
]);

/** What can happen in a game. */
export type WordsEvent = v.InferOutput<typeof eventSchema>;

/** The event of one type. */
export type EventOf<Type extends WordsEvent['type']> = Extract<WordsEvent, { type: Type }>;

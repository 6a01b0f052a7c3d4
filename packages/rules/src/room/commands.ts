import * as v from 'valibot';
import { wholeNumber } from '../check.ts';
import { chatSchema, nameSchema } from '../plain-text.ts';

const index = wholeNumber(0, 1000);
const seatId = wholeNumber(1, Number.MAX_SAFE_INTEGER);
const shortText = v.pipe(v.string(), v.maxLength(64));
const key = v.pipe(v.string(), v.regex(/^[\w-]{22,128}$/, 'A key is 22 to 128 URL-safe characters.'));

/** A game's options, or a seat's, before the game has checked them. */
export const rawOptionsSchema = v.custom<object>(
  (input) => typeof input === 'object' && input !== null && !Array.isArray(input),
  'Options must be an object.',
);

/** The quick reactions. */
export const REACTIONS = ['clap', 'laugh', 'wow', 'fire', 'ouch', 'cheers'] as const;

/** One of them. */
export type Reaction = (typeof REACTIONS)[number];

/** Everything that a person can ask of a room. */
export const commandSchema = v.variant(
  'type',
  [
    v.object({
      type: v.literal('move'),
      move: v.unknown(),
      seat: v.nullish(index),
      after: v.nullish(wholeNumber(0, Number.MAX_SAFE_INTEGER)),
    }),
    v.object({ type: v.literal('chat'), text: chatSchema }),
    v.object({ type: v.literal('react'), reaction: v.picklist(REACTIONS) }),
    v.object({ type: v.literal('sit'), name: v.nullish(nameSchema) }),
    v.object({ type: v.literal('start') }),
    v.object({ type: v.literal('resign'), seat: v.nullish(index) }),
    v.object({ type: v.literal('abandon') }),
    v.object({ type: v.literal('configure'), game: v.optional(shortText), options: v.optional(rawOptionsSchema) }),
    v.object({ type: v.literal('set-timer'), turnSeconds: v.nullable(wholeNumber(5, 3600)) }),
    v.object({ type: v.literal('add-bot'), level: v.optional(shortText) }),
    v.object({
      type: v.literal('edit-seat'),
      seatId,
      name: v.optional(nameSchema),
      level: v.optional(shortText),
      options: v.optional(rawOptionsSchema),
    }),
    v.object({ type: v.literal('move-seat'), seatId, to: index }),
    v.object({ type: v.literal('free-seat'), seatId }),
    v.object({ type: v.literal('stand-in'), seatId }),
    v.object({ type: v.literal('claim'), seatId }),
    v.object({ type: v.literal('answer-claim'), person: shortText, approve: v.boolean() }),
    v.object({ type: v.literal('offer-handover'), key }),
    v.object({ type: v.literal('take-handover'), key }),
    v.object({ type: v.literal('lock'), locked: v.boolean() }),
    v.object({ type: v.literal('list'), listed: v.boolean() }),
    v.object({ type: v.literal('mute'), person: shortText, muted: v.boolean() }),
    v.object({ type: v.literal('remove'), person: shortText }),
    v.object({ type: v.literal('readmit'), person: shortText }),
  ],
  'There is no such command.',
);

/** A checked command. */
export type Command = v.InferOutput<typeof commandSchema>;

/** The command of one type. */
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

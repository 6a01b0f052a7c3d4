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

/** The last `seq` that the sender had seen, which ties a command to the game that it was meant for. */
const after = v.nullish(wholeNumber(0, Number.MAX_SAFE_INTEGER));

function command<const Type extends string, const Fields extends v.ObjectEntries>(
  type: Type,
  fields: Fields,
): v.ObjectSchema<Fields & { type: v.LiteralSchema<Type, undefined>; after: typeof after }, undefined> {
  return v.object({ ...fields, type: v.literal(type), after });
}

/** Everything that a person can ask of a room. */
export const commandSchema = v.variant(
  'type',
  [
    command('move', { move: v.unknown(), seat: v.nullish(index) }),
    command('chat', { text: chatSchema }),
    command('react', { reaction: v.picklist(REACTIONS) }),
    command('sit', { name: v.nullish(nameSchema) }),
    command('start', {}),
    command('resign', { seat: v.nullish(index) }),
    command('abandon', {}),
    command('configure', { game: v.optional(shortText), options: v.optional(rawOptionsSchema) }),
    command('set-timer', { turnSeconds: v.nullable(wholeNumber(5, 3600)) }),
    command('add-bot', { level: v.optional(shortText) }),
    command('edit-seat', {
      seatId,
      name: v.optional(nameSchema),
      level: v.optional(shortText),
      options: v.optional(rawOptionsSchema),
    }),
    command('move-seat', { seatId, to: index }),
    command('free-seat', { seatId }),
    command('stand-in', { seatId }),
    command('claim', { seatId }),
    command('answer-claim', { person: shortText, approve: v.boolean() }),
    command('offer-handover', { key }),
    command('take-handover', { key }),
    command('lock', { locked: v.boolean() }),
    command('list', { listed: v.boolean() }),
    command('mute', { person: shortText, muted: v.boolean() }),
    command('remove', { person: shortText }),
    command('readmit', { person: shortText }),
  ],
  'There is no such command.',
);

/** A checked command. */
export type Command = v.InferOutput<typeof commandSchema>;

/** The command of one type. */
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

import * as v from 'valibot';
import { rawOptionsSchema, type Schema, wholeNumber } from '../check.ts';
import { chatSchema, nameSchema, roomNameSchema } from '../plain-text.ts';
import { CONTEST_FORMATS, MAX_MEDLEY_GAMES } from './contest/contest.ts';
import { REACTIONS } from './reactions.ts';

const index = wholeNumber(0, 1000);
const seatId = wholeNumber(1, Number.MAX_SAFE_INTEGER);
const shortText = v.pipe(v.string(), v.maxLength(64));
const key = v.pipe(v.string(), v.regex(/^[\w-]{22,128}$/, 'A key is 22 to 128 URL-safe characters.'));

/** A game and changes to its options. `defaults` apply only if the room has never played that game. */
const setting = {
  game: v.optional(shortText),
  options: v.optional(rawOptionsSchema),
  defaults: v.optional(rawOptionsSchema),
};

/** Someone in the party, a regular, or by name someone at the sender's own screen. */
const player = { seatId: v.optional(seatId), regular: v.optional(shortText), name: v.optional(nameSchema) };

const MAX_TURN_SECONDS = 14 * 24 * 3600;

// These give their own messages, since the library's would quote the secret.
const endpoint = v.pipe(v.string('Expected an address.'), v.maxLength(2048, 'Expected at most 2,048 characters.'));

function base64(bytes: number): Schema<string> {
  const message = `Expected ${bytes} bytes in base64url.`;
  return v.pipe(v.string(message), v.regex(new RegExp(`^[\\w+/-]{${Math.ceil((bytes * 4) / 3)}}={0,2}$`), message));
}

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
    command('play-now', setting),
    command('resign', { seat: v.nullish(index) }),
    command('abandon', {}),
    command('configure', setting),
    command('set-timer', { turnSeconds: v.nullable(wholeNumber(5, MAX_TURN_SECONDS)) }),
    command('set-pace', { pace: v.picklist(['live', 'days'], 'A pace is live or days.') }),
    command('open-seat', {}),
    command('subscribe', {
      subscription: v.object({ endpoint, keys: v.object({ p256dh: base64(65), auth: base64(16) }) }),
      origin: v.optional(v.pipe(v.string(), v.regex(/^https?:\/\/[\w.:[\]-]{1,255}$/, 'Expected an origin.'))),
    }),
    command('unsubscribe', { endpoint }),
    command('call-regulars', {}),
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
    command('name-room', { name: v.nullable(roomNameSchema) }),
    command('play-next', player),
    command('sit-out', { seatId }),
    command('set-chalker', { person: v.nullable(shortText) }),
    command('ask-rematch', {}),
    command('claim-regular', { regular: shortText }),
    command('merge-regulars', { regular: shortText, into: shortText }),
    command('retire-regular', { regular: shortText }),
    command('close-season', {}),
    command('open-contest', {
      format: v.picklist(CONTEST_FORMATS, `A contest's format is one of ${CONTEST_FORMATS.join(', ')}.`),
      games: v.optional(
        v.pipe(
          v.array(v.object(setting)),
          v.nonEmpty('A medley needs a game.'),
          v.maxLength(MAX_MEDLEY_GAMES, `A medley has at most ${MAX_MEDLEY_GAMES} games.`),
        ),
      ),
      wins: v.optional(wholeNumber(1, 10)),
    }),
    command('enter', { name: v.nullish(nameSchema) }),
    command('add-entrant', player),
    command('withdraw', { entrant: seatId }),
    command('walkover', { entrant: seatId }),
    command('close-contest', {}),
  ],
  'There is no such command.',
);

/** A checked command. */
export type Command = v.InferOutput<typeof commandSchema>;

/** The command of one type. */
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

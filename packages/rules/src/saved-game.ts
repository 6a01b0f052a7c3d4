/** The saved-game file: who played what, and the game's events. Everything else is worked out by the rules. */
import * as v from 'valibot';
import { check, type Schema, savedGameIdSchema, wholeNumber } from './check.ts';
import type { Game, GameRecord, RecordedPlayer, Tagged } from './game.ts';
import { nameSchema } from './plain-text.ts';
import { setUp } from './record.ts';
import { accept, type Refusal, type Result, refuse } from './result.ts';
import { COLOURS } from './room/colours.ts';
import type { Started } from './room/events.ts';
import { tableFault } from './room/match.ts';

const FORMAT = 'taproom-game';
const VERSION = 1;

/** The largest file that is opened. */
export const MAX_FILE_BYTES = 8 * 1024 * 1024;

/** In ms since the epoch, up to the last moment that a date can hold. */
const timeSchema = wholeNumber(0, 8.64e15);

/** A file's seat, with its bots' levels and its options checked by the given schemas. */
function playerSchema(level: Schema<string>, options: Schema<unknown>): Schema<RecordedPlayer> {
  const holder = { name: nameSchema, bot: v.nullable(level) };
  const earlier = v.array(v.object({ ...holder, until: wholeNumber(0, Number.MAX_SAFE_INTEGER) }));
  return v.object({
    ...holder,
    options,
    colour: v.optional(wholeNumber(0, COLOURS - 1)),
    earlier: v.optional(earlier),
  });
}

const fileSchema = v.object({
  id: savedGameIdSchema,
  game: v.pipe(v.string(), v.regex(/^[a-z-]{1,32}$/, "Expected a game's id.")),
  rules: wholeNumber(1, Number.MAX_SAFE_INTEGER),
  startedAt: timeSchema,
  finishedAt: timeSchema,
  options: v.unknown(),
  players: v.array(playerSchema(v.string(), v.unknown())),
  events: v.unknown(),
});

/** A file whose outline is sound, before its game's rules have read the events. */
export type SavedGameFile = v.InferOutput<typeof fileSchema>;

/** What the file for a finished game holds. Its events come last, so that the rest can be read without them. */
export function savedGameOf(
  { packing }: Game,
  started: Omit<Started, 'type'>,
  played: readonly Tagged[],
  finishedAt: number,
): object {
  const { id, game, rules, options, players, time: startedAt } = started;
  const events = packing ? packing.pack(played) : played;
  return { format: FORMAT, version: VERSION, id, game, rules, startedAt, finishedAt, options, players, events };
}

/** The text of the file for a finished game. */
export function writeSavedGame(...finished: Parameters<typeof savedGameOf>): string {
  return JSON.stringify(savedGameOf(...finished));
}

function damaged(cause: string): Refusal {
  return refuse('invalid', `This saved game is damaged. ${cause}`);
}

/** The refusal for a file that this version is too old for. */
export const NEWER_VERSION = refuse(
  'invalid',
  'This game was saved by a newer version of Taproom. Upgrade to open it.',
);
const FOREIGN = refuse('invalid', 'This file is not a Taproom saved game.');

/** Reads a file's outline, which names the game whose rules `readRecord` then needs. */
export function parseSavedGame(text: string): Result<SavedGameFile> {
  if (text.trim() === '') return refuse('invalid', 'This file is empty.');
  let json: unknown;
  try {
    json = JSON.parse(text.trim());
  } catch {
    return text.includes(FORMAT) ? damaged('It is cut short, or is not valid JSON.') : FOREIGN;
  }
  if (!v.is(v.object({ format: v.literal(FORMAT) }), json)) return FOREIGN;
  const header = check(v.object({ version: wholeNumber(1, Number.MAX_SAFE_INTEGER) }), json, 'file');
  if (header.ok && header.value.version > VERSION) return NEWER_VERSION;
  const file = header.ok ? check(fileSchema, json, 'file') : header;
  return file.ok ? file : damaged(file.error.message);
}

/** Checks every event of a file against the rules that it names. `game` is undefined if this release lacks them. */
export function readRecord(file: SavedGameFile, game: Game | undefined): Result<GameRecord> {
  if (game?.version !== file.rules) return NEWER_VERSION;
  const player = playerSchema(v.picklist(game.botLevels.map(({ id }) => id)), game.seatOptionsSchema);
  const recordSchema = v.object({
    game: v.string(),
    rules: v.number(),
    options: game.optionsSchema,
    players: v.array(player),
    events: v.array(game.eventSchema),
  });
  const events = game.packing?.unpack(file.events) ?? accept(file.events);
  const record = events.ok ? check(recordSchema, { ...file, events: events.value }, 'file') : events;
  if (!record.ok) return damaged(record.error.message);
  const fault = tableFault(game, record.value.options, record.value.players);
  if (fault) return damaged(fault);

  let state = setUp(game, record.value.options, record.value.players);
  for (const [index, event] of record.value.events.entries()) {
    if (!game.admits(state, event))
      return damaged(`Event ${index + 1} (${event.type}) can't follow the ones before it.`);
    state = game.evolve(state, event);
  }
  return game.standing(state).winners ? accept(record.value) : damaged('It stops before the game ends.');
}

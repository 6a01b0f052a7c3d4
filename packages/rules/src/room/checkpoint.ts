/**
 * A room between games, as the log stores it so that earlier entries can be dropped. Only what the schema names is
 * stored. A field added with a default needs no new version; any other change needs one, and a step in `restoreRoom`.
 */
import * as v from 'valibot';
import { COLOURS } from './colours.ts';
import { CONTEST_FORMATS } from './contest/contest.ts';
import { BOT_NAMES } from './names.ts';
import { followSeat } from './regulars.ts';
import { NO_NOTES, type Room, type Seat, type WinCount } from './state.ts';

const VERSION = 2;

const text = v.string();
const number = v.number();
const textOrNull = v.nullable(text);
const person = v.object({ id: text, name: text });

/** A list that an earlier version may lack. */
function list<Item extends v.GenericSchema>(item: Item): v.OptionalSchema<v.ArraySchema<Item, undefined>, () => []> {
  return v.optional(v.array(item), (): [] => []);
}

const seat = v.object({
  id: number,
  name: text,
  owner: textOrNull,
  bot: textOrNull,
  options: v.unknown(),
  regular: v.nullish(text),
  temporary: v.optional(v.boolean()),
  open: v.optional(v.boolean()),
  waiting: v.optional(v.boolean()),
});

const format = v.picklist(CONTEST_FORMATS);
const honoured = { regular: textOrNull, name: text };

const contest = v.object({
  id: number,
  format,
  stages: list(
    v.object({ game: text, options: v.unknown(), pinned: v.record(v.string(), v.unknown()), capacity: number }),
  ),
  wins: number,
  entrants: list(v.object({ ...honoured, id: number, withdrawn: v.boolean(), fromStage: number })),
  isDrawn: v.boolean(),
  outcomes: list(v.object({ entrants: list(number), stage: number, places: list(number), game: textOrNull })),
  placings: v.nullable(v.array(v.object({ entrant: number, place: number }))),
});

const book = v.object({
  resultCount: v.optional(number, 0),
  table: list(v.object({ regular: text, game: textOrNull, played: number, wins: number, form: text })),
  records: list(
    v.object({
      game: text,
      feat: text,
      regular: text,
      name: text,
      value: number,
      detail: v.optional(text),
      savedGame: text,
      at: v.optional(number),
      beat: v.optional(number),
    }),
  ),
  seasons: list(v.object({ season: number, closedAt: number, champions: list(v.object(honoured)) })),
  podiums: list(
    v.object({
      id: number,
      format,
      games: list(text),
      finishedAt: number,
      entrants: number,
      places: list(v.object({ ...honoured, place: number })),
    }),
  ),
  mergedInto: v.optional(v.record(text, text), {}),
});

const habits = v.object({
  options: v.unknown(),
  botLevel: textOrNull,
  players: v.record(text, v.object({ bot: textOrNull, options: v.unknown() })),
});

const roomSchema = v.object({
  code: text,
  name: v.optional(textOrNull, null),
  seq: number,
  game: text,
  options: v.unknown(),
  turnSeconds: v.nullable(number),
  pace: v.optional(v.picklist(['live', 'days']), 'live'),
  calledAt: v.optional(number, 0),
  creator: text,
  host: text,
  seats: list(seat),
  bench: list(seat),
  nextSeatId: number,
  chalker: v.optional(textOrNull, null),
  contest: v.optional(v.nullable(contest), null),
  season: v.optional(number, 1),
  book: v.optional(book, {}),
  habits: v.optional(v.record(text, habits), {}),
  memories: v.optional(v.record(text, v.unknown()), {}),
  tableSeq: v.optional(number, 0),
  savedGame: textOrNull,
  finishedGames: list(
    v.object({
      id: text,
      game: text,
      startedAt: number,
      players: list(v.object({ name: text, owner: textOrNull })),
      winners: list(number),
    }),
  ),
  regulars: list(v.object({ id: text, name: text, owner: textOrNull, colour: v.optional(number, 0) })),
  nextRegularId: v.optional(number, 1),
  scoreboard: list(v.object({ regular: v.optional(textOrNull, null), name: text, wins: number })),
  highScores: list(v.object({ game: text, category: text, score: number, names: list(text) })),
  guestList: v.nullable(v.array(text)),
  knocks: list(person),
  listed: v.optional(v.boolean(), false),
  muted: list(text),
  removed: list(person),
  claims: list(v.object({ person, seatId: v.nullable(number), regular: v.optional(text) })),
  handovers: list(v.object({ from: text, digest: text, expiresAt: number })),
  subscriptions: list(
    v.object({ person: text, endpoint: text, keys: v.object({ p256dh: text, auth: text }), origin: v.optional(text) }),
  ),
  chat: list(v.object({ seq: number, person, text, time: number })),
});

/** A stored room. Version 1 did not record its version. */
export interface Checkpoint {
  readonly version?: number;
  readonly room: v.InferOutput<typeof roomSchema>;
}

/** The checkpoint of a room. Its game is left out: that is folded again from the game's own events. */
export function checkpointOf(room: Room): Checkpoint {
  return { version: VERSION, room: v.parse(roomSchema, room) };
}

/** Version 1 counted wins by name. Each name becomes a regular, on the device that has a seat under it, if any does. */
function withRegulars(room: Room): Room {
  const seatOf = ({ name }: WinCount): Seat | undefined => room.seats.find((seat) => seat.name === name);
  const isBot = (row: WinCount): boolean => (seatOf(row) ? seatOf(row)?.owner === null : BOT_NAMES.includes(row.name));
  const scoreboard = room.scoreboard.map((row, index) => (isBot(row) ? row : { ...row, regular: `r${index + 1}` }));
  const regulars = scoreboard.flatMap((row, index) =>
    row.regular ? { id: row.regular, name: row.name, owner: seatOf(row)?.owner ?? null, colour: index % COLOURS } : [],
  );
  return room.seats.reduce(followSeat, { ...room, scoreboard, regulars, nextRegularId: scoreboard.length + 1 });
}

/** The room that a checkpoint of this version or an earlier one holds. It throws on a damaged or a newer one. */
export function restoreRoom({ version = 1, room: stored }: Checkpoint): Room {
  if (version > VERSION) throw new Error(`A newer Taproom wrote this room (checkpoint version ${version}).`);
  const room: Room = {
    ...v.parse(roomSchema, stored),
    phase: 'lobby',
    match: null,
    rematchAsks: [],
    matchNotes: NO_NOTES,
  };
  return version === 1 ? withRegulars(room) : room;
}

/**
 * A room between games, as the log stores it so that earlier entries can be dropped. Only what the schema names is
 * stored. A field added with a default needs no new version; any other change needs one, and a step in `restoreRoom`.
 */
import * as v from 'valibot';
import { followSeat } from './regulars.ts';
import { BOT_NAMES } from './seating.ts';
import type { Room, Seat, WinCount } from './state.ts';

const VERSION = 2;

const text = v.string();
const number = v.number();
const textOrNull = v.nullable(text);
const person = v.object({ id: text, name: text });

function list<Item extends v.GenericSchema>(item: Item): v.GenericSchema<unknown, v.InferOutput<Item>[]> {
  return v.optional(v.array(item), () => []) as v.GenericSchema<unknown, v.InferOutput<Item>[]>;
}

const seat = v.object({
  id: number,
  name: text,
  owner: textOrNull,
  bot: textOrNull,
  options: v.unknown(),
  regular: v.nullish(text),
  temporary: v.optional(v.boolean()),
});

const roomSchema = v.object({
  code: text,
  seq: number,
  game: text,
  options: v.unknown(),
  turnSeconds: v.nullable(number),
  creator: text,
  host: text,
  seats: list(seat),
  nextSeatId: number,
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
  regulars: list(v.object({ id: text, name: text, owner: textOrNull })),
  nextRegularId: v.optional(number, 1),
  scoreboard: list(v.object({ regular: v.optional(textOrNull, null), name: text, wins: number })),
  highScores: list(v.object({ game: text, category: text, score: number, names: list(text) })),
  guestList: v.nullable(v.array(text)),
  knocks: list(person),
  listed: v.optional(v.boolean(), false),
  muted: list(text),
  removed: list(person),
  claims: list(v.object({ person, seatId: number })),
  handovers: list(v.object({ from: text, digest: text, expiresAt: number })),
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
  const regulars = scoreboard.flatMap((row) =>
    row.regular ? { id: row.regular, name: row.name, owner: seatOf(row)?.owner ?? null } : [],
  );
  return room.seats.reduce(followSeat, { ...room, scoreboard, regulars, nextRegularId: scoreboard.length + 1 });
}

/** The room that a checkpoint of this version or an earlier one holds. It throws on a damaged or a newer one. */
export function restoreRoom({ version = 1, room: stored }: Checkpoint): Room {
  if (version > VERSION) throw new Error(`A newer Taproom wrote this room (checkpoint version ${version}).`);
  const room: Room = { ...v.parse(roomSchema, stored), phase: 'lobby', match: null };
  return version === 1 ? withRegulars(room) : room;
}

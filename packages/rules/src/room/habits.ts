/** What a room remembers of each game, so that next week it is set up as it was left. */
import * as v from 'valibot';
import type { Schema } from '../check.ts';
import type { Game } from '../game.ts';
import { partyOf } from './queries.ts';
import type { Room, Seat } from './state.ts';

/** How a room last played one game. */
export interface Habits {
  readonly options: unknown;
  /** The level of the last bot at the table. */
  readonly botLevel: string | null;
  /** Handicaps and levels, by `habitKey`. */
  readonly players: Readonly<Record<string, Pick<Seat, 'bot' | 'options'>>>;
}

function habitKey({ id, regular }: Pick<Seat, 'id' | 'regular'>): string {
  return regular ?? `seat ${id}`;
}

function lastBotLevel({ seats }: Room): string | undefined {
  return seats.findLast(({ owner, temporary, open }) => owner === null && !temporary && !open)?.bot ?? undefined;
}

/** The room's habits, brought up to date with its table. Those of people who have gone for good are dropped. */
export function noteHabits(room: Room): Room['habits'] {
  const known = room.habits[room.game];
  const belonging = new Set([...partyOf(room).map(habitKey), ...room.regulars.map(({ id }) => id)]);
  const kept = Object.entries(known?.players ?? {}).filter(([key]) => belonging.has(key));
  const seated = room.seats.map((seat) => [
    habitKey(seat),
    { bot: seat.owner ? null : seat.bot, options: seat.options },
  ]);
  const botLevel = lastBotLevel(room) ?? known?.botLevel ?? null;
  const players = Object.fromEntries([...kept, ...seated]);
  return { ...room.habits, [room.game]: { options: room.options, botLevel, players } };
}

/** Remembered settings as today's rules read them, or the defaults if there are none or they no longer fit. */
function orDefaults<Value>(schema: Schema<Value>, remembered: unknown): Value {
  const parsed = v.safeParse(schema, remembered ?? {});
  return parsed.success ? parsed.output : v.parse(schema, {});
}

/** The options that the room last played a game with; undefined if it never has. */
export function usualOptions(room: Room, game: Game): unknown {
  const remembered = game.id === room.game ? room.options : room.habits[game.id]?.options;
  return remembered && orDefaults(game.optionsSchema, remembered);
}

/** The level for a new bot: that of the last one, or the game's default. */
export function usualBotLevel(room: Room, game: Game): string {
  const level = (game.id === room.game && lastBotLevel(room)) || room.habits[game.id]?.botLevel;
  return game.botLevels.find(({ id }) => id === level)?.id ?? game.defaultBotLevel;
}

/** A member of the party, with the handicap or level that they last had at a game. At their first, a skill carries over. */
export function withHabits(room: Room, game: Game, member: Omit<Seat, 'options'> & Partial<Seat>): Seat {
  const remembered = room.habits[game.id]?.players[habitKey(member)];
  const level = game.botLevels.find(({ id }) => id === remembered?.bot)?.id ?? usualBotLevel(room, game);
  return {
    ...member,
    bot: member.owner === null && !member.open ? level : null,
    options: orDefaults(game.seatOptionsSchema, remembered?.options ?? member.options),
  };
}

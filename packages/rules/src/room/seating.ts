/** Who sits where, between games. */
import * as v from 'valibot';
import { check } from '../check.ts';
import type { Game } from '../game.ts';
import { distinctName, sameName } from '../plain-text.ts';
import { pick } from '../random.ts';
import { accept, type Result, refuse } from '../result.ts';
import { gameOf } from '../versions.ts';
import type { CommandOf } from './commands.ts';
import type { RoomContext, RoomDecision } from './context.ts';
import { recognise } from './regulars.ts';
import { findSeat, type Person, type PublicRoom, type Room, type Seat } from './state.ts';

/** The names that bots are given. */
export const BOT_NAMES = 'Barley Hops Cask Firkin Porter Shandy Tankard Pretzel Coaster Pickle'.split(' ');

/** The refusal for a seat that is not there. */
export const NO_SUCH_SEAT = refuse('not-found', 'That seat is no longer there.');

/** `name`, made distinct from every other seat's. */
export function seatName(room: PublicRoom, name: string, seatId?: number): string {
  return distinctName(
    name,
    room.seats.filter((seat) => seat.id !== seatId).map((seat) => seat.name),
  );
}

/** The name that others see: a seat's for a player, and for a spectator one that can't be taken for a player's. */
export function displayName(room: PublicRoom, person: Person): string {
  return room.seats.find((seat) => seat.owner === person.id)?.name ?? seatName(room, person.name);
}

/** A name for every seat that a bot could take, none of them in use. */
export function unusedBotNames(room: Room): string[] {
  const isFree = (name: string): boolean => seatName(room, name) === name;
  return [
    ...BOT_NAMES.filter(isFree),
    ...BOT_NAMES.filter((name) => !isFree(name)).map((name) => seatName(room, name)),
  ];
}

function addSeat(room: Room, game: Game, seat: Pick<Seat, 'name' | 'owner' | 'bot' | 'regular'>): RoomDecision {
  if (room.seats.length >= game.maxSeats) return refuse('illegal-move', `All ${game.maxSeats} seats are taken.`);
  const options = v.parse(game.seatOptionsSchema, {});
  return accept([
    { type: 'room.seat-added', seat: { ...seat, id: room.nextSeatId, name: seatName(room, seat.name), options } },
  ]);
}

/** Takes the next free seat. Asking again, as a double tap does, changes nothing. */
export function sit(room: Room, person: Person, { name }: CommandOf<'sit'>, context: RoomContext): RoomDecision {
  const holds = (seat: Seat, index: number): boolean => {
    const earlierNames = room.seats.slice(0, index).map((other) => other.name);
    return !name || sameName(seat.name, name) || sameName(seat.name, distinctName(name, earlierNames));
  };
  if (room.seats.some((seat, index) => seat.owner === person.id && holds(seat, index))) return accept([]);
  const sitter = { name: name ?? person.name, owner: person.id, bot: null };
  const regular = recognise(room, person, sitter.name)?.id;
  return addSeat(room, gameOf(room, context.catalog), { ...sitter, regular });
}

function checkLevel(game: Game, level: string): Result<string> {
  const ids = game.botLevels.map(({ id }) => id);
  return ids.includes(level) ? accept(level) : refuse('invalid', `A bot's level is one of ${ids.join(', ')}.`);
}

/** Seats a bot. */
export function addBot(room: Room, command: CommandOf<'add-bot'>, context: RoomContext): RoomDecision {
  const game = gameOf(room, context.catalog);
  const level = checkLevel(game, command.level ?? game.defaultBotLevel);
  if (!level.ok) return level;
  const unused = unusedBotNames(room).filter((name) => BOT_NAMES.includes(name));
  return addSeat(room, game, { name: pick(unused, context.random), owner: null, bot: level.value });
}

function ownSeat(room: Room, person: Person, seatId: number): Result<Seat> {
  const seat = findSeat(room, seatId);
  if (!seat) return NO_SUCH_SEAT;
  if (seat.owner !== person.id && room.host !== person.id) return refuse('forbidden', 'That is not your seat.');
  return accept(seat);
}

/** Changes a seat's name, its options, or its bot's level. */
export function editSeat(
  room: Room,
  person: Person,
  command: CommandOf<'edit-seat'>,
  context: RoomContext,
): RoomDecision {
  const found = ownSeat(room, person, command.seatId);
  if (!found.ok) return found;
  const seat = found.value;
  const game = gameOf(room, context.catalog);
  if (command.level !== undefined && seat.owner !== null) return refuse('illegal-move', 'Only a bot has a level.');
  const level = command.level === undefined ? accept(seat.bot) : checkLevel(game, command.level);
  if (!level.ok) return level;
  const options = check(game.seatOptionsSchema, Object.assign({}, seat.options, command.options), 'options');
  if (!options.ok) return options;
  const name = seatName(room, command.name ?? seat.name, seat.id);
  return accept([
    { type: 'room.seat-changed', seatId: seat.id, change: { name, bot: level.value, options: options.value } },
  ]);
}

/** Moves a seat to another place in the order. */
export function moveSeat(room: Room, { seatId, to }: CommandOf<'move-seat'>): RoomDecision {
  if (!findSeat(room, seatId)) return NO_SUCH_SEAT;
  if (to >= room.seats.length) return refuse('invalid', `Seats are numbered 0 to ${room.seats.length - 1}.`);
  return accept([{ type: 'room.seat-moved', seatId, to }]);
}

/** Gives up a seat; the host can free anyone's. */
export function freeSeat(room: Room, person: Person, { seatId }: CommandOf<'free-seat'>): RoomDecision {
  const found = ownSeat(room, person, seatId);
  return found.ok ? accept([{ type: 'room.seat-removed', seatId }]) : found;
}

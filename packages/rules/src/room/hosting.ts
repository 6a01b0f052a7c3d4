/** The host's powers over the game and the people. */
import * as v from 'valibot';
import { check } from '../check.ts';
import { itemAt } from '../lists.ts';
import { accept, type Result, refuse } from '../result.ts';
import type { CommandOf } from './commands.ts';
import type { RoomContext, RoomDecision } from './context.ts';
import type { RoomEvent } from './events.ts';
import { unusedBotNames } from './seating.ts';
import { type Person, type PersonId, type Room, rulesInPlay } from './state.ts';

/** Changes some options, or switches to another game with the same seats. */
export function configure(room: Room, command: CommandOf<'configure'>, context: RoomContext): RoomDecision {
  const game = context.catalog(command.game ?? room.game);
  if (!game) return refuse('invalid', 'There is no such game.');
  const isSwitch = game.id !== room.game;
  const options = check(
    game.optionsSchema,
    Object.assign({}, isSwitch ? {} : room.options, command.options),
    'options',
  );
  if (!options.ok) return options;
  const configured: RoomEvent = { type: 'room.configured', game: game.id, options: options.value };
  if (!isSwitch) return accept([configured]);

  const excess = room.seats.length - game.maxSeats;
  if (excess > 0) return refuse('illegal-move', `${game.title} seats ${game.maxSeats}. Free ${excess} first.`);
  const seatOptions = v.parse(game.seatOptionsSchema, {});
  const resets = room.seats.map(
    (seat): RoomEvent => ({
      type: 'room.seat-changed',
      seatId: seat.id,
      change: { bot: seat.bot && game.defaultBotLevel, options: seatOptions },
    }),
  );
  return accept([{ type: 'room.cleared' }, configured, ...resets]);
}

function findGuest(room: Room, id: PersonId, { presence }: RoomContext): Result<Person> {
  if (id === room.host) return refuse('illegal-move', "You can't do that to yourself.");
  const name =
    room.seats.find((seat) => seat.owner === id)?.name ??
    presence.visitors.get(id)?.name ??
    room.knocks.find((person) => person.id === id)?.name ??
    room.chat.findLast((line) => line.person.id === id)?.person.name;
  return name === undefined ? refuse('not-found', 'They are not in this room.') : accept({ id, name });
}

/** Stops someone chatting, or lets them again. */
export function mute(room: Room, { person, muted }: CommandOf<'mute'>, context: RoomContext): RoomDecision {
  const guest = findGuest(room, person, context);
  return guest.ok || !muted ? accept([{ type: 'room.muted', person, muted }]) : guest;
}

/** Puts someone out. In a game, bots hold their seats until the others have finished. */
export function remove(room: Room, { person }: CommandOf<'remove'>, context: RoomContext): RoomDecision {
  if (person === room.creator) return refuse('forbidden', "The room's creator can't be removed.");
  if (room.removed.some(({ id }) => id === person)) return accept([]);
  const guest = findGuest(room, person, context);
  if (!guest.ok) return guest;
  const bot = rulesInPlay(room, context.catalog).defaultBotLevel;
  const names = unusedBotNames(room);
  const vacated = room.seats
    .filter((seat) => seat.owner === person)
    .map(
      ({ id: seatId }, index): RoomEvent =>
        room.phase === 'playing'
          ? {
              type: 'room.seat-changed',
              seatId,
              change: { owner: null, bot, name: itemAt(names, index), temporary: true },
            }
          : { type: 'room.seat-removed', seatId },
    );
  return accept([...vacated, { type: 'room.removed', person: guest.value }]);
}

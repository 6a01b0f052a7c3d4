/** The host's powers over the game and the people. */
import { check } from '../check.ts';
import type { Game } from '../game.ts';
import { itemAt } from '../lists.ts';
import { accept, type Result, refuse } from '../result.ts';
import type { CommandOf } from './commands.ts';
import { missingResource, type RoomContext, type RoomDecision } from './context.ts';
import type { RoomEvent } from './events.ts';
import { usualOptions } from './habits.ts';
import { lineUpEvents } from './line-up.ts';
import { seatRangeOf } from './match.ts';
import { unusedBotNames } from './names.ts';
import { partyOf, rulesInPlay } from './queries.ts';
import { fitted, rotated } from './rotation.ts';
import { leaveParty } from './seating.ts';
import type { Person, PersonId, Room } from './state.ts';

/** A game and its options, as a command asks for them. */
export type Asked = Pick<CommandOf<'configure'>, 'game' | 'options' | 'defaults'>;

/** The rules and whole options that are asked for. What is not given is as the room last played that game. */
export function settingFor(room: Room, asked: Asked, context: RoomContext): Result<{ game: Game; options: unknown }> {
  const game = context.catalog(asked.game ?? room.game);
  if (!game) return refuse('invalid', 'There is no such game.');
  const merged = Object.assign({}, usualOptions(room, game) ?? asked.defaults, asked.options);
  const options = check(game.optionsSchema, merged, 'options');
  if (!options.ok) return options;
  // Only what is asked for now is refused, or remembered options could shut a room out of the game.
  const missing = asked.options && missingResource(game, asked.options, context);
  return missing || accept({ game, options: options.value });
}

/** Changes some options, or switches to another game. Those who don't fit wait on the bench. */
export function configure(
  room: Room,
  _host: Person,
  command: CommandOf<'configure'>,
  context: RoomContext,
): RoomDecision {
  const setting = settingFor(room, command, context);
  if (!setting.ok) return setting;
  const { game, options } = setting.value;
  const [, capacity] = seatRangeOf(game, options);
  const [, capacityBefore] = game.id === room.game ? seatRangeOf(game, room.options) : [];
  // A change of options that leaves the table its size leaves the seats alone.
  if (capacity === capacityBefore) return accept([{ type: 'room.configured', game: game.id, options }]);
  const lineUp =
    game.id !== room.game && room.phase === 'finished'
      ? rotated(room, capacity, context.presence.visitors)
      : fitted(room, capacity);
  return accept(lineUpEvents(room, lineUp, setting.value));
}

/** Names the device that scores for everyone at a real board, or none. The chalker can stand down. */
export function setChalker(
  room: Room,
  asker: Person,
  { person }: CommandOf<'set-chalker'>,
  context: RoomContext,
): RoomDecision {
  const standsDown = person === null && asker.id === room.chalker;
  if (asker.id !== room.host && !standsDown) return refuse('forbidden', 'Only the host can pick the chalker.');
  const guest = person === null || person === room.host ? accept(null) : findGuest(room, person, context);
  return guest.ok ? accept([{ type: 'room.chalker-set', chalker: person }]) : guest;
}

function findGuest(room: Room, id: PersonId, { presence }: RoomContext): Result<Person> {
  if (id === room.host) return refuse('illegal-move', "You can't do that to yourself.");
  const name =
    partyOf(room).find((member) => member.owner === id)?.name ??
    presence.visitors.get(id)?.name ??
    room.knocks.find((person) => person.id === id)?.name ??
    room.chat.findLast((line) => line.person.id === id)?.person.name;
  return name === undefined ? refuse('not-found', 'They are not in this room.') : accept({ id, name });
}

/** Stops someone chatting, or lets them again. */
export function mute(
  room: Room,
  _host: Person,
  { person, muted }: CommandOf<'mute'>,
  context: RoomContext,
): RoomDecision {
  const guest = findGuest(room, person, context);
  return guest.ok || !muted ? accept([{ type: 'room.muted', person, muted }]) : guest;
}

/** Puts someone out. In a game, bots hold their seats until the others have finished. */
export function remove(room: Room, _host: Person, { person }: CommandOf<'remove'>, context: RoomContext): RoomDecision {
  if (person === room.creator) return refuse('forbidden', "The room's creator can't be removed.");
  if (room.removed.some(({ id }) => id === person)) return accept([]);
  const guest = findGuest(room, person, context);
  if (!guest.ok) return guest;
  const bot = rulesInPlay(room, context.catalog).defaultBotLevel;
  const names = unusedBotNames(room);
  const inPlay = room.phase === 'playing' ? room.seats.filter((seat) => seat.owner === person) : [];
  const handedToBots = inPlay.map(({ id: seatId }, index): RoomEvent => {
    const change = { owner: null, bot, name: itemAt(names, index), temporary: true };
    return { type: 'room.seat-changed', seatId, change };
  });
  const freed = leaveParty(room, (member) => member.owner === person && !inPlay.includes(member));
  return accept([...handedToBots, ...freed, { type: 'room.removed', person: guest.value }]);
}

/** Who sits where, and who is on the bench. */
import { check } from '../check.ts';
import type { Game } from '../game.ts';
import { pick } from '../random.ts';
import { accept, type Refusal, type Result, refuse } from '../result.ts';
import { gameOf } from '../versions.ts';
import type { CommandOf } from './commands.ts';
import type { Decision, RoomContext, RoomDecision } from './context.ts';
import type { RoomEvent } from './events.ts';
import { usualBotLevel, withHabits } from './habits.ts';
import { lineUpEvents } from './line-up.ts';
import { seatRangeOf } from './match.ts';
import { BOT_NAMES, seatName, unusedBotNames } from './names.ts';
import { memberFor, NO_SUCH_SEAT, newMember, pickedMember } from './newcomers.ts';
import { findSeat, isSeated, openSeatOf, rulesInPlay } from './queries.ts';
import type { Person, Room, Seat } from './state.ts';

const OPEN_SEAT_NAME = 'Open seat';

/** The refusal for what can be done only between games. */
export const GAME_UNDER_WAY = refuse('illegal-move', 'A game is under way. That has to wait until it ends.');

function fullTableRefusal(room: Room, game: Game): Refusal | null {
  return room.seats.length < game.maxSeats ? null : refuse('illegal-move', `All ${game.maxSeats} seats are taken.`);
}

function seat(room: Room, game: Game, member: Seat): RoomDecision {
  const lineUp = { seats: [...room.seats, member], bench: room.bench.filter((other) => other !== member) };
  return accept(lineUpEvents(room, lineUp, { game }));
}

/** The event that puts a member at the end of the bench. */
export function toBench(room: Room, member: Seat, waiting: boolean): RoomEvent {
  return {
    type: 'room.bench-set',
    bench: [...room.bench.filter(({ id }) => id !== member.id), { ...member, waiting }],
  };
}

/** Someone takes the seat that was left open, in mid-game too. If it is on turn, the turn begins now. */
function fill(room: Room, open: Seat, member: Seat): RoomDecision {
  const { name, owner, regular = null } = member;
  const isOnTurn = room.phase === 'playing' && room.seats[room.match?.standing.turn ?? -1] === open;
  const restart: RoomEvent[] = isOnTurn ? [{ type: 'room.timer-set', turnSeconds: room.turnSeconds }] : [];
  const taken: RoomEvent = {
    type: 'room.seat-changed',
    seatId: open.id,
    change: { name, owner, regular, open: false },
  };
  return accept([...leaveParty(room, (other) => other === member), taken, ...restart]);
}

/** The open seat that a member would take. One who is added at a screen that is playing already gets a seat of their own. */
function openSeatFor(room: Room, member: Seat): Seat | undefined {
  const isPlaying = member.owner !== null && isSeated(room, member.owner);
  return isPlaying && room.phase !== 'playing' ? undefined : openSeatOf(room);
}

/** Adds a seat for whoever comes next, so that the game can start without them. */
export function openSeat(
  room: Room,
  _host: Person,
  _command: CommandOf<'open-seat'>,
  context: RoomContext,
): RoomDecision {
  const game = gameOf(room, context.catalog);
  const member = newMember(room, { name: OPEN_SEAT_NAME, owner: null });
  if (!member.ok) return member;
  return fullTableRefusal(room, game) ?? seat(room, game, { ...member.value, open: true });
}

/** Seats a latecomer in a game that takes them. A contest's fixture is for its entrants alone. */
function joinLate(room: Room, member: Seat, { catalog }: RoomContext): Decision {
  const game = rulesInPlay(room, catalog);
  if (!game.join || !room.match || room.match.fixture) return GAME_UNDER_WAY;
  if (findSeat(room, member.id)) return accept([]);
  const seated = fullTableRefusal(room, game) ?? seat(room, game, member);
  return seated.ok ? accept([...seated.value, ...game.join(room.match.state)]) : seated;
}

/** Takes an open seat, or else the next free one. Asking again, as a double tap does, changes nothing. */
export function sit(room: Room, person: Person, { name }: CommandOf<'sit'>, context: RoomContext): Decision {
  const member = memberFor(room, person, name);
  if (!member.ok) return member;
  const open = findSeat(room, member.value.id) ? undefined : openSeatFor(room, member.value);
  if (open) return fill(room, open, member.value);
  if (room.phase === 'playing') return joinLate(room, member.value, context);
  if (findSeat(room, member.value.id)) return accept([]);
  const game = gameOf(room, context.catalog);
  return fullTableRefusal(room, game) ?? seat(room, game, member.value);
}

/** Puts someone in the next game: in a seat if one is free now, and otherwise on the bench to wait for one. */
export function playNext(
  room: Room,
  person: Person,
  command: CommandOf<'play-next'>,
  context: RoomContext,
): RoomDecision {
  const isPicked = command.seatId !== undefined || command.regular !== undefined;
  const member = isPicked ? pickedMember(room, person, command) : memberFor(room, person, command.name);
  if (!member.ok) return member;
  if (findSeat(room, member.value.id)) return accept([]);
  const open = member.value.owner === null ? undefined : openSeatFor(room, member.value);
  if (open) return fill(room, open, member.value);
  const game = gameOf(room, context.catalog);
  const [, capacity] = seatRangeOf(game, room.options);
  if (room.phase !== 'playing' && room.seats.length < capacity) return seat(room, game, member.value);
  return accept(member.value.waiting ? [] : [toBench(room, member.value, true)]);
}

/** Keeps someone in the party, but out of the games until they are picked again. */
export function sitOut(room: Room, person: Person, command: CommandOf<'sit-out'>): RoomDecision {
  const member = pickedMember(room, person, command);
  if (!member.ok) return member;
  const benched = toBench(room, member.value, false);
  if (!findSeat(room, command.seatId)) return accept([benched]);
  if (room.phase === 'playing')
    return refuse('illegal-move', 'They are playing. That has to wait until the game ends.');
  return accept([benched, { type: 'room.seat-removed', seatId: command.seatId }]);
}

function checkLevel(game: Game, level: string): Result<string> {
  const ids = game.botLevels.map(({ id }) => id);
  return ids.includes(level) ? accept(level) : refuse('invalid', `A bot's level is one of ${ids.join(', ')}.`);
}

/** Seats a bot. */
export function addBot(room: Room, _host: Person, command: CommandOf<'add-bot'>, context: RoomContext): RoomDecision {
  const game = gameOf(room, context.catalog);
  const level = checkLevel(game, command.level ?? usualBotLevel(room, game));
  if (!level.ok) return level;
  const names = unusedBotNames(room);
  const plain = names.filter((name) => BOT_NAMES.includes(name));
  const bot = newMember(room, { name: pick(plain.length > 0 ? plain : names, context.random), owner: null });
  if (!bot.ok) return bot;
  const added: RoomEvent = {
    type: 'room.seat-added',
    seat: { ...withHabits(room, game, bot.value), bot: level.value },
  };
  return fullTableRefusal(room, game) ?? accept([added]);
}

/** Changes a seat's name, its options, or its bot's level. On the bench, only the name can change. */
export function editSeat(
  room: Room,
  person: Person,
  command: CommandOf<'edit-seat'>,
  context: RoomContext,
): RoomDecision {
  const found = pickedMember(room, person, command);
  if (!found.ok) return found;
  const { id: seatId, owner, ...member } = found.value;
  const name = seatName(room, command.name ?? member.name, seatId);
  if (!findSeat(room, seatId)) return accept([{ type: 'room.seat-changed', seatId, change: { name } }]);
  const game = gameOf(room, context.catalog);
  if (command.level !== undefined && (owner !== null || member.open))
    return refuse('illegal-move', 'Only a bot has a level.');
  const level = command.level === undefined ? accept(member.bot) : checkLevel(game, command.level);
  if (!level.ok) return level;
  const options = check(game.seatOptionsSchema, Object.assign({}, member.options, command.options), 'options');
  if (!options.ok) return options;
  return accept([{ type: 'room.seat-changed', seatId, change: { name, bot: level.value, options: options.value } }]);
}

/** Moves a seat to another place in the order. */
export function moveSeat(room: Room, _host: Person, { seatId, to }: CommandOf<'move-seat'>): RoomDecision {
  if (!findSeat(room, seatId)) return NO_SUCH_SEAT;
  if (to >= room.seats.length) return refuse('invalid', `Seats are numbered 0 to ${room.seats.length - 1}.`);
  return accept([{ type: 'room.seat-moved', seatId, to }]);
}

/** The events that take some members out of the party, seated or not. */
export function leaveParty(room: Room, isLeaving: (member: Seat) => boolean): RoomEvent[] {
  const freed = room.seats.filter(isLeaving).map(({ id }): RoomEvent => ({ type: 'room.seat-removed', seatId: id }));
  const bench = room.bench.filter((member) => !isLeaving(member));
  return bench.length < room.bench.length ? [...freed, { type: 'room.bench-set', bench }] : freed;
}

/** Gives up a seat, or a place on the bench; the host can free anyone's. */
export function freeSeat(room: Room, person: Person, command: CommandOf<'free-seat'>): RoomDecision {
  const found = pickedMember(room, person, command);
  return found.ok ? accept(leaveParty(room, ({ id }) => id === command.seatId)) : found;
}

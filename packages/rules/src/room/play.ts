/** Playing and leaving a game. */
import { check } from '../check.ts';
import { accept, type Result, refuse } from '../result.ts';
import type { CommandOf } from './commands.ts';
import { type Decision, gameContext, isHere, missingResource, type RoomContext, type RoomDecision } from './context.ts';
import type { RoomEvent } from './events.ts';
import { NO_SUCH_SEAT } from './newcomers.ts';
import { isOverDays } from './pace.ts';
import { findSeat, hasSameSeats, isSeated, rulesInPlay, seatsToMove, viewerOf } from './queries.ts';
import type { Match, Person, Room } from './state.ts';

/** The refusal when there is no game to act on. */
export const NO_GAME = refuse('illegal-move', 'No game is being played.');

/** The seat a person acts for: the one they name, else theirs that is on turn, else their first. */
function actingSeat(room: Room, match: Match, person: Person, named: number | null | undefined): Result<number> {
  const held = viewerOf(room, person.id);
  const seat = named ?? held.find((index) => seatsToMove(match).includes(index)) ?? held[0];
  if (seat === undefined) return refuse('forbidden', 'You are watching this game, not playing it.');
  return held.includes(seat) ? accept(seat) : refuse('forbidden', 'That is not your seat.');
}

/** Passes a move to the game. A finished game still hears moves, since an undo can reopen it. */
export function move(room: Room, person: Person, command: CommandOf<'move'>, context: RoomContext): Decision {
  const { match } = room;
  const game = rulesInPlay(room, context.catalog);
  const checked = check(game.moveSchema, command.move, 'move');
  if (!checked.ok) return checked;
  if (!match) return NO_GAME;
  const seat = actingSeat(room, match, person, command.seat);
  if (!seat.ok) return seat;
  const movedOnAt = game.simultaneous ? match.turnSeq : match.playSeq;
  if (!game.realTime && (command.after ?? movedOnAt) < movedOnAt) {
    return refuse('stale', 'The game moved on before that arrived.');
  }
  if (room.phase === 'finished' && (room.matchNotes.isFinal || !hasSameSeats(room))) {
    return refuse('illegal-move', 'The game is over.');
  }
  const missing = missingResource(game, room.options, context);
  if (missing) return missing;
  const decision = game.decide(match.state, seat.value, checked.value, gameContext(room, context));
  if (!decision.ok || !match.missed[seat.value]) return decision;
  const isBack: RoomEvent = { type: 'room.missed', seat: seat.value, missed: 0 };
  return accept([isBack, ...decision.value]);
}

/** Takes one of the person's seats out of the game. */
export function resign(room: Room, person: Person, command: CommandOf<'resign'>, context: RoomContext): Decision {
  const { match } = room;
  if (!match || room.phase !== 'playing') return NO_GAME;
  const seat = actingSeat(room, match, person, command.seat);
  return seat.ok
    ? rulesInPlay(room, context.catalog).resign(match.state, seat.value, gameContext(room, context))
    : seat;
}

/** Hands an absent player's seat to a bot until they return. */
export function standIn(
  room: Room,
  person: Person,
  { seatId }: CommandOf<'stand-in'>,
  context: RoomContext,
): RoomDecision {
  const seat = findSeat(room, seatId);
  if (!seat) return NO_SUCH_SEAT;
  if (person.id !== room.host && !isSeated(room, person.id))
    return refuse('forbidden', 'Only players can call in a bot.');
  if (room.phase !== 'playing') return NO_GAME;
  if (isOverDays(room, context)) return refuse('forbidden', 'Over days, nobody plays for someone who is away.');
  if (seat.open) return refuse('illegal-move', 'That seat is open, and waits for whoever follows the link.');
  if (seat.bot !== null) return accept([]);
  if (isHere(context.presence, seat.owner)) return refuse('illegal-move', `${seat.name} is here.`);
  return accept([
    { type: 'room.seat-changed', seatId, change: { bot: rulesInPlay(room, context.catalog).defaultBotLevel } },
  ]);
}

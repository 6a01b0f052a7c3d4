/** The questions that the server and the browser both ask of a room. */
import type { Catalog, Game, Viewer } from '../game.ts';
import { indexesWhere } from '../lists.ts';
import { gameOf } from '../versions.ts';
import type { FinishedGame, Match, PersonId, PublicRoom, Regular, RegularId, Seat } from './state.ts';

/** The rules of the game on the table, which may be older than those that the next game will get. */
export function rulesInPlay({ game, match }: PublicRoom, catalog: Catalog): Game {
  return gameOf({ game, rules: match?.rules }, catalog);
}

/** The room's seat with this id. */
export function findSeat(room: PublicRoom, seatId: number | null): Seat | undefined {
  return room.seats.find((seat) => seat.id === seatId);
}

/** Tonight's party: everyone at the table, then everyone on the bench. */
export function partyOf({ seats, bench }: PublicRoom): Seat[] {
  return [...seats, ...bench];
}

/** The member of the party with this id, seated or not. */
export function findMember(room: PublicRoom, seatId: number): Seat | undefined {
  return partyOf(room).find((member) => member.id === seatId);
}

/** The regular with this id. */
export function findRegular({ regulars }: PublicRoom, id: RegularId | null | undefined): Regular | undefined {
  return regulars.find((regular) => regular.id === id);
}

/** Whether a person has a seat or a place on the bench. */
export function isInParty(room: PublicRoom, person: PersonId): boolean {
  return isSeated(room, person) || room.bench.some((member) => member.owner === person);
}

/** Whether the seats are still those that played the game on the table. */
export function hasSameSeats({ seats, match }: PublicRoom): boolean {
  return seats.length === match?.seats.length && seats.every((seat, index) => seat.id === match.seats[index]?.id);
}

/** The device that is scoring the game on the table for everyone, if one is. */
export function chalkerOf({ chalker, match }: PublicRoom): PersonId | null {
  return match?.allowsChalker ? chalker : null;
}

/** Whether a person owns a seat. */
export function isSeated(room: PublicRoom, person: PersonId): boolean {
  return room.seats.some((seat) => seat.owner === person);
}

/** The seats of the game on the table that a person holds or chalks for. Null stands for any spectator. */
export function viewerOf(room: PublicRoom, person: PersonId | null): Viewer {
  if (person === null || !room.match) return [];
  const chalks = chalkerOf(room) === person;
  return indexesWhere(room.match.seats, ({ owner }) => owner === person || (chalks && owner !== null));
}

/** The seats that a game is waiting for. */
export function seatsToMove({ standing: { turn, waiting } }: Match): readonly number[] {
  return waiting ?? (turn === null ? [] : [turn]);
}

/** The play time at which the turn timer runs out, if it is running. */
export function turnDeadline({ turnSeconds, match }: PublicRoom): number | null {
  if (turnSeconds === null || !match || match.standing.turn === null || match.seats[match.standing.turn]?.open)
    return null;
  return match.turnStartedAt + turnSeconds * 1000;
}

/** Whether a person had a seat in a finished game. */
export function playedIn({ players }: FinishedGame, person: PersonId): boolean {
  return players.some(({ owner }) => owner === person);
}

/** A play time as the game on the table counts it, which leaves out the time spent over days. */
export function gameTime({ clock }: Match, now: number): number {
  return (clock.stoppedAt ?? now) - clock.lost;
}

/** The first seat that has been left open. */
export function openSeatOf({ seats }: PublicRoom): Seat | undefined {
  return seats.find((seat) => seat.open);
}

/** The person whose turn it is, unless a bot is playing it. */
export function personOnTurn({ phase, match }: PublicRoom): PersonId | null {
  const seat = phase === 'playing' ? match?.seats[match.standing.turn ?? -1] : undefined;
  return seat?.bot === null ? seat.owner : null;
}

/** Whether a person has a place or a role in the room: in tonight's party, as a regular, or as its host. */
export function belongsHere(room: PublicRoom, person: PersonId): boolean {
  const hasRole = person === room.host || person === room.creator || person === room.chalker;
  return hasRole || isInParty(room, person) || room.regulars.some(({ owner }) => owner === person);
}

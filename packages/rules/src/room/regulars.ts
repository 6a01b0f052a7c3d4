/** Which human being is in which seat, so that results follow people rather than names. */
import { sameName } from '../plain-text.ts';
import { coloursOf } from './colours.ts';
import { findRegular, isInParty, partyOf } from './queries.ts';
import type { Person, PersonId, PublicRoom, Regular, RegularId, Seat } from './state.ts';

/** The most regulars that a room keeps. */
export const MAX_REGULARS = 200;

/** The regulars who are not in tonight's party. */
export function absentRegulars(room: PublicRoom): Regular[] {
  const party = partyOf(room);
  return room.regulars.filter(({ id }) => !party.some((member) => member.regular === id));
}

/** The absent regular of this name on this device. Failing that, one from before regulars had devices. */
function byName(room: PublicRoom, { name, owner }: Pick<Seat, 'name' | 'owner'>): Regular | undefined {
  const namesakes = absentRegulars(room).filter((regular) => sameName(regular.name, name));
  return namesakes.find((regular) => regular.owner === owner) ?? namesakes.find((regular) => regular.owner === null);
}

/** The regular who is sitting down, if it is one. A device's first seat is its own person's, under whatever name. */
export function recognise(room: PublicRoom, person: Person, name: string): Regular | undefined {
  const named = byName(room, { name, owner: person.id });
  if (named || isInParty(room, person.id)) return named;
  const own = room.regulars.filter(({ owner }) => owner === person.id);
  // On a shared screen, a new name is a new person unless it is the name that the device itself goes by.
  return own.length === 1 || sameName(name, person.name) ? own[0] : undefined;
}

/** Whether a regular is the person whose device they play on, rather than someone who shares it. */
export function ownsDevice({ regulars }: PublicRoom, regular: Regular): boolean {
  return regular.owner !== null && regulars.find(({ owner }) => owner === regular.owner) === regular;
}

/** The room with a change made to each member of the party, and to their seat in the game on the table. */
export function changeSeats<Room extends PublicRoom>(room: Room, change: (seat: Seat) => Seat): Room {
  return {
    ...room,
    seats: room.seats.map(change),
    bench: room.bench.map(change),
    match: room.match && { ...room.match, seats: room.match.seats.map(change) },
  };
}

/** Ties a seat that is new or changed to its regular, if it has one, who takes the seat's name and device. */
export function followSeat<Room extends PublicRoom>(room: Room, seat: Seat): Room {
  const regular = seat.owner === null ? undefined : (findRegular(room, seat.regular) ?? byName(room, seat));
  if (!regular) return room;
  const { id } = regular;
  const { name, owner } = seat;
  return {
    ...changeSeats(room, (other) => (other.id === seat.id ? { ...other, regular: id } : other)),
    regulars: room.regulars.map((other) => (other.id === id ? { ...other, name, owner } : other)),
    scoreboard: room.scoreboard.map((row) => (row.regular === id ? { ...row, name } : row)),
  };
}

/** Makes a regular of each person in these seats who is not one yet, in the colour that they played in. */
export function enrol<Room extends PublicRoom>(before: Room, seats: readonly Seat[]): Room {
  let room = before;
  for (const [index, seat] of seats.entries()) {
    if (seat.owner === null || seat.regular) continue;
    const colour = coloursOf(seats, before.regulars)[index] ?? 0;
    const regular = { id: `r${room.nextRegularId}`, name: seat.name, owner: seat.owner, colour };
    const regulars = [...room.regulars, regular];
    room = followSeat({ ...room, regulars, nextRegularId: room.nextRegularId + 1 }, { ...seat, regular: regular.id });
  }
  return room;
}

/** The room with one regular, and their seat, on another device. */
export function moveRegular<Room extends PublicRoom>(room: Room, id: RegularId, owner: PersonId | null): Room {
  return {
    ...changeSeats(room, (seat) => (seat.regular === id ? { ...seat, owner } : seat)),
    regulars: room.regulars.map((regular) => (regular.id === id ? { ...regular, owner } : regular)),
  };
}

/** The room without a regular. Their wins go to `heir`, if there is one. */
export function dropRegular<Room extends PublicRoom>(room: Room, id: RegularId, heir?: Regular): Room {
  const isTheirs = ({ regular }: Pick<Seat, 'regular'>): boolean => regular === id || (!!heir && regular === heir.id);
  const wins = room.scoreboard.filter(isTheirs).reduce((sum, row) => sum + row.wins, 0);
  const others = room.scoreboard.filter((row) => !isTheirs(row));
  const passOn = <Held extends Pick<Seat, 'regular'>>(held: Held): Held =>
    held.regular === id ? { ...held, regular: heir?.id ?? null } : held;
  return {
    ...changeSeats(room, passOn),
    regulars: room.regulars.filter((regular) => regular.id !== id),
    claims: room.claims.filter(({ regular }) => regular !== id),
    contest: room.contest && { ...room.contest, entrants: room.contest.entrants.map(passOn) },
    scoreboard: heir ? [...others, { regular: heir.id, name: heir.name, wins }] : others,
  };
}

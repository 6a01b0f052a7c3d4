/** Which human being is in which seat, so that results follow people rather than names. */
import { sameName } from '../plain-text.ts';
import { changeSeats, isSeated, type Person, type PublicRoom, type Regular, type Seat } from './state.ts';

function unseated({ regulars, seats }: PublicRoom): Regular[] {
  return regulars.filter(({ id }) => !seats.some((seat) => seat.regular === id));
}

/** The unseated regular of this name on this device. Failing that, one from before regulars had devices. */
function byName(room: PublicRoom, { name, owner }: Pick<Seat, 'name' | 'owner'>): Regular | undefined {
  const namesakes = unseated(room).filter((regular) => sameName(regular.name, name));
  return namesakes.find((regular) => regular.owner === owner) ?? namesakes.find((regular) => regular.owner === null);
}

/** The regular who is sitting down, if it is one. A device's first seat is its own person's, under whatever name. */
export function recognise(room: PublicRoom, person: Person, name: string): Regular | undefined {
  const named = byName(room, { name, owner: person.id });
  if (named || isSeated(room, person.id)) return named;
  const own = room.regulars.filter(({ owner }) => owner === person.id);
  // On a shared screen, a new name is a new person unless it is the name that the device itself goes by.
  return own.length === 1 || sameName(name, person.name) ? own[0] : undefined;
}

function seatAs<Room extends PublicRoom>(room: Room, seat: Seat, regular: Regular): Room {
  const { id } = regular;
  const { name, owner } = seat;
  return {
    ...changeSeats(room, (other) => (other.id === seat.id ? { ...other, regular: id } : other)),
    regulars: room.regulars.map((other) => (other.id === id ? { ...other, name, owner } : other)),
    scoreboard: room.scoreboard.map((row) => (row.regular === id ? { ...row, name } : row)),
  };
}

/** Ties a seat that is new or changed to its regular, if it has one, who takes the seat's name. */
export function followSeat<Room extends PublicRoom>(room: Room, seat: Seat): Room {
  if (seat.owner === null) return room;
  const regular = room.regulars.find(({ id }) => id === seat.regular) ?? byName(room, seat);
  return regular ? seatAs(room, seat, regular) : room;
}

/** Makes a regular of the person in a seat, if they are not one yet. */
export function enrol<Room extends PublicRoom>(room: Room, seat: Seat): Room {
  if (seat.owner === null || seat.regular) return room;
  const regular = { id: `r${room.nextRegularId}`, name: seat.name, owner: seat.owner };
  return seatAs(
    { ...room, regulars: [...room.regulars, regular], nextRegularId: room.nextRegularId + 1 },
    seat,
    regular,
  );
}

/** How events that move people about change the room. */
import { findMember, findSeat } from './queries.ts';
import { changeSeats, followSeat } from './regulars.ts';
import { countsFor } from './results.ts';
import type { PersonId, PublicRoom, Seat } from './state.ts';

/** The guest list, if the room is locked, with one more person on it. */
export function withGuest({ guestList }: PublicRoom, person: PersonId): PublicRoom['guestList'] {
  return guestList && [...new Set([...guestList, person])];
}

/** The room with one more seat, which in mid-game is a latecomer's. */
export function addSeat<R extends PublicRoom>(room: R, seat: Seat): R {
  const claims = room.claims.filter((claim) => claim.person.id !== seat.owner);
  const inPlay = room.phase === 'playing' && room.match;
  const match = inPlay ? { ...inPlay, seats: [...inPlay.seats, seat], missed: [...inPlay.missed, 0] } : room.match;
  return followSeat(
    { ...room, match, seats: [...room.seats, seat], nextSeatId: Math.max(room.nextSeatId, seat.id + 1), claims },
    seat,
  );
}

/** The room with another bench. Those who are new to the party are tied to their regulars. */
export function setBench<R extends PublicRoom>(room: R, bench: readonly Seat[]): R {
  const newcomers = bench.filter(({ id }) => id >= room.nextSeatId);
  const nextSeatId = Math.max(room.nextSeatId, ...bench.map(({ id }) => id + 1));
  return newcomers.reduce(followSeat, { ...room, bench, nextSeatId });
}

/** The room with a seat, or a place on the bench, changed. */
export function changeSeat<R extends PublicRoom>(room: R, seatId: number, change: Partial<Seat>): R {
  const before = findMember(room, seatId);
  if (!before) return room;
  const changesHands = change.owner !== undefined;
  const fields = { ...(changesHands && { regular: null }), ...change };
  const seat = { ...before, ...fields };
  const changed = followSeat(
    changeSeats(room, (other) => (other.id === seatId ? { ...other, ...fields } : other)),
    seat,
  );
  if (changesHands) return { ...changed, claims: room.claims.filter((claim) => claim.seatId !== seatId) };
  if (seat.owner !== null || room.scoreboard.some((row) => countsFor(row, seat))) return changed;
  // A bot's wins follow it to a new name.
  return {
    ...changed,
    scoreboard: room.scoreboard.map((row) => (countsFor(row, before) ? { ...row, name: seat.name } : row)),
  };
}

/** The room with everything of one device's on another. */
export function handOver<R extends PublicRoom>(room: R, from: PersonId, to: PersonId): R {
  const swap = (person: PersonId): PersonId => (person === from ? to : person);
  const passOn = <Held extends Pick<Seat, 'owner'>>(held: Held): Held =>
    held.owner === from ? { ...held, owner: to } : held;
  return {
    ...changeSeats(room, passOn),
    regulars: room.regulars.map(passOn),
    creator: swap(room.creator),
    host: swap(room.host),
    chalker: room.chalker && swap(room.chalker),
    guestList: withGuest(room, to),
    // The old device stays in the room, so it stays muted too.
    muted: room.muted.includes(from) ? [...new Set([...room.muted, to])] : room.muted,
    finishedGames: room.finishedGames.map((game) => ({ ...game, players: game.players.map(passOn) })),
    claims: room.claims.filter((claim) => claim.person.id !== to && findSeat(room, claim.seatId)?.owner !== from),
  };
}

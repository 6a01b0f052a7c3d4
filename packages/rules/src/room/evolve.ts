/** The fold: a room's next state from a log entry. The server runs it on the truth, and browsers on their views. */
import type { Catalog, Tagged } from '../game.ts';
import { gameOf } from '../versions.ts';
import { type Entry, isRoomEvent, type RoomEvent } from './events.ts';
import { evolveMatch, startMatch } from './match.ts';
import { followSeat } from './regulars.ts';
import { countsFor } from './results.ts';
import { evolveSecrets } from './secrets.ts';
import { changeSeats, findSeat, type PersonId, type PublicRoom, type Room, rulesInPlay, type Seat } from './state.ts';

const CHAT_LINES_KEPT = 100;

/** The server's room after an entry. */
export function applyEntry(room: Room, entry: Entry, catalog: Catalog): Room {
  return fold(room, entry, (before, event, at) =>
    evolveSecrets(before, evolvePublic(before, event, at, catalog), event),
  );
}

/** A view after an entry's redacted events. */
export function applyToView<View extends PublicRoom>(view: View, entry: Entry, catalog: Catalog): View {
  return fold(view, entry, (before, event, at) => evolvePublic(before, event, at, catalog));
}

/** Folds a new entry in, and adds to it what follows at once: temporary seats are freed when their game ends. */
export function completeEntry(room: Room, entry: Entry, catalog: Catalog): { entry: Entry; after: Room } {
  const after = applyEntry(room, entry, catalog);
  const spent = after.phase === 'playing' ? [] : after.seats.filter((seat) => seat.temporary);
  if (spent.length === 0) return { entry, after };
  const freed = spent.map(({ id }): RoomEvent => ({ type: 'room.seat-removed', seatId: id }));
  return {
    entry: { ...entry, events: [...entry.events, ...freed] },
    after: applyEntry(after, { ...entry, events: freed }, catalog),
  };
}

function fold<R extends PublicRoom>(room: R, entry: Entry, evolve: (room: R, event: Tagged, at: number) => R): R {
  const at = entry.at ?? room.match?.turnStartedAt ?? 0;
  let next: R = { ...room, seq: entry.seq };
  for (const event of entry.events) next = evolve(next, event, at);
  return next;
}

function evolvePublic<R extends PublicRoom>(room: R, event: Tagged, at: number, catalog: Catalog): R {
  return isRoomEvent(event)
    ? evolveRoom(room, event, at, catalog)
    : evolveMatch(room, event, at, rulesInPlay(room, catalog));
}

function evolveRoom<R extends PublicRoom>(room: R, event: RoomEvent, at: number, catalog: Catalog): R {
  switch (event.type) {
    case 'room.started':
      return startMatch(room, event, at, gameOf(event, catalog));
    case 'room.cleared':
      return { ...room, phase: 'lobby', match: null };
    case 'room.configured':
      return { ...room, game: event.game, options: event.options };
    case 'room.timer-set':
      return {
        ...room,
        turnSeconds: event.turnSeconds,
        match: room.match && { ...room.match, turnStartedAt: at },
      };
    case 'room.seat-added':
      return addSeat(room, event.seat);
    case 'room.seat-changed':
      return changeSeat(room, event.seatId, event.change);
    case 'room.seat-moved': {
      const moved = room.seats.filter((seat) => seat.id === event.seatId);
      return { ...room, seats: room.seats.filter((seat) => seat.id !== event.seatId).toSpliced(event.to, 0, ...moved) };
    }
    case 'room.seat-removed':
      return {
        ...room,
        seats: room.seats.filter((seat) => seat.id !== event.seatId),
        claims: room.claims.filter((claim) => claim.seatId !== event.seatId),
      };
    case 'room.host-changed':
      return { ...room, host: event.host };
    case 'room.locked':
      return { ...room, guestList: event.guestList, knocks: [] };
    case 'room.knocked':
      return { ...room, knocks: [...room.knocks, event.person] };
    case 'room.listed':
      return { ...room, listed: event.listed };
    case 'room.reacted':
    case 'room.handover-offered':
      return room;
    case 'room.muted':
      return {
        ...room,
        muted: [...room.muted.filter((id) => id !== event.person), ...(event.muted ? [event.person] : [])],
      };
    case 'room.removed':
      return {
        ...room,
        removed: [...room.removed, event.person],
        knocks: room.knocks.filter((person) => person.id !== event.person.id),
        claims: room.claims.filter((claim) => claim.person.id !== event.person.id),
      };
    case 'room.readmitted':
      return {
        ...room,
        removed: room.removed.filter((person) => person.id !== event.person),
        knocks: room.knocks.filter((person) => person.id !== event.person),
        guestList: withGuest(room, event.person),
      };
    case 'room.claimed':
      return {
        ...room,
        claims: [...room.claims.filter((claim) => claim.person.id !== event.claim.person.id), event.claim],
      };
    case 'room.claim-closed':
      return { ...room, claims: room.claims.filter((claim) => claim.person.id !== event.person) };
    case 'room.handed-over':
      return handOver(room, event.from, event.to);
    case 'room.said': {
      const line = { seq: room.seq, person: event.person, text: event.text, time: event.time };
      return { ...room, chat: [...room.chat.slice(1 - CHAT_LINES_KEPT), line] };
    }
    default:
      // A page from before an upgrade can meet events that it does not know.
      event satisfies never;
      return room;
  }
}

function withGuest({ guestList }: PublicRoom, person: PersonId): PublicRoom['guestList'] {
  return guestList && [...new Set([...guestList, person])];
}

function addSeat<R extends PublicRoom>(room: R, seat: Seat): R {
  const claims = room.claims.filter((claim) => claim.person.id !== seat.owner);
  return followSeat({ ...room, seats: [...room.seats, seat], nextSeatId: seat.id + 1, claims }, seat);
}

function changeSeat<R extends PublicRoom>(room: R, seatId: number, change: Partial<Seat>): R {
  const before = findSeat(room, seatId);
  if (!before) return room;
  const changesHands = change.owner !== undefined;
  const seat = { ...before, ...(changesHands && { regular: null }), ...change };
  const changed = followSeat(
    changeSeats(room, (other) => (other.id === seatId ? seat : other)),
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

function handOver<R extends PublicRoom>(room: R, from: PersonId, to: PersonId): R {
  const swap = (person: PersonId): PersonId => (person === from ? to : person);
  const passOn = <Held extends Pick<Seat, 'owner'>>(held: Held): Held =>
    held.owner === from ? { ...held, owner: to } : held;
  return {
    ...changeSeats(room, passOn),
    regulars: room.regulars.map(passOn),
    creator: swap(room.creator),
    host: swap(room.host),
    guestList: withGuest(room, to),
    // The old device stays in the room, so it stays muted too.
    muted: room.muted.includes(from) ? [...new Set([...room.muted, to])] : room.muted,
    finishedGames: room.finishedGames.map((game) => ({ ...game, players: game.players.map(passOn) })),
    claims: room.claims.filter((claim) => claim.person.id !== to && findSeat(room, claim.seatId)?.owner !== from),
  };
}

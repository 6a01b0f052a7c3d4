/** The fold: a room's next state from a log entry. The server runs it on the truth, and browsers on their views. */
import type { Catalog } from '../game.ts';
import { type Entry, isRoomEvent, type RoomEvent } from './events.ts';
import { evolveMatch, startMatch } from './match.ts';
import { findSeat, gameOf, type PersonId, type Room, type Seat } from './state.ts';

const CHAT_LINES_KEPT = 100;

/** The room after an entry. */
export function applyEntry(room: Room, entry: Entry, catalog: Catalog): Room {
  const at = entry.at ?? room.match?.turnStartedAt ?? 0;
  let next: Room = { ...room, seq: entry.seq };
  for (const event of entry.events) {
    next = isRoomEvent(event)
      ? evolveRoom(next, event, at, catalog)
      : evolveMatch(next, event, at, gameOf(next, catalog));
  }
  return next;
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

function evolveRoom(room: Room, event: RoomEvent, at: number, catalog: Catalog): Room {
  switch (event.type) {
    case 'room.started':
      return startMatch(room, event, at, gameOf(event, catalog));
    case 'room.cleared':
      return { ...room, phase: 'lobby', match: null, tableSeq: room.match ? room.seq : room.tableSeq };
    case 'room.configured':
      return { ...room, game: event.game, options: event.options };
    case 'room.timer-set':
      return {
        ...room,
        turnSeconds: event.turnSeconds,
        match: room.match && { ...room.match, turnStartedAt: at },
      };
    case 'room.seat-added':
      return {
        ...room,
        seats: [...room.seats, event.seat],
        nextSeatId: event.seat.id + 1,
        claims: room.claims.filter((claim) => claim.person.id !== event.seat.owner),
      };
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
        handovers: room.handovers.filter((handover) => handover.from !== event.person.id),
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
    case 'room.handover-offered':
      return {
        ...room,
        handovers: [...room.handovers.filter(({ from }) => from !== event.handover.from), event.handover],
      };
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

function withGuest({ guestList }: Room, person: PersonId): Room['guestList'] {
  return guestList && [...new Set([...guestList, person])];
}

function mapSeats(room: Room, change: (seat: Seat) => Seat): Room {
  return {
    ...room,
    seats: room.seats.map(change),
    match: room.match && { ...room.match, seats: room.match.seats.map(change) },
  };
}

function changeSeat(room: Room, seatId: number, change: Partial<Seat>): Room {
  const before = findSeat(room, seatId);
  const changed = mapSeats(room, (seat) => (seat.id === seatId ? { ...seat, ...change } : seat));
  if (change.owner !== undefined) return { ...changed, claims: room.claims.filter((claim) => claim.seatId !== seatId) };
  const { name } = change;
  if (name === undefined || room.scoreboard.some((row) => row.name === name)) return changed;
  return { ...changed, scoreboard: room.scoreboard.map((row) => (row.name === before?.name ? { ...row, name } : row)) };
}

function handOver(room: Room, from: PersonId, to: PersonId): Room {
  const swap = (person: PersonId): PersonId => (person === from ? to : person);
  const passOn = <Held extends Pick<Seat, 'owner'>>(held: Held): Held =>
    held.owner === from ? { ...held, owner: to } : held;
  return {
    ...mapSeats(room, passOn),
    creator: swap(room.creator),
    host: swap(room.host),
    guestList: withGuest(room, to),
    // The old device stays in the room, so it stays muted too.
    muted: room.muted.includes(from) ? [...new Set([...room.muted, to])] : room.muted,
    finishedGames: room.finishedGames.map((game) => ({ ...game, players: game.players.map(passOn) })),
    claims: room.claims.filter((claim) => claim.person.id !== to && findSeat(room, claim.seatId)?.owner !== from),
    handovers: room.handovers.filter((handover) => handover.from !== from),
  };
}

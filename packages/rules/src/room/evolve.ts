/** The fold of what everyone may know. The server runs it on the truth, and browsers on their views. */
import type { Catalog, Tagged } from '../game.ts';
import { gameOf } from '../versions.ts';
import { evolveContest, followEntrants } from './contest/evolve.ts';
import { type Entry, isRoomEvent, type RoomEvent } from './events.ts';
import { evolveMatch, startMatch, withPace } from './match.ts';
import { findRegular, rulesInPlay } from './queries.ts';
import { dropRegular, moveRegular } from './regulars.ts';
import { addSeat, changeSeat, handOver, setBench, withGuest } from './seat-changes.ts';
import type { PublicRoom } from './state.ts';
import { viewWithPlay, type WithPlay } from './with-play.ts';

const CHAT_LINES_KEPT = 100;

/** A view after an entry's redacted events. */
export function applyToView<View extends PublicRoom>(view: View, entry: Entry, catalog: Catalog): View {
  return foldEntry(view, entry, viewWithPlay, (before, event, at) => {
    const next = evolvePublic(before, event, at, catalog, viewWithPlay);
    if (event.type !== 'room.started' || !next.match) return next;
    // A new game holds no secrets yet, but may hold what only the server keeps.
    return { ...next, match: { ...next.match, state: rulesInPlay(next, catalog).view(next.match.state, []) } };
  });
}

/** Runs a step for each of an entry's events, with the entry's play time. */
export function foldEntry<R extends PublicRoom>(
  room: R,
  entry: Entry,
  withPlay: WithPlay<R>,
  step: (room: R, event: Tagged, at: number) => R,
): R {
  const at = entry.at ?? room.match?.turnStartedAt ?? 0;
  let next = withPlay(room, entry.seq, room.match);
  for (const event of entry.events) next = step(next, event, at);
  return next;
}

/** The public part of a room after one event. */
export function evolvePublic<R extends PublicRoom>(
  room: R,
  event: Tagged,
  at: number,
  catalog: Catalog,
  withPlay: WithPlay<R>,
): R {
  const next = isRoomEvent(event)
    ? evolveRoom(room, event, at, catalog)
    : evolveMatch(room, event, at, rulesInPlay(room, catalog), withPlay);
  const isSameParty = next.seats === room.seats && next.bench === room.bench && next.regulars === room.regulars;
  return isSameParty ? next : followEntrants(next);
}

function evolveRoom<R extends PublicRoom>(room: R, event: RoomEvent, at: number, catalog: Catalog): R {
  switch (event.type) {
    case 'room.started':
      return startMatch(room, event, at, gameOf(event, catalog));
    case 'room.cleared':
      return { ...room, phase: 'lobby', match: null, rematchAsks: [] };
    case 'room.configured':
      return { ...room, game: event.game, options: event.options };
    case 'room.timer-set':
      return {
        ...room,
        turnSeconds: event.turnSeconds,
        match: room.match && { ...room.match, turnStartedAt: at },
      };
    case 'room.pace-set':
      return { ...room, pace: event.pace, match: room.match && withPace(room.match, event.pace, event.at) };
    case 'room.missed':
      return {
        ...room,
        match: room.match && { ...room.match, missed: room.match.missed.with(event.seat, event.missed) },
      };
    case 'room.called':
      return { ...room, calledAt: event.time };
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
    case 'room.bench-set':
      return setBench(room, event.bench);
    case 'room.named':
      return { ...room, name: event.name };
    case 'room.chalker-set':
      return { ...room, chalker: event.chalker };
    case 'room.rematch-asked':
      return { ...room, rematchAsks: [...room.rematchAsks, event.person] };
    case 'room.regular-moved':
      return { ...moveRegular(room, event.regular, event.owner), guestList: withGuest(room, event.owner) };
    case 'room.regulars-merged':
      return moveRegular(dropRegular(room, event.regular, findRegular(room, event.into)), event.into, event.owner);
    case 'room.regular-retired':
      return dropRegular(room, event.regular);
    case 'room.season-closed':
      return { ...room, season: room.season + 1 };
    case 'room.contest-set':
    case 'room.contest-entered':
    case 'room.contest-withdrawn':
    case 'room.contest-scored':
      return { ...room, contest: evolveContest(room.contest, event) };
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
    case 'room.result-booked':
    case 'room.nudged':
    case 'room.subscribed':
    case 'room.unsubscribed':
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
        chalker: room.chalker === event.person.id ? null : room.chalker,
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

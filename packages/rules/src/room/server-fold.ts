/** The server's fold: the public one, and the fields that browsers lack. */
import type { Catalog, Tagged } from '../game.ts';
import type { BookRecord } from './book/book.ts';
import { isPersonal, withMerge, withPodium, withResult, withRetirement, withSeasonClosed } from './book/evolve.ts';
import { type Entry, isRoomEvent, type RoomEvent } from './events.ts';
import { evolvePublic, foldEntry } from './evolve.ts';
import { noteHabits } from './habits.ts';
import { rulesInPlay } from './queries.ts';
import { type MatchNotes, NO_NOTES, type PersonId, type Room, type Subscription } from './state.ts';
import { withSubscription } from './subscriptions.ts';
import { roomWithPlay } from './with-play.ts';

/** The server's room after an entry. */
export function applyEntry(room: Room, entry: Entry, catalog: Catalog): Room {
  const folded = foldEntry<Room>(room, entry, roomWithPlay, (before: Room, event: Tagged, at) => {
    const after = evolvePublic<Room>(before, event, at, catalog, roomWithPlay);
    if (isRoomEvent(event)) return evolvePrivate(before, after, event, catalog);
    const played = withMemory(before, after, event, catalog);
    // Play after the end is an undo, which takes the result back out of the book.
    const { bookBefore } = before.matchNotes;
    return bookBefore ? noted({ ...played, book: bookBefore }, { bookBefore: null }) : played;
  });
  // The room's own events spread it, and all that reads a room is quicker if every one has the same shape.
  return entry.events.some(isRoomEvent) ? roomWithPlay(folded, folded.seq, folded.match) : folded;
}

function withMemory(before: Room, room: Room, event: Tagged, catalog: Catalog): Room {
  const known = room.memories[room.game];
  const memory =
    room.match && rulesInPlay(room, catalog).remember?.(known, event, before.match?.state, room.match.state);
  return memory && memory !== known ? { ...room, memories: { ...room.memories, [room.game]: memory } } : room;
}

function noted(room: Room, notes: Partial<MatchNotes>): Room {
  return { ...room, matchNotes: { ...room.matchNotes, ...notes } };
}

/** An undo can't unpick what was done after a result, so that makes it final. */
function builtOn(room: Room): Room {
  return room.phase === 'finished' ? noted(room, { isFinal: true }) : room;
}

function withoutHandoverBy(room: Room, person: PersonId): Room {
  return { ...room, handovers: room.handovers.filter(({ from }) => from !== person) };
}

/** Drops the secrets of a device that no longer plays here. */
function forget(room: Room, device: PersonId): Room {
  return {
    ...withoutHandoverBy(room, device),
    subscriptions: room.subscriptions.filter(({ person }) => person !== device),
  };
}

/** `room` has the event's public effects already. */
function evolvePrivate(before: Room, room: Room, event: RoomEvent, catalog: Catalog): Room {
  const measureOf = ({ game, feat }: BookRecord) => catalog(game)?.feats[feat]?.measure;
  switch (event.type) {
    case 'room.started': {
      const assisted = room.seats.filter(({ bot }) => bot !== null).map(({ id }) => id);
      return { ...room, tableSeq: room.seq, matchNotes: { ...NO_NOTES, assisted } };
    }
    case 'room.cleared':
      return before.match ? { ...room, tableSeq: room.seq, matchNotes: NO_NOTES } : room;
    case 'room.configured':
    case 'room.seat-removed':
      return { ...room, habits: noteHabits(before) };
    case 'room.seat-changed': {
      const isAssisted =
        room.phase === 'playing' && event.change.bot && !room.matchNotes.assisted.includes(event.seatId);
      return isAssisted ? noted(room, { assisted: [...room.matchNotes.assisted, event.seatId] }) : room;
    }
    case 'room.result-booked': {
      const book = room.match ? withResult(room, room.match, rulesInPlay(room, catalog), event.time) : room.book;
      return noted({ ...room, book }, { bookBefore: room.book });
    }
    case 'room.season-closed':
      return builtOn({ ...room, book: withSeasonClosed(before, event.time) });
    case 'room.regulars-merged':
      return builtOn({ ...room, book: withMerge(room.book, event.regular, event.into, measureOf) });
    case 'room.regular-retired':
      return builtOn({
        ...room,
        book: withRetirement(room.book, event.regular, (record) => isPersonal(measureOf(record))),
      });
    case 'room.contest-scored': {
      const scored =
        event.placings && room.contest ? { ...room, book: withPodium(room, room.contest, event.time) } : room;
      return event.outcomes[0]?.game ? scored : builtOn(scored);
    }
    case 'room.contest-set':
    case 'room.contest-entered':
    case 'room.contest-withdrawn':
      return builtOn(room);
    case 'room.handover-offered':
      return { ...room, handovers: [...withoutHandoverBy(room, event.handover.from).handovers, event.handover] };
    case 'room.handed-over':
      return forget(room, event.from);
    case 'room.removed':
      return forget(room, event.person.id);
    case 'room.subscribed':
      return { ...room, subscriptions: withSubscription(room.subscriptions, event.subscription) };
    case 'room.unsubscribed': {
      const isKept = ({ person, endpoint }: Subscription): boolean =>
        person !== event.person || endpoint !== event.endpoint;
      return { ...room, subscriptions: room.subscriptions.filter(isKept) };
    }
    case 'room.nudged': {
      const { kind } = event;
      const turnNumber = room.match?.standing.turnNumber ?? 0;
      return kind === 'turn' || kind === 'reminder' ? noted(room, { announced: { turnNumber, kind } }) : room;
    }
    default:
      return room;
  }
}

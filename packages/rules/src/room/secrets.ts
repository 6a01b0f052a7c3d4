/** The part of the fold that only the server runs. */
import type { Tagged } from '../game.ts';
import { isRoomEvent } from './events.ts';
import type { PersonId, Room } from './state.ts';

function withoutHandoverBy(room: Room, person: PersonId): Room {
  return { ...room, handovers: room.handovers.filter(({ from }) => from !== person) };
}

/** Brings the fields that browsers lack up to date. `room` has the event's public effects already. */
export function evolveSecrets(before: Room, room: Room, event: Tagged): Room {
  if (!isRoomEvent(event)) return room;
  switch (event.type) {
    case 'room.started':
    case 'room.cleared':
      return before.match?.id === room.match?.id ? room : { ...room, tableSeq: room.seq };
    case 'room.handover-offered':
      return { ...room, handovers: [...withoutHandoverBy(room, event.handover.from).handovers, event.handover] };
    case 'room.handed-over':
      return withoutHandoverBy(room, event.from);
    case 'room.removed':
      return withoutHandoverBy(room, event.person.id);
    default:
      return room;
  }
}

/** Who may come into a room: the lock, knocking at it, and removal. */
import { accept, type Refusal, refuse } from '../result.ts';
import type { CommandOf } from './commands.ts';
import type { RoomContext, RoomDecision } from './context.ts';
import type { RoomEvent } from './events.ts';
import { findHandover } from './handover.ts';
import { belongsHere } from './queries.ts';
import type { Person, PersonId, Room } from './state.ts';

/** Knocks are kept until the host answers or the lock changes, so strangers can't fill the log with them. */
const MAX_KNOCKS = 8;

const REMOVED = refuse('forbidden', 'The host has removed you from this room.');

/** The refusal for a stranger at a locked room. */
export const LOCKED = refuse('forbidden', 'This room is locked. Ask its host to unlock it.');

/** The refusal for someone whom the host has removed, or null. */
export function removalRefusal(room: Room, person: PersonId): Refusal | null {
  return room.removed.some(({ id }) => id === person) ? REMOVED : null;
}

/** Why someone may not come in, or null. The key of a handover link opens a locked room. */
export function entryRefusal(
  room: Room,
  person: PersonId,
  link?: { readonly key: string; readonly context: RoomContext },
): Refusal | null {
  const isExpected =
    !room.guestList ||
    room.guestList.includes(person) ||
    belongsHere(room, person) ||
    (link !== undefined && findHandover(room, link.key, link.context) !== undefined);
  return removalRefusal(room, person) ?? (isExpected ? null : LOCKED);
}

/** Tells the host that someone is waiting outside a locked room. No events if they are known already. */
export function knock(room: Room, person: Person): RoomEvent[] {
  const isNew = entryRefusal(room, person.id) === LOCKED && !room.knocks.some(({ id }) => id === person.id);
  return isNew && room.knocks.length < MAX_KNOCKS ? [{ type: 'room.knocked', person }] : [];
}

/** Shuts the door on newcomers, or opens it. Everyone who is in, or was lately, can still come back. */
export function lock(
  room: Room,
  _host: Person,
  { locked }: CommandOf<'lock'>,
  { presence }: RoomContext,
): RoomDecision {
  const owners = room.seats.flatMap((seat) => seat.owner ?? []);
  const inside = new Set([room.host, ...(room.guestList ?? []), ...presence.recentVisitors(), ...owners]);
  return accept([{ type: 'room.locked', guestList: locked ? [...inside] : null }]);
}

/** Lets in someone who was removed or has knocked, whether or not the room is locked. */
export function readmit(room: Room, _host: Person, { person }: CommandOf<'readmit'>): RoomDecision {
  const isOutside = [...room.removed, ...room.knocks].some(({ id }) => id === person);
  return isOutside
    ? accept([{ type: 'room.readmitted', person }])
    : refuse('not-found', 'They have not been removed, and have not knocked.');
}

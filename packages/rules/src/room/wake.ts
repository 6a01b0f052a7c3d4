/** What a room does by itself, as time passes and people come and go. Any node may propose it. */
import type { Tagged } from '../game.ts';
import { attendance, gameContext, isHere, type Presence, type RoomContext } from './context.ts';
import type { RoomEvent } from './events.ts';
import { gameOf, type Room, turnDeadline } from './state.ts';

/** Hosts leave to paste the link, so the role waits for them. */
const HOST_GRACE_MS = 120_000;

/** Something that will happen at a play time, unless the room or its presence changes first. */
export interface Alarm {
  readonly at: number;
  events(context: RoomContext): readonly Tagged[];
}

function alarmFor(at: number, event: RoomEvent): Alarm {
  return { at, events: () => [event] };
}

function hostChange(room: Room, presence: Presence): Alarm | null {
  if (isHere(presence, room.creator)) {
    return room.host === room.creator ? null : alarmFor(0, { type: 'room.host-changed', host: room.creator });
  }
  const since = presence.absentSince(room.host);
  const heir = room.seats.find((seat) => isHere(presence, seat.owner))?.owner;
  return since !== null && heir ? alarmFor(since + HOST_GRACE_MS, { type: 'room.host-changed', host: heir }) : null;
}

function ownerReturn(room: Room, presence: Presence): Alarm | null {
  const seat = room.seats.find(({ bot, owner }) => bot !== null && isHere(presence, owner));
  return seat ? alarmFor(0, { type: 'room.seat-changed', seatId: seat.id, change: { bot: null } }) : null;
}

function playAlarms(room: Room, { presence, catalog, now, time }: RoomContext): (Alarm | null)[] {
  if (room.phase !== 'playing' || !room.match) return [];
  const { state } = room.match;
  const game = gameOf(room, catalog);
  const wakeAt = game.wakeAt?.(state, attendance(room.seats, presence)) ?? null;
  const lead = game.realTime ? time - now : 0;
  // With nobody at the table, a timer would only pass turns round for ever.
  const deadline = room.seats.some((seat) => isHere(presence, seat.owner)) ? turnDeadline(room) : null;
  return [
    wakeAt === null
      ? null
      : { at: wakeAt - lead, events: (context) => game.wake?.(state, gameContext(room, context)) ?? [] },
    deadline === null
      ? null
      : { at: deadline, events: (context) => game.timeOut?.(state, gameContext(room, context)) ?? [] },
  ];
}

/** The next thing that the room will do by itself. */
export function nextAlarm(room: Room, context: RoomContext): Alarm | null {
  const { presence } = context;
  let next: Alarm | null = null;
  for (const alarm of [hostChange(room, presence), ownerReturn(room, presence), ...playAlarms(room, context)]) {
    if (alarm && (!next || alarm.at < next.at)) next = alarm;
  }
  return next;
}

/** The seat that a bot has to move for, with its level. */
export function botOnTurn({ match }: Room): { readonly seat: number; readonly level: string } | null {
  const seat = match?.standing.turn ?? null;
  const level = seat === null ? null : match?.seats[seat]?.bot;
  return seat !== null && level ? { seat, level } : null;
}

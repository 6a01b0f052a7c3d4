/** What a room does by itself, as time passes and people come and go. Any node may propose it. */
import type { Tagged } from '../game.ts';
import { attendance, gameContext, isHere, type Presence, type RoomContext } from './context.ts';
import type { RoomEvent } from './events.ts';
import { nudgeAlarm, owedNudge } from './nudges.ts';
import { missTurn, runsUnwatched } from './pace.ts';
import { chalkerOf, partyOf, rulesInPlay, turnDeadline } from './queries.ts';
import type { Room } from './state.ts';

/** Hosts leave to paste the link, so the role waits for them. */
const HOST_GRACE_MS = 120_000;

/** A refresh does not withdraw a claim. */
const CLAIM_GRACE_MS = 3000;

/** Someone who returns to an empty table with less than this left of the turn has had no chance to move. */
const ARRIVAL_GRACE_MS = 2000;

/** Something that will happen at a play time, unless the room or its presence changes first. */
export interface Alarm {
  readonly at: number;
  events(context: RoomContext): readonly Tagged[];
}

function alarmFor(at: number, event: RoomEvent): Alarm {
  return { at, events: () => [event] };
}

function earlier(first: Alarm | null, second: Alarm | null): Alarm | null {
  return second && (!first || second.at < first.at) ? second : first;
}

function hostChange(room: Room, presence: Presence): Alarm | null {
  if (isHere(presence, room.creator)) {
    return room.host === room.creator ? null : alarmFor(0, { type: 'room.host-changed', host: room.creator });
  }
  if (room.pace === 'days') return null;
  const since = presence.absentSince(room.host);
  const heir = partyOf(room).find((member) => isHere(presence, member.owner))?.owner;
  return since !== null && heir ? alarmFor(since + HOST_GRACE_MS, { type: 'room.host-changed', host: heir }) : null;
}

function ownerReturn(room: Room, presence: Presence): Alarm | null {
  const seat = room.seats.find(({ bot, owner }) => bot !== null && isHere(presence, owner));
  return seat ? alarmFor(0, { type: 'room.seat-changed', seatId: seat.id, change: { bot: null } }) : null;
}

/** Over days, whoever can answer may not look in for hours, so a claim stands. */
function abandonedClaim(room: Room, presence: Presence): Alarm | null {
  if (room.pace === 'days' || room.claims.length === 0) return null;
  return room.claims
    .filter(({ person }) => !presence.visitors.has(person.id))
    .map(({ person: { id } }) =>
      alarmFor((presence.absentSince(id) ?? 0) + CLAIM_GRACE_MS, { type: 'room.claim-closed', person: id }),
    )
    .reduce(earlier, null);
}

function turnTimer(room: Room, context: RoomContext): Alarm | null {
  const { match, turnSeconds } = room;
  const deadline = turnDeadline(room);
  // A bot is late only when its server is, and must not lose its turn for that.
  if (!match || deadline === null || botOnTurn(room)) return null;
  const timeOut: Alarm = { at: deadline, events: (then) => missTurn(room, match, then) };
  if (runsUnwatched(room, context)) return timeOut;
  const devices = [chalkerOf(room), ...room.seats.map(({ owner }) => owner)];
  const arrivals = devices.flatMap((owner) => (owner === null ? [] : (context.presence.hereSince(owner) ?? [])));
  // With nobody at the table, a timer would only pass turns round for ever.
  if (arrivals.length === 0) return null;
  // Setting the timer again gives the turn its whole time.
  return deadline < Math.min(...arrivals) + ARRIVAL_GRACE_MS
    ? alarmFor(0, { type: 'room.timer-set', turnSeconds })
    : timeOut;
}

function gameClock(room: Room, { presence, catalog, now, time }: RoomContext): Alarm | null {
  if (room.phase !== 'playing' || !room.match) return null;
  const { state } = room.match;
  const game = rulesInPlay(room, catalog);
  const wakeAt = game.wakeAt?.(state, attendance(room.seats, presence)) ?? null;
  if (wakeAt === null) return null;
  const lead = game.realTime ? time - now : 0;
  return { at: wakeAt - lead, events: (context) => game.wake?.(state, gameContext(room, context)) ?? [] };
}

/** The next thing that the room will do by itself. */
export function nextAlarm(room: Room, context: RoomContext): Alarm | null {
  const { presence } = context;
  return [
    hostChange(room, presence),
    ownerReturn(room, presence),
    abandonedClaim(room, presence),
    gameClock(room, context),
    turnTimer(room, context),
    nudgeAlarm(room, presence),
  ].reduce(earlier);
}

/** The seat that a bot has to move for, with its level. */
export function botOnTurn({ match }: Room): { readonly seat: number; readonly level: string } | null {
  const seat = match?.standing.turn ?? null;
  const level = seat === null ? null : match?.seats[seat]?.bot;
  return seat !== null && level ? { seat, level } : null;
}

/**
 * The play time at which a room with nobody in it must next be woken; null if it can sleep until someone comes. It does
 * not depend on who is there, so every node agrees on it.
 */
export function dueAt(room: Room, context: Pick<RoomContext, 'catalog'>): number | null {
  if (!room.match || !runsUnwatched(room, context)) return null;
  const { turnStartedAt } = room.match;
  const times = [botOnTurn(room) && turnStartedAt, turnDeadline(room), owedNudge(room)?.at];
  const known = times.filter((time) => typeof time === 'number');
  return known.length > 0 ? Math.min(...known) : null;
}

/** Games over days, where being away is normal: what the pace changes about timers, stand-ins and claims. */
import { isLiveOnly, type Tagged } from '../game.ts';
import { accept, type Refusal, refuse } from '../result.ts';
import type { CommandOf } from './commands.ts';
import { gameContext, type RoomContext, type RoomDecision } from './context.ts';
import type { RoomEvent } from './events.ts';
import { rulesInPlay } from './queries.ts';
import type { Match, Person, PersonId, Room } from './state.ts';

/** Over days, missing so many turns in a row resigns. */
export const MISSES_TO_RESIGN = 3;

/** Over days, a game must have waited so many days for a player before anyone can ask for their seat. */
const CLAIM_WAIT_DAYS = 3;

/** Switches the pace. Going over to days gives the absent their seats back from any stand-ins. */
export function setPace(
  room: Room,
  _host: Person,
  { pace }: CommandOf<'set-pace'>,
  { now }: RoomContext,
): RoomDecision {
  if (pace === room.pace) return accept([]);
  const standIns = pace === 'days' ? room.seats.filter(({ owner, bot }) => owner !== null && bot !== null) : [];
  return accept([
    { type: 'room.pace-set', pace, at: now },
    ...standIns.map(({ id }): RoomEvent => ({ type: 'room.seat-changed', seatId: id, change: { bot: null } })),
  ]);
}

/** Whether the room is playing a game over days. */
export function isOverDays(room: Room, { catalog }: Pick<RoomContext, 'catalog'>): boolean {
  return room.pace === 'days' && room.phase === 'playing' && !isLiveOnly(rulesInPlay(room, catalog));
}

/** Whether timers and bots run with nobody there. They never do for a table of bots alone. */
export function runsUnwatched(room: Room, context: Pick<RoomContext, 'catalog'>): boolean {
  const isPersonsSeat = ({ owner }: Match['seats'][number], seat: number): boolean =>
    owner !== null && !room.match?.standing.resigned.includes(seat);
  return isOverDays(room, context) && room.seats.some(isPersonsSeat);
}

/** The events of a turn that the timer takes. */
export function missTurn(room: Room, match: Match, context: RoomContext): Tagged[] {
  const game = rulesInPlay(room, context.catalog);
  const seat = match.standing.turn;
  const passTurn = (): Tagged[] => game.timeOut?.(match.state, gameContext(room, context)) ?? [];
  if (room.pace === 'live' || seat === null) return passTurn();
  const missed = (match.missed[seat] ?? 0) + 1;
  const resignation = missed >= MISSES_TO_RESIGN ? game.resign(match.state, seat, gameContext(room, context)) : null;
  const noted: RoomEvent = { type: 'room.missed', seat, missed };
  return [noted, ...(resignation?.ok ? resignation.value : passTurn())];
}

/** The refusal for a claim on the seats of someone whom a game over days has not waited long for, or null. */
export function earlyClaimRefusal(room: Room, owner: PersonId | null, context: RoomContext): Refusal | null {
  const { match } = room;
  if (!match || owner === null || !isOverDays(room, context)) return null;
  const waits = match.seats.flatMap((seat, index) => {
    const thisTurn = match.standing.turn === index ? context.now - match.turnStartedAt : 0;
    return seat.owner === owner ? [thisTurn + (match.missed[index] ?? 0) * (room.turnSeconds ?? 0) * 1000] : [];
  });
  if (waits.length === 0 || Math.max(...waits) >= CLAIM_WAIT_DAYS * 86_400_000) return null;
  return refuse(
    'forbidden',
    `Over days, a seat can be asked for only once the game has waited ${CLAIM_WAIT_DAYS} days for it. If it is yours, link this browser from your other one, or use your recovery key.`,
  );
}

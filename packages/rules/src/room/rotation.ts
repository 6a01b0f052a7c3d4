/** Who plays next, when the party is larger than the table. */
import type { Presence } from './context.ts';
import { chalkerOf, hasSameSeats } from './queries.ts';
import type { PublicRoom, Seat } from './state.ts';

/** The party, split between the table and the bench. */
export type LineUp = Pick<PublicRoom, 'seats' | 'bench'>;

const isBot = (member: Seat): boolean => member.owner === null;

function peopleFirst(members: readonly Seat[]): Seat[] {
  return [...members.filter((member) => !isBot(member)), ...members.filter(isBot)];
}

function exchange({ seats, bench }: LineUp, off: readonly Seat[], on: readonly Seat[]): LineUp {
  return {
    seats: [...seats.filter((seat) => !off.includes(seat)), ...on],
    bench: [...bench.filter((member) => !on.includes(member)), ...off.map((seat) => ({ ...seat, waiting: true }))],
  };
}

/** Fills a table of so many seats from those who are waiting, or sends the excess to wait: bots, then the last to sit. */
export function fitted(lineUp: LineUp, capacity: number): LineUp {
  const waiting = peopleFirst(lineUp.bench.filter((member) => member.waiting));
  const free = Math.max(0, capacity - lineUp.seats.length);
  return exchange(lineUp, peopleFirst(lineUp.seats).slice(capacity), waiting.slice(0, free));
}

/**
 * The line-up for the game after this one. Those who sat through it waiting take the place of bots, and then of whoever has
 * been seated longest. Someone who has gone home is passed over, and seats that were changed by hand are left alone.
 */
export function rotated(room: PublicRoom, capacity: number, visitors: Pick<Presence['visitors'], 'has'>): LineUp {
  const lineUp = fitted(room, capacity);
  if (room.match && !hasSameSeats(room)) return lineUp;
  const isAbout = ({ owner }: Seat): boolean =>
    owner !== null && (visitors.has(owner) || room.pace === 'days' || chalkerOf(room) !== null);
  const stayers = lineUp.seats.filter((seat) => room.seats.includes(seat));
  const on = lineUp.bench.filter((member) => member.waiting && room.bench.includes(member) && isAbout(member));
  const off = [...stayers.filter(isBot), ...stayers.filter((seat) => !isBot(seat))].slice(0, on.length);
  return exchange(lineUp, off, on.slice(0, off.length));
}

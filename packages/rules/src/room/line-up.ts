/** Turns a wanted line-up into the events that bring it about, which are those that moving each seat by hand would give. */
import type { Game } from '../game.ts';
import type { RoomEvent } from './events.ts';
import { withHabits } from './habits.ts';
import { findSeat } from './queries.ts';
import type { LineUp } from './rotation.ts';
import type { Room, Seat } from './state.ts';

/** A change of game or of options that goes with a line-up. */
export interface Setting {
  readonly game: Game;
  /** Absent to leave them as they are. */
  readonly options?: unknown;
}

function isSame(a: readonly Seat[], b: readonly Seat[]): boolean {
  return a.length === b.length && a.every((member, index) => member === b[index]);
}

function reorder(from: readonly number[], to: readonly number[]): RoomEvent[] {
  let order = from;
  return to.flatMap((seatId, index): RoomEvent[] => {
    if (order[index] === seatId) return [];
    order = order.filter((id) => id !== seatId).toSpliced(index, 0, seatId);
    return [{ type: 'room.seat-moved', seatId, to: index }];
  });
}

/** The events that seat a line-up for a game, each player with their usual handicap. */
export function lineUpEvents(room: Room, { seats, bench }: LineUp, { game, options }: Setting): RoomEvent[] {
  const isSwitch = game.id !== room.game;
  const stayers = room.seats.filter(({ id }) => seats.some((seat) => seat.id === id));
  const newcomers = seats.filter(({ id }) => !findSeat(room, id));
  const events: RoomEvent[] = [];
  if (isSwitch) events.push({ type: 'room.cleared' });
  if (!isSame(bench, room.bench)) events.push({ type: 'room.bench-set', bench });
  // Leavers go before the game changes, so that their handicaps are remembered under the right one.
  for (const seat of room.seats)
    if (!stayers.includes(seat)) events.push({ type: 'room.seat-removed', seatId: seat.id });
  if (options !== undefined) events.push({ type: 'room.configured', game: game.id, options });
  for (const seat of isSwitch ? stayers : []) {
    const { bot, options } = withHabits(room, game, seat);
    events.push({ type: 'room.seat-changed', seatId: seat.id, change: { bot, options } });
  }
  for (const { waiting, ...member } of newcomers)
    events.push({ type: 'room.seat-added', seat: withHabits(room, game, member) });
  const ids = (members: readonly Seat[]): number[] => members.map(({ id }) => id);
  return [...events, ...reorder(ids([...stayers, ...newcomers]), ids(seats))];
}

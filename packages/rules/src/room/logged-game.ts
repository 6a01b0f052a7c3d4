import type { RecordedPlayer, Tagged } from '../game.ts';
import { isRoomEvent, isStart, type Started } from './events.ts';
import type { Match, Seat } from './state.ts';

/** A game as the log has it. `started` names each seat's latest holder. */
export interface LoggedGame {
  readonly started: Started;
  readonly events: readonly Tagged[];
}

function changePlayer(player: RecordedPlayer, change: Partial<Seat>, position: number): RecordedPlayer {
  const name = change.name ?? player.name;
  // A stand-in changes `bot` alone, and a move to another device `owner` alone. Either way it is the same player.
  if (change.owner === undefined || change.bot === undefined) return { ...player, name };
  const earlier = [...(player.earlier ?? []), { name: player.name, bot: player.bot, until: position }];
  return { ...player, name, bot: change.bot, earlier };
}

/** Whether `loggedGame` has any use for an event. */
export function belongsToRecord(event: Tagged): boolean {
  return !isRoomEvent(event) || ['room.started', 'room.seat-added', 'room.seat-changed'].includes(event.type);
}

/** Picks the game on the table out of a log's events. Null if its start is not among them. */
export function loggedGame({ seats }: Match, logged: readonly Tagged[]): LoggedGame | null {
  const started = logged.findLast(isStart);
  if (!started) return null;
  const events: Tagged[] = [];
  let { players } = started;
  for (const event of logged.slice(logged.lastIndexOf(started))) {
    if (!isRoomEvent(event)) events.push(event);
    else if (event.type === 'room.seat-added' && event.seat.id === seats[players.length]?.id) {
      const { name, bot, options } = event.seat;
      players = [...players, { name, bot, options }];
    } else if (event.type === 'room.seat-changed') {
      players = players.map((player, seat) =>
        seats[seat]?.id === event.seatId ? changePlayer(player, event.change, events.length) : player,
      );
    }
  }
  return { started: { ...started, players }, events };
}

/** The only two doors out of the server. */
import type { Catalog, Tagged, Viewer } from '../game.ts';
import { setUp } from '../record.ts';
import { isRoomEvent } from './events.ts';
import { lineUpFault } from './match.ts';
import { gameOf, type Room } from './state.ts';

/** The room as a viewer may see it. */
export function viewRoom(room: Room, viewer: Viewer, catalog: Catalog): Room {
  const match = room.match && { ...room.match, state: gameOf(room, catalog).view(room.match.state, viewer) };
  return { ...room, match, handovers: [] };
}

/** An entry's events as a viewer may see them. `room` is the state after the entry. */
export function redactEvents(room: Room, events: readonly Tagged[], viewer: Viewer, catalog: Catalog): Tagged[] {
  const visible: Tagged[] = [];
  for (const event of events) {
    if (event.type === 'room.handover-offered') continue;
    const redacted = isRoomEvent(event) ? event : gameOf(room, catalog).redact(event, viewer);
    if (redacted) visible.push(redacted);
  }
  return visible;
}

/** The room's own account of itself, with no secrets: what `GET /api/rooms/:code` answers. */
export interface RoomSummary extends Pick<Room, 'code' | 'game' | 'phase' | 'seq' | 'savedGame'> {
  readonly turn: number | null;
  readonly players: readonly { readonly name: string; readonly score: number }[];
}

/** Sums a room up. In the lobby, scores are those that the game would start with. */
export function summarise(room: Room, catalog: Catalog): RoomSummary {
  const { code, game, phase, seq, savedGame, match } = room;
  const rules = gameOf(room, catalog);
  const opening = (): readonly number[] =>
    lineUpFault(rules, room.options, room.seats.length)
      ? []
      : rules.standing(setUp(rules, room.options, room.seats)).scores;
  const players = room.seats.map(({ id, name }, index) => {
    const played = match?.standing.scores[match.seats.findIndex((seat) => seat.id === id)];
    return { name, score: played ?? opening()[index] ?? 0 };
  });
  return { code, game, phase, seq, turn: match?.standing.turn ?? null, players, savedGame };
}

/** A summary for someone whom the room keeps out. It has no name, nor the saved game that would give the names away. */
export function withoutNames(summary: RoomSummary): RoomSummary {
  const players = summary.players.map(({ score }, seat) => ({ name: `Player ${seat + 1}`, score }));
  return { ...summary, players, savedGame: null };
}

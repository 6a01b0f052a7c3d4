/** A room in brief, for those who are not in it. */
import type { Catalog } from '../game.ts';
import { setUp } from '../record.ts';
import { gameOf } from '../versions.ts';
import { type ContestFormat, championsOf } from './contest/contest.ts';
import { lineUpFault } from './match.ts';
import type { Room } from './state.ts';

/** The room's own account of itself, with no secrets: what `GET /api/rooms/:code` answers. */
export interface RoomSummary extends Pick<Room, 'code' | 'name' | 'game' | 'phase' | 'seq' | 'savedGame'> {
  readonly turn: number | null;
  readonly contest: {
    readonly format: ContestFormat;
    readonly entrants: readonly string[];
    readonly champions: readonly string[] | null;
  } | null;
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
  const contest = room.contest && {
    format: room.contest.format,
    entrants: room.contest.entrants.map(({ name }) => name),
    champions: championsOf(room.contest),
  };
  return { code, name: room.name, game, phase, seq, turn: match?.standing.turn ?? null, players, savedGame, contest };
}

/** A summary for someone whom the room keeps out. It has no name, nor the saved game that would give the names away. */
export function withoutNames(summary: RoomSummary): RoomSummary {
  const players = summary.players.map(({ score }, seat) => ({ name: `Player ${seat + 1}`, score }));
  return { ...summary, name: null, players, savedGame: null, contest: null };
}

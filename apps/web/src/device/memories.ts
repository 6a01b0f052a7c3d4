/** The finished games that this browser has been in, newest first. */
import { FINISHED_GAMES_KEPT, type FinishedGame } from '@taproom/rules';
import * as v from 'valibot';
import { keep, recall } from './storage.ts';

const GAMES_KEPT = 1000;
const RETRACTED_KEPT = 50;

/** A finished game on the list. */
export const gameSchema = v.object({
  id: v.string(),
  game: v.string(),
  players: v.array(v.string()),
  winners: v.array(v.number()),
  time: v.number(),
  /** The code of the room that it was played in. */
  room: v.optional(v.string()),
});

/** A finished game, as the home page lists it. */
export type RememberedGame = v.InferOutput<typeof gameSchema>;

/** The games that were played or watched to their end here. */
export function rememberedGames(): RememberedGame[] {
  return recall('games', v.array(gameSchema)) ?? [];
}

/** As many games as are kept, newest first. */
export function trimGames(games: readonly RememberedGame[]): RememberedGame[] {
  return games.toSorted((a, b) => b.time - a.time).slice(0, GAMES_KEPT);
}

/** Replaces the list. */
export function keepGames(games: readonly RememberedGame[]): void {
  keep('games', trimGames(games));
}

/** The ids of games whose ending an undo took back, which another device's list must not bring back. */
export function retractedGames(): string[] {
  return recall('retracted', v.array(v.string())) ?? [];
}

/** A room's latest results, and which of them belong on the list. */
export interface RoomResults {
  readonly room: string;
  readonly results: readonly FinishedGame[];
  isOurs(result: FinishedGame): boolean;
}

function withResults(known: RememberedGame[], { room, results, isOurs }: RoomResults): RememberedGame[] {
  const listedSince = results.length < FINISHED_GAMES_KEPT ? 0 : (results[0]?.startedAt ?? 0);
  const others = known.filter(
    (game) => !results.some(({ id }) => id === game.id) && (game.room !== room || game.time < listedSince),
  );
  const current = results
    .filter((result) => isOurs(result) || known.some(({ id }) => id === result.id))
    .map(({ id, game, players, winners, startedAt }): RememberedGame => {
      const time = known.find((other) => other.id === id)?.time ?? startedAt;
      return { id, game, players: players.map(({ name }) => name), winners: [...winners], time, room };
    });
  return [...current, ...others];
}

/**
 * Brings the list into line with some rooms' latest results: adds those that `isOurs`, corrects those that it has, and
 * drops any that an undo has taken back.
 */
export function rememberResults(...rooms: readonly RoomResults[]): void {
  const known = rememberedGames();
  const games = rooms.reduce(withResults, known);
  const kept = new Set(games.map(({ id }) => id));
  const retracted = [...known.map(({ id }) => id), ...retractedGames()].filter((id) => !kept.has(id));
  keep('retracted', retracted.slice(0, RETRACTED_KEPT));
  keepGames(games);
}

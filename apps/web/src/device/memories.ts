/** The rooms and finished games that this browser has been in, newest first. */
import { FINISHED_GAMES_KEPT, type FinishedGame } from '@taproom/rules';
import * as v from 'valibot';
import { keep, recall } from './storage.ts';

const ROOMS_KEPT = 12;
const GAMES_KEPT = 1000;

const gameSchema = v.object({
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

/** The codes of the rooms visited here. */
export function rememberedRooms(): string[] {
  return recall('rooms', v.array(v.string())) ?? [];
}

/** Takes a room off the list. */
export function forgetRoom(code: string): void {
  keep(
    'rooms',
    rememberedRooms().filter((other) => other !== code),
  );
}

/** Puts a room at the top of the list. */
export function rememberRoom(code: string): void {
  keep('rooms', [...new Set([code, ...rememberedRooms()])].slice(0, ROOMS_KEPT));
}

/** The games that were played or watched to their end here. */
export function rememberedGames(): RememberedGame[] {
  return recall('games', v.array(gameSchema)) ?? [];
}

/**
 * Brings the list into line with a room's latest results: adds those that `isOurs`, corrects those that it has, and
 * drops any that an undo has taken back.
 */
export function rememberResults(
  room: string,
  results: readonly FinishedGame[],
  isOurs: (result: FinishedGame) => boolean,
): void {
  const known = rememberedGames();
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
  keep('games', [...current, ...others].sort((a, b) => b.time - a.time).slice(0, GAMES_KEPT));
}

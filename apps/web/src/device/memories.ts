/** The rooms and finished games that this browser has been in, newest first. */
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

/** Adds a game to the list, or brings its result up to date. */
export function rememberGame(game: RememberedGame): void {
  const games = rememberedGames();
  const index = games.findIndex(({ id }) => id === game.id);
  const known = games[index];
  keep('games', known ? games.with(index, { ...game, time: known.time }) : [game, ...games].slice(0, GAMES_KEPT));
}

import { type GameResult, placesBy } from '../game-result.ts';
import type { WordsState } from './state.ts';

/** How a game ended: by score, with those who resigned last. */
export function result({ players, winners }: WordsState): GameResult {
  const places = placesBy(players.map(({ resigned, score }) => [resigned ? 0 : 1, score]));
  const seats = players.map(({ score }, seat) => ({ place: places[seat] ?? 1, score, feats: [] }));
  return { seats, winners: winners ?? [] };
}

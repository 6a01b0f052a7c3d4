import { type GameResult, placesBy } from '../game-result.ts';
import { scoresOf, winnersOf } from './sim/index.ts';
import type { MazeState } from './state.ts';

/** How a game ended: by score, with those who resigned last. */
export function result({ world }: MazeState): GameResult {
  const scores = scoresOf(world);
  const places = placesBy(scores.map((score, seat) => [world.seats[seat]?.resigned ? 0 : 1, score]));
  const seats = scores.map((score, seat) => ({ place: places[seat] ?? 1, score, feats: [] }));
  return { seats, winners: winnersOf(world) ?? [] };
}

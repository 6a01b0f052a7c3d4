import { type GameResult, placesBy } from '../../game-result.ts';
import type { DartsState } from '../match/state.ts';

/** How a match ended: by sets, then legs, then what remained. Those who resigned come last. */
export function result({ players, winners }: DartsState): GameResult {
  const places = placesBy(
    players.map(({ resigned, sets, legs, remaining }, seat) =>
      resigned ? [0] : [winners?.includes(seat) ? 2 : 1, sets, legs, -remaining],
    ),
  );
  const seats = players.map(({ remaining }, seat) => ({ place: places[seat] ?? 1, score: remaining, feats: [] }));
  return { seats, winners: winners ?? [] };
}

import { type Feat, type FeatKind, type GameResult, placesBy } from '../game-result.ts';
import { itemAt } from '../lists.ts';
import { scoresOf, winnersOf } from './sim/index.ts';
import type { MazeState } from './state.ts';

/** What a seat can be remembered for. Scores in different modes don't compare, so each mode has its own record. */
export const FEATS = {
  'team-score': { label: 'Team high score', measure: 'highest' },
  'race-score': { label: 'Race high score', measure: 'highest' },
  'hunt-score': { label: 'Hunt high score', measure: 'highest' },
  level: { label: 'Level reached', measure: 'highest' },
  score: { label: 'Score', measure: 'trend' },
} as const satisfies Record<string, FeatKind>;

/** How a game ended: by score, with those who resigned last. A team shares its score and its place. */
export function result({ world, levelsReached }: MazeState): GameResult {
  const scores = scoresOf(world);
  const places = placesBy(scores.map((score, seat) => [world.seats[seat]?.resigned ? 0 : 1, score]));
  const seats = scores.map((score, seat) => {
    const feats: (Feat & { readonly id: keyof typeof FEATS })[] = [
      { id: `${world.mode}-score`, value: score },
      { id: 'level', value: itemAt(levelsReached, seat) },
      { id: 'score', value: score },
    ];
    return { place: places[seat] ?? 1, score, feats };
  });
  return { seats, winners: winnersOf(world) ?? [] };
}

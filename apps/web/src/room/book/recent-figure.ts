import type { BookResult, RegularId } from '@taproom/rules';
import { meanOf } from './trend.ts';

/** Enough to smooth out one lucky game, and few enough to follow a player who is improving. */
const RECENT_GAMES = 10;

/** The mean of a regular's figure over their latest games of one kind, from results with the newest first. */
export function recentFigure(results: readonly BookResult[], game: string, regular: RegularId): number | null {
  const recent = results
    .filter((result) => result.game === game)
    .flatMap(({ places, figures }) => figures[places.findIndex((place) => place.regular === regular)] ?? [])
    .slice(0, RECENT_GAMES);
  return recent.length > 0 ? meanOf(recent) : null;
}

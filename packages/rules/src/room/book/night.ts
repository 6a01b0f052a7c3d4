/** A night is a run of games with no long break in it. */
import type { RegularId } from '../state.ts';
import type { BookResult } from './book.ts';

const LONGEST_BREAK_MS = 5 * 3_600_000;

/** How one player's night went. A bot has no `regular`, and is known by its name. */
export interface NightRow {
  readonly regular: RegularId | null;
  readonly name: string;
  readonly place: number;
  readonly played: number;
  readonly wins: number;
}

/** The answer to `GET /api/rooms/:code/night`. */
export interface Night {
  /** The saved game that it is counted up to. */
  readonly until: string;
  /** In ms since the epoch. */
  readonly finishedAt: number;
  readonly resultCount: number;
  /** The games that were played, in the order of their first. */
  readonly games: readonly string[];
  /** Most wins first. */
  readonly rows: readonly NightRow[];
}

/** The night that ends with the first of some results, which are newest first. Null if there are none. */
export function nightOf(results: readonly BookResult[]): Night | null {
  const [last] = results;
  if (!last) return null;
  const breakAt = results.findIndex(
    ({ finishedAt }, index) => (results[index - 1]?.finishedAt ?? finishedAt) - finishedAt > LONGEST_BREAK_MS,
  );
  const played = results.slice(0, breakAt < 0 ? undefined : breakAt).reverse();
  const tallies = new Map<string, Omit<NightRow, 'place'>>();
  for (const { places, winners } of played) {
    for (const [seat, { regular, name }] of places.entries()) {
      const key = regular ?? `bot ${name}`;
      const { played = 0, wins = 0 } = tallies.get(key) ?? {};
      const hasWon = places.length > 1 && winners.includes(seat);
      tallies.set(key, { regular, name, played: played + 1, wins: wins + Number(hasWon) });
    }
  }
  const ranked = [...tallies.values()].sort((a, b) => b.wins - a.wins || a.played - b.played);
  return {
    until: last.id,
    finishedAt: last.finishedAt,
    resultCount: played.length,
    games: [...new Set(played.map(({ game }) => game))],
    rows: ranked.map((row) => ({ ...row, place: 1 + ranked.findIndex(({ wins }) => wins === row.wins) })),
  };
}

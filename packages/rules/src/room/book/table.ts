/** A season's table. The server keeps the current one, and the book's page tallies earlier ones from their results. */
import type { RegularId } from '../state.ts';
import type { BookResult, TableRow } from './book.ts';

const FORM_LENGTH = 5;

/** A table with a row's games added to the row that it has for that regular and game. */
export function addRow(table: readonly TableRow[], row: TableRow): TableRow[] {
  const index = table.findIndex(({ regular, game }) => regular === row.regular && game === row.game);
  const known = table[index];
  if (!known) return [...table, row];
  const form = (known.form + row.form).slice(-FORM_LENGTH);
  return table.with(index, { ...row, played: known.played + row.played, wins: known.wins + row.wins, form });
}

/** A table with one more result. A game played alone or all as one team counts as played, and is neither won nor lost. */
export function tally(
  table: readonly TableRow[],
  { game, places, winners, hasTeams }: BookResult,
): readonly TableRow[] {
  const isContested = places.length > 1 && winners.length > 0;
  return places
    .flatMap(({ regular }, seat): TableRow[] => {
      if (regular === null) return [];
      const hasWon = isContested && winners.includes(seat);
      const form = hasWon ? (winners.length > 1 && !hasTeams ? 'D' : 'W') : isContested ? 'L' : '';
      return [null, game].map((scope) => ({ regular, game: scope, played: 1, wins: Number(hasWon), form }));
    })
    .reduce(addRow, table);
}

/** The rows for one game, or for all, best first: most wins, then from fewest games. */
export function ranked(table: readonly TableRow[], game: string | null): TableRow[] {
  return table.filter((row) => row.game === game).sort((a, b) => b.wins - a.wins || a.played - b.played);
}

/** Who tops a table. Nobody does without a win. */
export function leadersOf(table: readonly TableRow[]): RegularId[] {
  const rows = ranked(table, null);
  const isLevel = ({ wins, played }: TableRow): boolean =>
    wins > 0 && wins === rows[0]?.wins && played === rows[0].played;
  return rows.filter(isLevel).map(({ regular }) => regular);
}

/** How two regulars have fared in the games that they both played: who finished ahead, whoever won. */
export function headToHead(
  results: readonly BookResult[],
  a: RegularId,
  b: RegularId,
): { result: BookResult; ahead: RegularId | null }[] {
  return results.flatMap((result) => {
    const [first, second] = [a, b].map((id) => result.places.find(({ regular }) => regular === id)?.place);
    if (first === undefined || second === undefined || result.winners.length === 0) return [];
    return [{ result, ahead: first === second ? null : first < second ? a : b }];
  });
}

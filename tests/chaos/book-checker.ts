/** Holds a room's stored book against its log. */
import { isDeepStrictEqual } from 'node:util';
import type { BookResult, Room } from '../../packages/rules/src/index.ts';

/** Each game that the log shows finished has one result, in its turn and as it ended, and the book has nothing else. */
export function* checkBook(
  book: Readonly<Record<string, string>>,
  steps: readonly { readonly before: Room; readonly after: Room }[],
): Generator<string> {
  const results = Object.entries(book)
    .filter(([field]) => field.startsWith('result '))
    .map(([field, text]) => ({ field, ...(JSON.parse(text) as BookResult) }));
  const strays = new Set(Object.keys(book));
  const endings = steps.filter(({ before, after }) => before.phase === 'playing' && after.phase === 'finished');
  for (const [index, { after }] of endings.entries()) {
    const { game, match } = after;
    if (!match) continue;
    const field = `result ${index + 1}`;
    const places = match.seats.map(({ regular = null, name }, seat) => ({
      regular,
      name,
      place: match.result?.seats[seat]?.place,
      score: match.standing.scores[seat],
    }));
    const [result, ...copies] = results.filter(({ id }) => id === match.id);
    if (!result || copies.length > 0)
      yield `badly booked: game ${match.id} has ${result ? copies.length + 1 : 0} results`;
    else if (!isDeepStrictEqual(result, { ...result, field, game, places, winners: match.standing.winners }))
      yield `badly booked: the result of game ${match.id} differs from the log`;
    if (book[`game ${match.id}`] !== String(index + 1)) yield `badly booked: game ${match.id} is not indexed`;
    strays.delete(field);
    strays.delete(`game ${match.id}`);
  }
  for (const field of strays) yield `badly booked: "${field}" is a stray`;
  const counted = steps.at(-1)?.after.book.resultCount;
  if (counted !== endings.length) yield `badly booked: the room counts ${counted} results of ${endings.length}`;
}

/** A room's results in the store: each under its number in the room's book, and that number under the game's id. */
import type { ResultsPage } from '@taproom/protocol';
import { type BookResult, bookResultOf, presentResult, type Room, type RoomContext, rulesInPlay } from '@taproom/rules';
import type { AppendEffects, Store } from '../store/store.ts';

const resultField = (number: number): string => `result ${number}`;
const gameField = (id: string): string => `game ${id}`;

/** Anything in a room's book makes the store keep the room for long. This stands there for a room that has no result in it. */
const KEPT = { kept: 'yes' };

/** What an entry that leads from one state to another writes in the book, if anything. */
export function bookChanges(before: Room, after: Room, { catalog, time }: RoomContext): AppendEffects['book'] {
  const { match, book } = after;
  if (match && book.resultCount > before.book.resultCount) {
    const result = bookResultOf(after, match, rulesInPlay(after, catalog), time);
    return { [resultField(book.resultCount)]: JSON.stringify(result), [gameField(match.id)]: String(book.resultCount) };
  }
  if (match && book.resultCount < before.book.resultCount) {
    return { [resultField(before.book.resultCount)]: null, [gameField(match.id)]: null };
  }
  // A room can have won games from before it had a book.
  const hasOnlyOldResults = book.resultCount === 0 && after.savedGame !== null && after.tableSeq === after.seq;
  return (after.name !== null && after.name !== before.name) || hasOnlyOldResults ? KEPT : undefined;
}

/** Up to `limit` results from before the one with this id, or the latest. Null if the id is not among them. */
export async function readResults(
  store: Store,
  room: Room,
  limit: number,
  before?: string,
): Promise<ResultsPage | null> {
  const [after] =
    before === undefined ? [room.book.resultCount + 1] : await store.readBook(room.code, [gameField(before)]);
  if (!after) return null;
  const newest = Number(after) - 1;
  const fields = Array.from({ length: Math.min(limit, newest) }, (_, back) => resultField(newest - back));
  const stored = await store.readBook(room.code, fields);
  // An undo may have taken the latest back since the room was read.
  const results = stored.flatMap((text) =>
    text === null ? [] : [presentResult(room, JSON.parse(text) as BookResult)],
  );
  return { results, more: newest > limit };
}

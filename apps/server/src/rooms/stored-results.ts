/** A room's results in the store: each under its number in the room's book, and that number under the game's id. */
import type { ResultsPage } from '@taproom/protocol';
import {
  type BookResult,
  bookResultOf,
  type Night,
  nightOf,
  presentResult,
  type Room,
  type RoomContext,
  rulesInPlay,
} from '@taproom/rules';
import { isGameId } from '../secrets.ts';
import type { AppendEffects, Store } from '../store/store.ts';

const resultField = (number: number): string => `result ${number}`;
const gameField = (id: string): string => `game ${id}`;

/** In games. It bounds the work of one request. */
const LONGEST_NIGHT = 100;

type BookChanges = AppendEffects['book'];

/** Whether all of a room's finished games are from before it had a book. */
function hasOnlyOldResults({ book, savedGame }: Room): boolean {
  return book.resultCount === 0 && savedGame !== null;
}

/** Anything in a room's book makes the store keep it for long. `kept` is there for a room that may have no result in it. */
function keptChange(before: Room, after: Room): BookChanges {
  // A room from before books has no such field yet, and any entry may be its last.
  if (hasOnlyOldResults(after)) return { kept: 'yes' };
  const isKept = after.name !== null;
  const wasKept = before.name !== null || hasOnlyOldResults(before);
  return isKept === wasKept ? undefined : { kept: isKept ? 'yes' : null };
}

function resultChange(before: Room, after: Room, { catalog, time }: RoomContext): BookChanges {
  const { match, book } = after;
  if (match?.playSeq !== after.seq) return undefined;
  // A move after the end can change the result without reopening the game. It is then written over.
  if (after.phase === 'finished') {
    const result = bookResultOf(after, match, rulesInPlay(after, catalog), time);
    return { [resultField(book.resultCount)]: JSON.stringify(result), [gameField(match.id)]: String(book.resultCount) };
  }
  const isTakenBack = book.resultCount < before.book.resultCount;
  return isTakenBack ? { [resultField(before.book.resultCount)]: null, [gameField(match.id)]: null } : undefined;
}

/** What an entry that leads from one state to another writes in the book, if anything. */
export function bookChanges(before: Room, after: Room, context: RoomContext): BookChanges {
  const result = resultChange(before, after, context);
  const kept = keptChange(before, after);
  return result || kept ? { ...result, ...kept } : undefined;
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
  return after ? readBackFrom(store, room, Number(after) - 1, limit) : null;
}

/** The night up to the result with this id. Null if the id is not among them. */
export async function readNight(store: Store, room: Room, until: string): Promise<Night | null> {
  const [last] = isGameId(until) ? await store.readBook(room.code, [gameField(until)]) : [];
  return last ? nightOf((await readBackFrom(store, room, Number(last), LONGEST_NIGHT)).results) : null;
}

async function readBackFrom(store: Store, room: Room, newest: number, limit: number): Promise<ResultsPage> {
  const fields = Array.from({ length: Math.min(limit, newest) }, (_, back) => resultField(newest - back));
  const stored = await store.readBook(room.code, fields);
  // An undo may have taken the latest back since the room was read.
  const results = stored.flatMap((text) =>
    text === null ? [] : [presentResult(room, JSON.parse(text) as BookResult)],
  );
  return { results, more: newest > limit };
}

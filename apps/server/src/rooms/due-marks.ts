/**
 * Entries in the due index. A mark is written before the append that needs it, so a crash between the two leaves a
 * harmless extra one, and never a room that sleeps through its deadline.
 */
import { type Catalog, dueAt, type Room } from '@taproom/rules';

/** Longer than any append can take once its mark is written. */
const APPEND_LANDS_WITHIN_MS = 30_000;

/** What to write in the index. */
export interface DueMark {
  readonly at: number;
  readonly stamp: string;
}

/** The mark that an entry needs, if it brings the room's due time forward. A later time is found when the earlier comes. */
export function dueMarkFor(before: Room, after: Room, now: number, catalog: Catalog): DueMark | undefined {
  const at = dueAt(after, { catalog });
  if (at === null || at >= (dueAt(before, { catalog }) ?? Number.POSITIVE_INFINITY)) return undefined;
  return { at, stamp: `${after.seq} ${now}` };
}

/** Whether the append that a stamp was written for could yet land, on a log that ends at `seq`. */
export function isAppendPending(stamp: string, seq: number, now: number): boolean {
  const [markedSeq = 0, markedAt = 0] = stamp.split(' ').map(Number);
  return markedSeq > seq && now - markedAt < APPEND_LANDS_WITHIN_MS;
}

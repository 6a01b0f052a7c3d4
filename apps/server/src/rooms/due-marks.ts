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

/**
 * When to look again at a room whose log ends at `seq`, in case a marked append has yet to land; null if none can. A node
 * that is behind can stamp over another's mark, so even a stamp that the log has passed earns one more look.
 */
export function recheckAt(stamp: string, seq: number, now: number): number | null {
  const [markedSeq = 0, markedAt = 0] = stamp.split(' ').map(Number);
  const landedBy = markedAt + APPEND_LANDS_WITHIN_MS;
  if (now >= landedBy) return null;
  return markedSeq > seq ? now : landedBy;
}

/** Scoring a real board: darts one by one, a visit's total, or a bust. */
import { accept, type Result, refuse } from '../../result.ts';
import type { Entry } from '../match/rules.ts';
import { readDart } from '../throwing/landing.ts';
import { isOneDartFinish } from './scoring.ts';
import { type DartsState, positionOf } from './state.ts';
import { readBust, readTotal, settleCounts } from './totals.ts';
import type { Visit } from './visit.ts';

/** The event for what a scorer enters in the visit under way. */
export function judgeEntry(state: DartsState, visit: Visit, entry: Entry): Result<DartsState['log'][number]> {
  const { seat } = visit;
  if (entry.type === 'dart') {
    const dart = readDart(entry);
    return dart.ok ? accept({ type: 'dart', seat, ...dart.value }) : dart;
  }
  const position = positionOf(state, seat);
  if (entry.type === 'visit' && visit.thrown > 0) {
    return refuse('illegal-move', 'This visit is being entered dart by dart. Finish it that way, or undo.');
  }
  const read = entry.type === 'visit' ? readTotal(position, entry.total) : readBust(position, visit.thrown);
  if (!read.ok) return read;
  if (visit.thrown > 0) {
    const atFinish = (visit.atFinish ?? 0) + Number(isOneDartFinish(position.score, position.out));
    return accept({ type: 'bust', seat, darts: visit.thrown + 1, atFinish });
  }
  const counts = settleCounts(read.value, entry);
  if (!counts.ok) return counts;
  if (entry.type === 'bust' || read.value.end === 'bust') return accept({ type: 'bust', seat, ...counts.value });
  return accept({ type: 'visit', seat, total: entry.total, ...counts.value });
}

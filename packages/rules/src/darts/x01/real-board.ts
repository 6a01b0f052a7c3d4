/** Scoring a real board: darts one by one, a visit's total, or a bust. */
import { accept, type Result, refuse } from '../../result.ts';
import { bedAt, roundSpot } from '../board/geometry.ts';
import { parseTarget } from '../board/target.ts';
import { type DartsState, positionOf } from '../match/state.ts';
import type { DartsEvent, DartsMove } from './schemas.ts';
import { isOneDartFinish } from './scoring.ts';
import { readBust, readTotal, settleCounts } from './totals.ts';
import type { Visit } from './visit.ts';

type Entry = Extract<DartsMove, { type: 'dart' | 'visit' | 'bust' }>;

function enterDart(seat: number, { hit: typed, at }: Extract<Entry, { type: 'dart' }>): Result<DartsEvent> {
  const hit = parseTarget(typed);
  if (!hit.ok) return hit;
  if (!at) return accept({ type: 'dart', seat, hit: hit.value });
  const spot = roundSpot([at.x, at.y]);
  if (bedAt(spot) !== hit.value) return refuse('invalid', `That spot is in ${bedAt(spot)}, not ${hit.value}.`);
  return accept({ type: 'dart', seat, at: spot, hit: hit.value });
}

/** The event for what a scorer enters in the visit under way. */
export function enter(state: DartsState, visit: Visit, entry: Entry): Result<DartsEvent> {
  const { seat } = visit;
  if (entry.type === 'dart') return enterDart(seat, entry);
  const position = positionOf(state, seat);
  if (entry.type === 'visit' && visit.thrown > 0) {
    return refuse('illegal-move', 'This visit is being entered dart by dart. Finish it that way, or undo.');
  }
  const read = entry.type === 'visit' ? readTotal(position, entry.total) : readBust(position);
  if (!read.ok) return read;
  if (visit.thrown > 0) {
    // Part of the way through a visit, the Bust key stands for the next dart.
    if (!read.value.dartCounts.includes(1)) return refuse('illegal-move', `One dart can't bust ${position.score}.`);
    const atFinish = (visit.atFinish ?? 0) + Number(isOneDartFinish(position.score, position.out));
    return accept({ type: 'bust', seat, darts: visit.thrown + 1, atFinish });
  }
  const counts = settleCounts(read.value, entry);
  if (!counts.ok) return counts;
  if (entry.type === 'bust' || read.value.end === 'bust') return accept({ type: 'bust', seat, ...counts.value });
  return accept({ type: 'visit', seat, total: entry.total, ...counts.value });
}

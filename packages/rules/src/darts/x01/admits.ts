import { matchAdmits } from '../match/admits.ts';
import type { DartsEvent } from './schemas.ts';
import { type DartsState, positionOf } from './state.ts';
import { readTotal } from './totals.ts';

/** Whether an event from a file could follow this state. */
export function admits(state: DartsState, event: DartsEvent): boolean {
  if (event.type !== 'visit' && event.type !== 'bust') return matchAdmits(state, event);
  if (state.options.throws !== 'board' || state.visit?.seat !== event.seat) return false;
  if (event.type === 'bust') return true;
  const read = readTotal(positionOf(state, event.seat), event.total);
  return state.visit.thrown === 0 && read.ok && read.value.end !== 'bust';
}

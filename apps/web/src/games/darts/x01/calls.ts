/** What the caller says, in a caller's words. */
import { checkoutFor, type DartsState, isTon, lastVisit, type Visit, wonLeg } from '@taproom/rules/darts';
import { bareNameOf } from '../../../ui/names.ts';
import type { TablePlayer } from '../../game-module.ts';
import { callAfterLeg } from '../match/commentary.ts';

/** A score as it is called. Voices read 140 without its "and". */
function spoken(score: number): string {
  if (score < 100) return String(score);
  return score === 100 ? 'One hundred' : `One hundred and ${score - 100}`;
}

function total(visit: Visit): string {
  const { end, points } = visit;
  if (end === 'bust') return 'Bust.';
  if (points === 0) return 'No score.';
  return `${spoken(points)}${isTon(visit) ? '!' : '.'}`;
}

/** The call for the visit or leg that has just ended, and what the next player requires if they can finish. */
export function callAfterVisit(state: DartsState, players: readonly TablePlayer[]): string {
  if (wonLeg(state)) return callAfterLeg(state, players);
  const [ended, next] = [lastVisit(state), state.visit];
  if (!ended) return '';
  if (!next || !checkoutFor(state, next.seat)) return total(ended);
  return `${total(ended)} ${bareNameOf(players, next.seat)}, you require ${spoken(next.from)}.`;
}

import type { MoveNote } from '../../game.ts';
import { type MatchState, type MatchVisit, visitCount } from './state.ts';

/** What follows a player's name in a note on a visit. `describe` words what its darts did. */
export function visitInWords<Visit extends MatchVisit>(visit: Visit, describe: (visit: Visit) => string): string {
  if (visit.end === 'resigned') return 'resigned';
  return visit.end === 'timeout' && visit.thrown === 0 ? 'ran out of time' : describe(visit);
}

/** The last few visits. Only the history's last two pages are read, so `limit` is met up to a page's length. */
export function latestMoves<Visit extends MatchVisit>(
  state: MatchState<Visit>,
  limit: number,
  describe: (visit: Visit) => string,
): MoveNote[] {
  const count = visitCount(state);
  const visits = state.history.slice(-2).flat().slice(-limit);
  return visits.map((visit, index) => ({
    number: count - visits.length + index + 1,
    seat: visit.seat,
    text: visitInWords(visit, describe),
    byStandIn: visit.darts.some((dart) => dart.standIn),
  }));
}

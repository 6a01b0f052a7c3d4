import type { MoveNote } from '../../game.ts';
import type { DartsState } from './state.ts';
import { remainingAfter, type Visit } from './visit.ts';

function describeVisit(visit: Visit): string {
  if (visit.end === 'win') return `checked out on ${visit.points}`;
  if (visit.end === 'resigned') return 'resigned';
  if (visit.end === 'bust') return `bust, and stays on ${visit.from}`;
  if (visit.end === 'timeout' && visit.thrown === 0) return 'ran out of time';
  return `scored ${visit.points}, leaving ${remainingAfter(visit)}`;
}

/** The last few visits. Only the history's last two pages are read, so `limit` is met up to a page's length. */
export function latestMoves({ history }: DartsState, limit: number): MoveNote[] {
  const count = history.reduce((sum, page) => sum + page.length, 0);
  const visits = history.slice(-2).flat().slice(-limit);
  return visits.map((visit, index) => ({
    number: count - visits.length + index + 1,
    seat: visit.seat,
    text: describeVisit(visit),
    byStandIn: visit.darts.some((dart) => dart.standIn),
  }));
}

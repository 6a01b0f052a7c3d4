import { remainingAfter, type Visit } from './visit.ts';

/** What a visit did, to follow its player's name. */
export function describeVisit(visit: Visit): string {
  if (visit.end === 'win') return `checked out on ${visit.points}`;
  if (visit.end === 'bust') return `bust, and stays on ${visit.from}`;
  return `scored ${visit.points}, leaving ${remainingAfter(visit)}`;
}

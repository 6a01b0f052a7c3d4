/**
 * Winner stays on: the loser goes to the back of the queue, and so does a challenger who only draws. It ends once everyone
 * has had a game and someone has enough wins, and more than anyone else.
 */
import { type Contest, type Format, winnerOf } from './contest.ts';
import { recordIn } from './round-robin.ts';

/** Who holds the table, then the challengers in order. */
export function queueOf({ entrants, outcomes }: Contest): number[] {
  const last = outcomes.at(-1);
  const holder = last && (winnerOf(last) ?? last.entrants[0]);
  const lastPlayed = (id: number): number =>
    id === holder ? -2 : outcomes.findLastIndex((each) => each.entrants.includes(id));
  return entrants
    .filter(({ withdrawn }) => !withdrawn)
    .map(({ id }) => id)
    .sort((a, b) => lastPlayed(a) - lastPlayed(b));
}

/** The rules of winner-stays-on. */
export const winnerStays: Format = {
  upcoming(contest) {
    const queue = queueOf(contest);
    const records = queue.map((id) => recordIn(contest.outcomes, id));
    const [most = 0, next = 0] = records.map(({ wins }) => wins).sort((a, b) => b - a);
    const isWon = most >= contest.wins && most > next && records.every(({ played }) => played > 0);
    return isWon || queue.length < 2 ? [] : [{ entrants: queue.slice(0, 2), stage: 0 }];
  },

  merits: ({ entrants, outcomes }) => entrants.map(({ id }) => [recordIn(outcomes, id).wins]),
};

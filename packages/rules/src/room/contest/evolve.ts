/** How the room's events change its contest. */
import { findMember, findRegular } from '../queries.ts';
import type { PublicRoom } from '../state.ts';
import type { Contest, ContestEntrant, Outcome } from './contest.ts';

/** What can happen to a contest. */
export type ContestEvent =
  | { readonly type: 'room.contest-set'; readonly contest: Contest | null }
  | { readonly type: 'room.contest-entered'; readonly entrant: ContestEntrant }
  | { readonly type: 'room.contest-withdrawn'; readonly entrant: number }
  | {
      readonly type: 'room.contest-scored';
      readonly outcomes: readonly Outcome[];
      readonly placings: Contest['placings'];
      /** In ms since the epoch. */
      readonly time: number;
    };

/** The contest after an event. */
export function evolveContest(contest: Contest | null, event: ContestEvent): Contest | null {
  if (event.type === 'room.contest-set') return event.contest;
  if (!contest) return null;
  switch (event.type) {
    case 'room.contest-entered':
      return { ...contest, entrants: [...contest.entrants, event.entrant] };
    case 'room.contest-withdrawn': {
      const entrants = contest.isDrawn
        ? contest.entrants.map((entrant) => (entrant.id === event.entrant ? { ...entrant, withdrawn: true } : entrant))
        : contest.entrants.filter(({ id }) => id !== event.entrant);
      return { ...contest, entrants };
    }
    case 'room.contest-scored':
      return { ...contest, outcomes: [...contest.outcomes, ...event.outcomes], placings: event.placings };
  }
}

/** The room with its entrants under their present names. Someone who has left the party is followed as a regular. */
export function followEntrants<Room extends PublicRoom>(room: Room): Room {
  const { contest } = room;
  if (!contest) return room;
  const entrants = contest.entrants.map((entrant) => {
    const member = entrant.withdrawn ? undefined : findMember(room, entrant.id);
    // The bot that finishes a removed player's game is not that entrant.
    if (member?.temporary) return entrant;
    const regular = member?.regular ?? entrant.regular;
    const name = member?.name ?? findRegular(room, regular)?.name ?? entrant.name;
    return name === entrant.name && regular === entrant.regular ? entrant : { ...entrant, name, regular };
  });
  return entrants.every((entrant, index) => entrant === contest.entrants[index])
    ? room
    : { ...room, contest: { ...contest, entrants } };
}

import { type Contest, type Fixture, partyOf, upcomingFixtures } from '@taproom/rules';
import { useMemo } from 'react';
import { useSession } from '../session.ts';
import { titleOfGame } from './contest-games.ts';
import { type NextUp, nextUp } from './order-of-play.ts';
import { fixtureTitle, listEntrants, versus } from './wording.ts';

/** The fixture that is on or about to be, and the one after it, in words. */
export interface OrderOfPlay {
  readonly fixture: Fixture;
  readonly isUnderWay: boolean;
  readonly title: string;
  readonly on: string;
  readonly next: string | null;
  /** What this device is told, if someone at it is in the fixture. */
  readonly callOn: string | null;
  /** The same, for the fixture after. */
  readonly callNext: string | null;
}

/** The ids of the party's members who play on this device. An entrant has their member's id. */
export function useOwnIds(): number[] {
  const { room, you } = useSession();
  return partyOf(room).flatMap(({ id, owner }) => (owner === you ? [id] : []));
}

/** The entrants to single out on this device: its own, unless the whole field is at this one screen. */
export function useSingledOut({ entrants }: Contest): number[] {
  const own = useOwnIds().filter((id) => entrants.some((entrant) => entrant.id === id));
  return own.length < entrants.length ? own : [];
}

function nextLine(contest: Contest, fixture: Fixture, { entrants, stage, meetsWinner }: NextUp): string {
  const who = versus(contest, entrants) + (meetsWinner ? ' v the winner' : '');
  const newGame = stage !== fixture.stage && contest.stages[stage];
  return newGame ? `${titleOfGame(newGame)}, with ${who}` : who;
}

/** The contest's order of play; null before the draw and after the end. */
export function useOrderOfPlay(contest: Contest): OrderOfPlay | null {
  const { room } = useSession();
  const own = useSingledOut(contest);
  const inPlay = room.phase === 'playing' ? room.match?.fixture : null;
  // A maze renders many times a second, and a round robin can have 496 fixtures.
  const order = useMemo(() => {
    const fixture = inPlay ?? upcomingFixtures(contest)[0];
    return fixture && { fixture, title: fixtureTitle(contest, fixture), after: nextUp(contest, fixture) };
  }, [contest, inPlay]);
  if (!order) return null;
  const { fixture, title, after } = order;

  const call = (ids: readonly number[], when: string): string | null => {
    const called = ids.filter((id) => own.includes(id));
    if (called.length === 0) return null;
    return own.length > 1 && called.length === 1
      ? `${listEntrants(contest, called)}, you're ${when}`
      : `You're ${when}`;
  };
  return {
    fixture,
    isUnderWay: !!inPlay,
    title,
    on: versus(contest, fixture.entrants),
    next: after && nextLine(contest, fixture, after),
    callOn: call(fixture.entrants, 'on'),
    callNext: call(after?.entrants.filter((id) => !fixture.entrants.includes(id)) ?? [], 'on next'),
  };
}

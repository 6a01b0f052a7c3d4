/** Who is on and who is next. */
import { type Contest, type Fixture, upcomingFixtures } from '@taproom/rules';

/** What follows a fixture, as far as that is known before it is played. */
export interface NextUp {
  /** Those who are on next whoever wins. */
  readonly entrants: readonly number[];
  readonly stage: number;
  /** Whether they meet the winner. */
  readonly meetsWinner: boolean;
}

/** The fixture to be played if this entrant wins, passing over those that a withdrawal will settle. */
function fixtureAfter(contest: Contest, fixture: Fixture, winner: number): Fixture | undefined {
  const won = { ...fixture, places: fixture.entrants.map((id) => (id === winner ? 1 : 2)), game: null };
  const isIn = (id: number): boolean => contest.entrants.some((entrant) => entrant.id === id && !entrant.withdrawn);
  return upcomingFixtures({ ...contest, outcomes: [...contest.outcomes, won] }).find(({ entrants }) =>
    entrants.every(isIn),
  );
}

/** Who follows a fixture, found by asking the rules about each way that it could end. Null if nobody does. */
export function nextUp(contest: Contest, fixture: Fixture): NextUp | null {
  const futures = fixture.entrants.map((winner) => fixtureAfter(contest, fixture, winner));
  const first = futures.find((future) => future !== undefined);
  if (!first) return null;
  // Where one ending finishes the contest, those who are playing can't count on another game.
  const isSure = (id: number): boolean =>
    futures.every((future) => future?.entrants.includes(id) ?? !fixture.entrants.includes(id));
  const entrants = first.entrants.filter(isSure);
  return entrants.length > 0
    ? { entrants, stage: first.stage, meetsWinner: entrants.length < first.entrants.length }
    : null;
}

/** What every format shares: walkovers against those who have withdrawn, the ranking, and the end. */
import { placesBy } from '../../game-result.ts';
import type { Contest, ContestFormat, Fixture, Format, Outcome, Placing } from './contest.ts';
import { knockout } from './knockout.ts';
import { medley } from './medley.ts';
import { roundRobin } from './round-robin.ts';
import { winnerStays } from './winner-stays.ts';

/** Each format's rules. */
export const FORMAT_RULES: Readonly<Record<ContestFormat, Format>> = {
  knockout,
  'round-robin': roundRobin,
  'winner-stays': winnerStays,
  medley,
};

/** The fixtures that are known and still to be played, in order. */
export function upcomingFixtures(contest: Contest): Fixture[] {
  return contest.isDrawn ? FORMAT_RULES[contest.format].upcoming(contest) : [];
}

/** Everyone's place as things stand, best first. Those who have withdrawn come last. */
export function rankingOf(contest: Contest): Placing[] {
  const merits = FORMAT_RULES[contest.format].merits(contest);
  const places = placesBy(
    contest.entrants.map(({ withdrawn }, index) => [withdrawn ? 0 : 1, ...(merits[index] ?? [])]),
  );
  return contest.entrants
    .map(({ id }, index) => ({ entrant: id, place: places[index] ?? 1 }))
    .sort((a, b) => a.place - b.place);
}

function hasWithdrawn({ entrants }: Contest, id: number): boolean {
  return entrants.some((entrant) => entrant.id === id && entrant.withdrawn);
}

/** A fixture's outcome, given its game's places. Whoever withdrew during it comes last, however their seat did. */
export function playedOutcome(contest: Contest, fixture: Fixture, places: readonly number[], game: string): Outcome {
  const merits = fixture.entrants.map((id, seat) => [hasWithdrawn(contest, id) ? 0 : 1, -(places[seat] ?? 1)]);
  return { ...fixture, places: placesBy(merits), game };
}

/** A fixture given to one entrant without play. */
export function walkoverFor(fixture: Fixture, winner: number | undefined): Outcome {
  return { ...fixture, places: fixture.entrants.map((id) => (id === winner ? 1 : 2)), game: null };
}

/** The walkovers that are due, since those fixtures have fewer than two left to play them, and the placings if it is then over. */
export function settle(before: Contest): Pick<Contest, 'outcomes' | 'placings'> {
  let contest = before;
  for (;;) {
    const upcoming = upcomingFixtures(contest);
    const walkovers = upcoming.flatMap((fixture) => {
      const left = fixture.entrants.filter((id) => !hasWithdrawn(before, id));
      return left.length < 2 ? [walkoverFor(fixture, left[0] ?? fixture.entrants[0])] : [];
    });
    // A medley's later heats can still change, so a walkover in one waits its turn.
    const due = contest.format === 'medley' ? walkovers.filter(({ stage }) => stage === upcoming[0]?.stage) : walkovers;
    if (due.length === 0) {
      const isOver = contest.isDrawn && upcoming.length === 0;
      return { outcomes: contest.outcomes.slice(before.outcomes.length), placings: isOver ? rankingOf(contest) : null };
    }
    contest = { ...contest, outcomes: [...contest.outcomes, ...due] };
  }
}

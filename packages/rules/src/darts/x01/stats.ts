/** A player's statistics: one calculation, for the live table, the replay and the console. */
import { allVisits, type DartsState } from '../match/state.ts';
import { DARTS_PER_VISIT, type Visit } from './visit.ts';

/** A seat's figures for the match so far. Null means that there is nothing yet to work one out from. */
export interface Stats {
  readonly darts: number;
  /** 3 × points ÷ darts thrown. A bust scores 0, and its darts count. */
  readonly average: number | null;
  /** The same, over the first three visits of each leg. */
  readonly firstNine: number | null;
  /** Finishes hit, and darts at a finish, in the visits for which the second is known. */
  readonly checkouts: { readonly hits: number; readonly attempts: number };
  readonly highestFinish: number | null;
  /** The fewest darts in a leg won by a finish. */
  readonly bestLeg: number | null;
  /** Visits of 100 to 139, of 140 to 179, and of 180. */
  readonly tons: number;
  readonly tonForties: number;
  readonly maximums: number;
}

function sum(visits: readonly Visit[], part: (visit: Visit) => number): number {
  return visits.reduce((total, visit) => total + part(visit), 0);
}

function dartsIn(visits: readonly Visit[]): number {
  return sum(visits, ({ thrown }) => thrown);
}

function averageOf(visits: readonly Visit[]): number | null {
  return dartsIn(visits) === 0 ? null : (DARTS_PER_VISIT * sum(visits, ({ points }) => points)) / dartsIn(visits);
}

/** A seat's statistics, counting the visit under way. */
export function statsOf(state: DartsState, seat: number): Stats {
  const visits = allVisits(state).filter((visit) => visit.seat === seat);
  const legs = state.legs.map((_, leg) => visits.filter((visit) => visit.leg === leg));
  const finishes = visits.filter(({ end }) => end === 'win');
  const counted = visits.filter(({ atFinish }) => atFinish !== null);
  const between = (least: number, most: number): number =>
    visits.filter(({ end, points }) => end && points >= least && points <= most).length;
  return {
    darts: dartsIn(visits),
    average: averageOf(visits),
    firstNine: averageOf(legs.flatMap((leg) => leg.slice(0, 3))),
    checkouts: {
      hits: sum(counted, ({ end }) => Number(end === 'win')),
      attempts: sum(counted, ({ atFinish }) => atFinish ?? 0),
    },
    highestFinish: finishes.length > 0 ? Math.max(...finishes.map(({ points }) => points)) : null,
    bestLeg: finishes.length > 0 ? Math.min(...finishes.map(({ leg }) => dartsIn(legs[leg] ?? []))) : null,
    tons: between(100, 139),
    tonForties: between(140, 179),
    maximums: between(180, 180),
  };
}

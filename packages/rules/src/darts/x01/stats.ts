/** A player's statistics: one calculation, for the live table, the replay and the console. */
import { itemAt } from '../../lists.ts';
import { sideOf } from '../match/sides.ts';
import { allVisits, DARTS_PER_VISIT } from '../match/state.ts';
import type { DartsState } from './state.ts';
import { isMaximum, isTon, type Visit } from './visit.ts';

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
  /** The fewest darts in a leg won by a finish. A leg that a team shared is nobody's own. */
  readonly bestLeg: number | null;
  /** Visits of 100 to 139, of 140 to 179, and of 180. */
  readonly tons: number;
  readonly tonForties: number;
  readonly maximums: number;
}

/** Points, and the darts that scored them. */
interface Scored {
  points: number;
  darts: number;
}

/** A figure, and the index in the match of the first visit that made it. */
export interface Best {
  readonly value: number;
  readonly visit: number;
}

/** A seat's running totals, from which its statistics and its feats both come. */
export interface Tally {
  readonly all: Scored;
  readonly firstNine: Scored;
  readonly checkouts: { hits: number; attempts: number };
  /** The leg of the seat's latest visit, and its part in that leg. */
  leg: { readonly index: number; visits: number; darts: number };
  highestFinish: Best | null;
  bestLeg: Best | null;
  bestVisit: number;
  tons: number;
  tonForties: number;
  /** The index in the match of each 180. */
  readonly maximums: number[];
}

function emptyTally(): Tally {
  return {
    all: { points: 0, darts: 0 },
    firstNine: { points: 0, darts: 0 },
    checkouts: { hits: 0, attempts: 0 },
    leg: { index: 0, visits: 0, darts: 0 },
    highestFinish: null,
    bestLeg: null,
    bestVisit: 0,
    tons: 0,
    tonForties: 0,
    maximums: [],
  };
}

function addScore(scored: Scored, { points, thrown }: Visit): void {
  scored.points += points;
  scored.darts += thrown;
}

function addVisit(tally: Tally, visit: Visit, index: number, isAlone: boolean): void {
  const { points, end, atFinish } = visit;
  if (tally.leg.index !== visit.leg) tally.leg = { index: visit.leg, visits: 0, darts: 0 };
  const { leg } = tally;
  leg.visits++;
  leg.darts += visit.thrown;
  tally.bestVisit = Math.max(tally.bestVisit, points);
  addScore(tally.all, visit);
  if (leg.visits <= 3) addScore(tally.firstNine, visit);
  if (atFinish !== null) {
    tally.checkouts.hits += Number(end === 'win');
    tally.checkouts.attempts += atFinish;
  }
  if (end === 'win') {
    if (points > (tally.highestFinish?.value ?? 0)) tally.highestFinish = { value: points, visit: index };
    if (isAlone && leg.darts < (tally.bestLeg?.value ?? Infinity)) tally.bestLeg = { value: leg.darts, visit: index };
  }
  if (!end || !isTon(visit)) return;
  if (isMaximum(visit)) tally.maximums.push(index);
  else if (points >= 140) tally.tonForties++;
  else tally.tons++;
}

/** Every seat's totals, in one pass over the visits. */
export function talliesOf(state: DartsState): Tally[] {
  const tallies = state.players.map(emptyTally);
  const isAlone = state.players.map((_, seat) => sideOf(state.players, seat).length === 1);
  for (const [index, visit] of allVisits(state).entries())
    addVisit(itemAt(tallies, visit.seat), visit, index, itemAt(isAlone, visit.seat));
  return tallies;
}

/** The three-dart average, or null before any dart. */
export function averageOf({ points, darts }: Scored): number | null {
  return darts === 0 ? null : (DARTS_PER_VISIT * points) / darts;
}

/** A seat's statistics, counting the visit under way. */
export function statsOf(state: DartsState, seat: number): Stats {
  const { all, firstNine, checkouts, highestFinish, bestLeg, tons, tonForties, maximums } = itemAt(
    talliesOf(state),
    seat,
  );
  return {
    darts: all.darts,
    average: averageOf(all),
    firstNine: averageOf(firstNine),
    checkouts,
    highestFinish: highestFinish?.value ?? null,
    bestLeg: bestLeg?.value ?? null,
    tons,
    tonForties,
    maximums: maximums.length,
  };
}

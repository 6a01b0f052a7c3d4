/** Splits a result into what the aims cost and what the landings gave. */
import { itemAt } from '../../../lists.ts';
import { bedChances, expectation } from '../../board/chances.ts';
import { BEDS, centreOf, type Spot } from '../../board/geometry.ts';
import { sideOf } from '../../match/sides.ts';
import { allVisits, DARTS_PER_VISIT, scatterOf } from '../../match/state.ts';
import { intendedSpot } from '../../throwing/dart.ts';
import { STEADY_SIGMA } from '../../throwing/skill.ts';
import type { DartsState } from '../state.ts';
import type { Visit } from '../visit.ts';
import { statesBefore } from './hindsight.ts';
import { expectedTurns, freshStance, type Stance, stanceAfter, turnsByBed } from './policy.ts';
import { duelOf } from './runners.ts';
import { seatPolicy, throwsByHand } from './seats.ts';
import { bestShot, duelShot, type Shot } from './shot.ts';
import type { Policy } from './solver.ts';

/** An aim that cost turns. */
export interface CostlyAim {
  /** The index among its player's visits in the match. */
  readonly visit: number;
  /** The index in that visit. */
  readonly dart: number;
  /** What remained before it. */
  readonly score: number;
  readonly aim: Spot;
  readonly best: Shot;
  readonly cost: number;
}

/** A seat's match in turns, where fewer is better: `expected + choices + luck = actual`. */
export interface ChoicesAndLuck {
  readonly seat: number;
  /**
   * What stands for an aim. A steady hand is judged by where it was `held`, and its sway counts as luck. Where a game
   * has no record of that, there is only where it was `released`, sway and all.
   */
  readonly judgedBy: 'aimed' | 'held' | 'released';
  /** What the best play takes on average, over the legs that the seat threw in, with the turns that it spends on winning. */
  readonly expected: number;
  /** What their aims, and darts lost to the clock, added. */
  readonly choices: number;
  /** What the scatter added: below 0 is good luck. */
  readonly luck: number;
  /** The turns taken, and for each leg that they didn't finish, those that they could still expect to need. */
  readonly actual: number;
  /** Costliest first. */
  readonly worst: readonly CostlyAim[];
}

const MOST_LISTED = 3;
const LEAST_LISTED_COST = 0.01;
/** A smaller cost is rounding. */
const LEAST_COST = 1e-7;

/** A dart thrown away with `miss` takes no scatter. */
function wasThrownAway(aim: Spot, at: Spot): boolean {
  return centreOf('MISS').every((mm, axis) => aim[axis] === mm && at[axis] === mm);
}

function basisOf(state: DartsState, seat: number, visits: readonly Visit[]): ChoicesAndLuck['judgedBy'] {
  if (state.options.throws !== 'steady' || !throwsByHand(state, seat)) return 'aimed';
  return visits.some(({ darts }) => darts.some(({ held }) => held)) ? 'held' : 'released';
}

type Duels = readonly NonNullable<ReturnType<typeof duelOf>>[];

/** What the coach would have said, and the turns that its shot gives up for a better chance of the leg. */
function coachedShot(policy: Policy, stance: Stance, duels: Duels): { best: Shot; price: number } {
  const turns = turnsByBed(policy, stance);
  let coached = { best: bestShot(policy, stance), price: 0 };
  for (const { duel, against } of duels) {
    const best = duelShot(duel, against, stance);
    const price = expectation(bedChances(best.aim, policy.spec.sigma), turns) - expectedTurns(policy, stance);
    if (best.duel && price > coached.price) coached = { best, price };
  }
  return coached;
}

function choicesAndLuckOf(state: DartsState, seat: number, everyVisit: readonly Visit[]): ChoicesAndLuck {
  const visits = everyVisit.filter((visit) => visit.seat === seat);
  const judgedBy = basisOf(state, seat, visits);
  const policy = seatPolicy(state, seat, judgedBy === 'released' ? STEADY_SIGMA : scatterOf(state, seat));
  const isInTeam = sideOf(state.players, seat).length > 1;
  // In a team, the score that a visit begins with is a teammate's doing, so each visit is judged alone.
  const followsOn = (visit: Visit | undefined, next: Visit | undefined): boolean =>
    !isInTeam && visit?.leg === next?.leg;
  const duelsAt = (visit: Visit): Duels =>
    statesBefore(state, everyVisit, everyVisit.indexOf(visit)).flatMap((before) => duelOf(before, seat) ?? []);
  const aims: CostlyAim[] = [];
  let [expected, choices, luck, actual] = [0, 0, 0, 0];
  for (const [index, visit] of visits.entries()) {
    let stance = freshStance(visit.from);
    let duels: Duels | undefined = judgedBy === 'released' ? [] : undefined;
    if (!followsOn(visits[index - 1], visit)) expected += expectedTurns(policy, stance);
    for (const [dart, thrown] of visit.darts.entries()) {
      const { at, hit } = thrown;
      const aim = intendedSpot(thrown);
      if (!aim || !at) continue;
      const turns = turnsByBed(policy, stance);
      const asAimed = expectation(bedChances(aim, wasThrownAway(aim, at) ? 0 : policy.spec.sigma), turns);
      const added = asAimed - expectedTurns(policy, stance);
      if (added > LEAST_COST) duels ??= duelsAt(visit);
      const { best, price } = coachedShot(policy, stance, duels ?? []);
      const wellSpent = Math.min(price, Math.max(0, added));
      aims.push({ visit: index, dart, score: stance.score, aim, best, cost: added - wellSpent });
      expected += wellSpent;
      choices += added - wellSpent;
      luck += itemAt(turns, BEDS.indexOf(hit)) - asAimed;
      stance = stanceAfter(policy, stance, BEDS.indexOf(hit));
    }
    const ended = visit.end === 'timeout' ? { ...stance, thrown: DARTS_PER_VISIT } : stance;
    choices += expectedTurns(policy, ended) - expectedTurns(policy, stance);
    actual += followsOn(visit, visits[index + 1]) ? 1 : expectedTurns(policy, ended);
  }
  const worst = aims.filter(({ cost }) => cost >= LEAST_LISTED_COST).sort((one, other) => other.cost - one.cost);
  return { seat, judgedBy, expected, choices, luck, actual, worst: worst.slice(0, MOST_LISTED) };
}

/** The split for each seat that has thrown, and whose every dart was aimed. */
export function choicesAndLuck(state: DartsState): ChoicesAndLuck[] {
  const everyVisit = allVisits(state);
  return state.players.flatMap((_, seat) => {
    const visits = everyVisit.filter((visit) => visit.seat === seat);
    const isAimed = visits.every(({ darts, thrown }) => darts.filter(({ aim }) => aim).length === thrown);
    return isAimed && visits.some(({ thrown }) => thrown > 0) ? [choicesAndLuckOf(state, seat, everyVisit)] : [];
  });
}

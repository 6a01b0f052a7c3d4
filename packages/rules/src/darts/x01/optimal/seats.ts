/** What the solver needs to know about a seat in a game. */
import { itemAt } from '../../../lists.ts';
import { oneDart } from '../../board/chances.ts';
import { centreOf } from '../../board/geometry.ts';
import { allVisits, scatterOf } from '../../match/state.ts';
import { BOT_LEVELS, type DartsBotLevel } from '../bot-levels.ts';
import type { DartsState } from '../state.ts';
import { freshStance, policyFor, type Stance, sharedStart } from './policy.ts';
import type { Policy, PolicySpec } from './solver.ts';

/** Estimates snap to these, so that a match needs only a few policies. */
const SIGMA_STEPS = [3, 5, 6, 7, 8.5, 10, 12, 15, 17, 20, 25, 30, 40, 60];
/** How many darts' evidence a player's declared skill counts for. */
const PRIOR_DARTS = 12;
/** Only visits from above this count as evidence of skill. Lower ones aim at finishes, and so score less. */
const HIGHEST_FINISH = 170;

/** Where a seat stands for its next dart. */
export function stanceOf({ players, visit }: DartsState, seat: number): Stance {
  const score = itemAt(players, seat).remaining;
  return visit?.seat === seat ? { from: visit.from, score, thrown: visit.thrown } : freshStance(score);
}

/** What a seat's policy is solved for. */
export function seatSpec({ options, players }: DartsState, seat: number, sigma: number): PolicySpec {
  const { start } = itemAt(players, seat);
  return { sigma, in: options.in, out: options.out, start: options.in === 'straight' ? sharedStart(start) : start };
}

/** The policy for a seat's start and the game's rules. */
export function seatPolicy(state: DartsState, seat: number, sigma: number): Policy {
  return policyFor(seatSpec(state, seat, sigma));
}

/** The level of a bot's own seat. A bot is known by its scatter, which no skill level shares. */
export function botLevelOf({ players }: DartsState, seat: number): DartsBotLevel | undefined {
  return BOT_LEVELS.find(({ sigma }) => sigma === players[seat]?.sigma);
}

/** Whether a person's own hand decides where a seat's darts go. */
export function throwsByHand(state: DartsState, seat: number): boolean {
  return !botLevelOf(state, seat) && (state.options.throws === 'steady' || state.options.throws === 'board');
}

const knownPoints = new Map<number, number>();

function pointsPerDart(sigma: number): number {
  const points =
    knownPoints.get(sigma) ??
    Math.max(...(['T20', 'T19'] as const).map((bed) => oneDart(centreOf(bed), sigma, bed).expectedScore));
  knownPoints.set(sigma, points);
  return points;
}

/** The scatter that a seat plays with. For a person's own hand, it is the one that best explains their scoring. */
export function playingSigma(state: DartsState, seat: number): number {
  if (!throwsByHand(state, seat)) return scatterOf(state, seat);
  const { sigma, start } = itemAt(state.players, seat);
  let [points, darts] = [PRIOR_DARTS * pointsPerDart(sigma), PRIOR_DARTS];
  for (const visit of allVisits(state)) {
    const isOpening = state.options.in === 'double' && visit.from === start;
    if (visit.seat !== seat || visit.from <= HIGHEST_FINISH || isOpening) continue;
    points += visit.points;
    darts += visit.thrown;
  }
  const errors = SIGMA_STEPS.map((step) => Math.abs(pointsPerDart(step) - points / darts));
  return itemAt(SIGMA_STEPS, errors.indexOf(Math.min(...errors)));
}

/** What the solver needs to know about a seat in a game. */
import { itemAt } from '../../../lists.ts';
import { oneDart } from '../../board/chances.ts';
import { centreOf } from '../../board/geometry.ts';
import { allVisits } from '../../match/state.ts';
import { BOT_LEVELS } from '../bot-levels.ts';
import type { DartsState } from '../state.ts';
import { freshStance, policyFor, type Stance } from './policy.ts';
import type { Policy } from './solver.ts';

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

/** The scatter of a seat's skill, or none with perfect throws. */
export function skillSigma({ options, players }: DartsState, seat: number): number {
  return options.throws === 'perfect' ? 0 : itemAt(players, seat).sigma;
}

/** The policy for a seat's start and the game's rules. */
export function seatPolicy(state: DartsState, seat: number, sigma: number): Policy {
  return policyFor({ sigma, in: state.options.in, out: state.options.out, start: itemAt(state.players, seat).start });
}

/** Whether a person's own hand decides where a seat's darts go. A bot is known by its scatter, which no skill level shares. */
export function throwsByHand({ options, players }: DartsState, seat: number): boolean {
  const isBot = BOT_LEVELS.some(({ sigma }) => sigma === players[seat]?.sigma);
  return !isBot && (options.throws === 'steady' || options.throws === 'board');
}

function pointsPerDart(sigma: number): number {
  return Math.max(...(['T20', 'T19'] as const).map((bed) => oneDart(centreOf(bed), sigma, bed).expectedScore));
}

/** The scatter that a seat plays with. For a person's own hand, it is the one that best explains their scoring. */
export function playingSigma(state: DartsState, seat: number): number {
  if (!throwsByHand(state, seat)) return skillSigma(state, seat);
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

/** A game of x01 as it stands: a match, and what each player has left. */
import type { Entrant } from '../../game.ts';
import { itemAt } from '../../lists.ts';
import { type Bed, isDouble } from '../board/geometry.ts';
import type { UndoEvent } from '../match/events.ts';
import { dartsInHand, type MatchPlayer, type MatchState } from '../match/state.ts';
import { EMPTY_TIMELINE, type Timeline } from '../match/timeline.ts';
import { SKILLS } from '../throwing/skill.ts';
import { BOT_LEVELS } from './bot-levels.ts';
import { checkout } from './checkout.ts';
import type { DartsEvent, DartsOptions, DartsSeatOptions } from './schemas.ts';
import type { Position } from './totals.ts';
import type { Visit } from './visit.ts';

/** One seat's part in the game. */
export interface DartsPlayer extends MatchPlayer {
  /** What they start each leg from. */
  readonly start: number;
  /** What remains of the leg, counting the visit under way. */
  readonly remaining: number;
}

/** A game of x01. Nothing in it is secret. */
export interface DartsState extends MatchState<Visit> {
  readonly options: DartsOptions;
  readonly players: readonly DartsPlayer[];
  readonly log: readonly Exclude<DartsEvent, UndoEvent>[];
  readonly undone: { readonly seat: number; readonly event: Exclude<DartsEvent, UndoEvent> } | null;
  /** Only a result's feats need it. A view from an older server has none. */
  readonly timeline?: Timeline;
}

/** The state before any event, for players with these skills and starts. */
export function freshState(
  options: DartsOptions,
  players: readonly Pick<DartsPlayer, 'sigma' | 'start'>[],
): DartsState {
  return {
    options,
    players: players.map(({ sigma, start }) => ({
      sigma,
      start,
      remaining: start,
      visits: 0,
      legs: 0,
      sets: 0,
      resigned: false,
    })),
    phase: 'bull-off',
    bullOff: [],
    starter: null,
    legs: [],
    visit: null,
    history: [],
    log: [],
    undone: null,
    turnNumber: 0,
    winners: null,
  };
}

/** The state before any event. A bot's level sets its skill; a stand-in throws with the skill of its seat. */
export function setup(options: DartsOptions, entrants: readonly Entrant<DartsSeatOptions>[]): DartsState {
  const players = entrants.map(({ bot, options: { skill, start } }) => ({
    sigma: (BOT_LEVELS.find(({ id }) => id === bot) ?? SKILLS[skill]).sigma,
    start: start ?? options.start,
  }));
  return { ...freshState(options, players), timeline: EMPTY_TIMELINE };
}

/** Where a seat stands for its next dart. Under double in, it is in once it has scored. */
export function positionOf({ options, players }: DartsState, seat: number): Position {
  const { remaining, start } = itemAt(players, seat);
  return { score: remaining, out: options.out, isIn: options.in === 'straight' || remaining < start };
}

/** How many of a visit's first darts count for nothing, because under double in they came before the double. */
export function dartsBeforeIn({ options, players }: DartsState, { seat, from, darts }: Visit): number {
  if (options.in === 'straight' || from < itemAt(players, seat).start) return 0;
  const double = darts.findIndex(({ hit }) => isDouble(hit));
  return double < 0 ? darts.length : double;
}

/** Whether a visit's latest dart counts. Under double in, one before the double does not. */
export function lastDartCounts(state: DartsState, visit: Visit): boolean {
  return dartsBeforeIn(state, visit) < visit.darts.length;
}

/** A seat's checkout with the darts it has in hand, while it is playing the leg. */
export function checkoutFor(state: DartsState, seat: number): readonly Bed[] | null {
  const player = state.players[seat];
  if (!player || player.resigned || state.phase !== 'leg') return null;
  const { score, out, isIn } = positionOf(state, seat);
  return isIn ? checkout(score, dartsInHand(state, seat), out) : null;
}

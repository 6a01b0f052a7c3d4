/** A game of x01 as it stands: a match, and what each player has left. */
import type { Entrant } from '../../game.ts';
import { itemAt } from '../../lists.ts';
import { type Bed, isDouble } from '../board/geometry.ts';
import type { UndoEvent } from '../match/events.ts';
import { newPlayer } from '../match/players.ts';
import { sideOf } from '../match/sides.ts';
import { dartsInHand, emptyRecords, type MatchPlayer, type MatchState, UNBEGUN, UNPLAYED } from '../match/state.ts';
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
}

/** The state before any event, for players with these skills, teams and starts. */
export function freshState(options: DartsOptions, players: readonly Omit<DartsPlayer, 'remaining'>[]): DartsState {
  return {
    options,
    players: players.map((player) => ({ ...player, ...UNPLAYED, remaining: player.start })),
    ...UNBEGUN,
  };
}

/** The state before any event. A team starts from the first handicap among its seats. */
export function setup(options: DartsOptions, entrants: readonly Entrant<DartsSeatOptions>[]): DartsState {
  const seats = entrants.map((entrant) => entrant.options);
  const players = entrants.map((entrant, seat) => ({
    ...newPlayer(entrant, BOT_LEVELS),
    start: sideOf(seats, seat).flatMap((member) => itemAt(seats, member).start ?? [])[0] ?? options.start,
  }));
  return { ...freshState(options, players), ...emptyRecords(options) };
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

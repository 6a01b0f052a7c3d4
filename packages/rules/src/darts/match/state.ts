/** A game of darts as it stands, and the questions that are asked of it. */
import type { Entrant } from '../../game.ts';
import { itemAt } from '../../lists.ts';
import { distanceFromBull, isDouble } from '../board/geometry.ts';
import { SKILLS } from '../throwing/skill.ts';
import { BOT_LEVELS } from '../x01/bot-levels.ts';
import type { DartsEvent, DartsOptions, DartsSeatOptions, PickedBy, ThrownDart } from '../x01/schemas.ts';
import type { Position } from '../x01/totals.ts';
import { DARTS_PER_VISIT, type Visit } from '../x01/visit.ts';

/** One seat's part in the game. */
export interface DartsPlayer {
  /** Their skill: the scatter of an aimed throw, in mm. */
  readonly sigma: number;
  /** What they start each leg from. */
  readonly start: number;
  /** What remains of the leg, counting the visit under way. */
  readonly remaining: number;
  /** The visits that they have finished in this leg. */
  readonly visits: number;
  /** The legs that they have won in this set. */
  readonly legs: number;
  readonly sets: number;
  readonly resigned: boolean;
}

/** One throw for nearest the bull. The dart is null if time ran out. */
export interface BullThrow {
  readonly seat: number;
  readonly dart: ThrownDart | null;
}

/** One round of nearest the bull. */
export interface BullRound {
  /** Who has yet to throw, in order. */
  readonly waiting: readonly number[];
  readonly throws: readonly BullThrow[];
}

/** One leg of the match. */
export interface Leg {
  /** The index of its set. */
  readonly set: number;
  readonly starter: number;
  /** Null until it is won. */
  readonly winner: number | null;
  /** The nearest the bull that picked its starter. Only a match's first leg has one. */
  readonly opening?: readonly BullRound[];
  /** How it was settled, if it ran out of rounds. */
  readonly decider?: { readonly by: PickedBy; readonly rounds: readonly BullRound[] };
}

/** A game of darts. Nothing in it is secret. */
export interface DartsState {
  readonly options: DartsOptions;
  readonly players: readonly DartsPlayer[];
  /** A `bull-off` picks who starts or, once there is a `starter`, who takes a leg that has run out of rounds. */
  readonly phase: 'bull-off' | 'leg' | 'over';
  /** The rounds of the latest nearest the bull: one, and another for each tie. */
  readonly bullOff: readonly BullRound[];
  /** Who threw first in the match, and why. */
  readonly starter: { readonly seat: number; readonly by: PickedBy } | null;
  /** Every leg so far, ending with the one under way. */
  readonly legs: readonly Leg[];
  /** The visit under way; null outside a leg. */
  readonly visit: Visit | null;
  /** The finished visits, oldest first, in pages, so that adding one never copies them all. */
  readonly history: readonly (readonly Visit[])[];
  /** On a real board, the events that stand, from which an undo rebuilds the game. Otherwise empty. */
  readonly log: readonly DartsEvent[];
  /** Who has just taken back what; null once anything else happens. */
  readonly undone: { readonly seat: number; readonly event: DartsEvent } | null;
  readonly turnNumber: number;
  readonly winners: readonly number[] | null;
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
  return freshState(options, players);
}

/** The seat that throws next, if any. */
export function seatOnTurn(state: DartsState): number | null {
  if (state.phase === 'bull-off') return state.bullOff.at(-1)?.waiting[0] ?? null;
  return state.visit?.seat ?? null;
}

/** The seats that have not resigned. */
export function seatsInPlay(state: DartsState): number[] {
  return state.players.flatMap((player, seat) => (player.resigned ? [] : [seat]));
}

/** The darts that a seat has left in this visit, or will have in its next. */
export function dartsInHand(state: DartsState, seat: number): number {
  return DARTS_PER_VISIT - (state.visit?.seat === seat ? state.visit.thrown : 0);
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

/** The visit that ended most recently. */
export function lastVisit(state: DartsState): Visit | null {
  return state.history.at(-1)?.at(-1) ?? null;
}

/** Every visit that has had a dart or has ended, oldest first. */
export function allVisits({ history, visit }: DartsState): Visit[] {
  return [...history.flat(), ...(visit?.thrown ? [visit] : [])];
}

/** The seats still in play whose darts are nearest the bull in the latest round; several for a tie. */
export function nearestTheBull(state: DartsState): number[] {
  const measured = (state.bullOff.at(-1)?.throws ?? []).flatMap(({ seat, dart }) =>
    dart && !state.players[seat]?.resigned ? [{ seat, distance: distanceFromBull(dart.at) }] : [],
  );
  const best = Math.min(...measured.map(({ distance }) => distance));
  return measured.filter(({ distance }) => distance === best).map(({ seat }) => seat);
}

function isEntered(event: DartsEvent): boolean {
  if (event.type === 'dart') return !event.aim;
  return 'by' in event ? event.by === 'call' : ['visit', 'bust', 'timeout'].includes(event.type);
}

/** The index in the log of what an undo would take back, with any bots' darts after it. Null if there is nothing. */
export function undoPoint({ log }: DartsState): number | null {
  const index = log.findLastIndex(isEntered);
  return index > log.findLastIndex(({ type }) => type === 'resign') ? index : null;
}

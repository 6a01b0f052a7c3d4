/** A match as it stands, whichever game is being scored, and the questions that are asked of it. */
import { indexesWhere, itemAt } from '../../lists.ts';
import { distanceFromBull } from '../board/geometry.ts';
import type { Dart, ThrownDart, WayToThrow } from '../throwing/dart.ts';
import type { LoggedEvent, PickedBy } from './events.ts';
import { sideOf } from './sides.ts';
import type { Timeline } from './timeline.ts';

/** The most players in a game, unless it has a reason for more. */
export const MAX_SEATS = 8;

/** The most players in any game. */
export const MOST_SEATS = 12;

/** The darts in a full visit. */
export const DARTS_PER_VISIT = 3;

/** The highest that each of these options can be. */
export const MATCH_LIMITS = { legs: 11, sets: 7, rounds: 50 } as const;

/** The settings that every game has. */
export interface MatchOptions {
  readonly order: 'bull' | 'seats';
  readonly throws: WayToThrow;
  /** The legs that win a set. */
  readonly legs: number;
  /** The sets that win the match. */
  readonly sets: number;
  /** The visits each after which a leg is settled as it stands. Absent in a game that takes no limit. */
  readonly rounds?: number | null;
}

/** One player's turn at the board. */
export interface MatchVisit {
  readonly seat: number;
  /** The index of its leg in the match. */
  readonly leg: number;
  /** Empty for a visit that was entered as a total. */
  readonly darts: readonly Dart[];
  /** The darts that it used, listed or not. */
  readonly thrown: number;
  /** Null while it is under way. `win` wins the leg. */
  readonly end: 'scored' | 'bust' | 'win' | 'timeout' | 'resigned' | null;
}

/** One seat's part in the match. */
export interface MatchPlayer {
  /** Their skill: the scatter of an aimed throw, in mm. */
  readonly sigma: number;
  /** The visits that they have finished in this leg. */
  readonly visits: number;
  /** The legs that they have won in this set. */
  readonly legs: number;
  readonly sets: number;
  readonly resigned: boolean;
  /** Absent for someone who plays for themselves. */
  readonly team?: number;
  /** Whether they have been knocked out of this leg. Absent in a game where nobody is. */
  readonly isOut?: boolean;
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
  /** A seat of each side that led when it ran out of rounds, in a game where being ahead wins it. */
  readonly level?: readonly number[];
  /** How the bull settled it, if it ran out of rounds. */
  readonly decider?: { readonly by: PickedBy; readonly rounds: readonly BullRound[] };
}

/** A run of a real board's events, and the match after them. */
export interface LogPage {
  readonly events: readonly LoggedEvent[];
  readonly after: MatchState;
}

/** A match, whose visits are of the kind that its game scores. */
export interface MatchState<Visit extends MatchVisit = MatchVisit> {
  readonly options: MatchOptions;
  readonly players: readonly MatchPlayer[];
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
  readonly log: readonly LoggedEvent[];
  /** The events before those in `log`. A view has no pages: its `log` is whole. */
  readonly filed?: readonly LogPage[];
  /** Who has just taken back what; null once anything else happens. */
  readonly undone: { readonly seat: number; readonly event: LoggedEvent } | null;
  readonly turnNumber: number;
  readonly winners: readonly number[] | null;
  /** Only a result's feats need it. A view from an older server has none. */
  readonly timeline?: Timeline;
}

/** A match before any event, but for its options and players. */
export const UNBEGUN = {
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
} as const;

/** What a match keeps about its own events, before the first. */
export function emptyRecords({ throws }: MatchOptions): Pick<MatchState, 'timeline' | 'filed'> {
  return { timeline: { events: 0, notable: [] }, ...(throws === 'board' && { filed: [] }) };
}

/** A player's part in a match before any event, but for their skill and team. */
export const UNPLAYED = { visits: 0, legs: 0, sets: 0, resigned: false } as const;

/** The seat that throws next, if any. */
export function seatOnTurn(state: MatchState): number | null {
  if (state.phase === 'bull-off') return state.bullOff.at(-1)?.waiting[0] ?? null;
  return state.visit?.seat ?? null;
}

/** The seats that have not resigned. */
export function seatsInPlay(state: MatchState): number[] {
  return indexesWhere(state.players, (player) => !player.resigned);
}

/** The darts that a seat has left in this visit, or will have in its next. */
export function dartsInHand(state: MatchState, seat: number): number {
  return DARTS_PER_VISIT - (state.visit?.seat === seat ? state.visit.thrown : 0);
}

/** The visit that ended most recently. */
export function lastVisit<Visit extends MatchVisit>(state: MatchState<Visit>): Visit | null {
  return state.history.at(-1)?.at(-1) ?? null;
}

/** Every visit that has had a dart or has ended, oldest first. */
export function allVisits<Visit extends MatchVisit>({ history, visit }: MatchState<Visit>): Visit[] {
  return [...history.flat(), ...(visit?.thrown ? [visit] : [])];
}

/** The visit that the latest dart belongs to: the one under way if it has had a dart, or else the last. */
export function latestVisit<Visit extends MatchVisit>(state: MatchState<Visit>): Visit | null {
  return state.visit?.thrown ? state.visit : lastVisit(state);
}

/** How many visits have ended. */
export function visitCount({ history }: MatchState): number {
  return history.reduce((count, page) => count + page.length, 0);
}

/** The round of the leg that a seat's side is in, from 1. */
export function roundOf({ players }: MatchState, seat: number): number {
  return sideOf(players, seat).reduce((round, member) => round + itemAt(players, member).visits, 1);
}

/** Whether nearest the bull is being thrown at a real board, so that a player has to say who won it. */
export function awaitsBullCall({ phase, options }: MatchState): boolean {
  return phase === 'bull-off' && options.throws === 'board';
}

/** The seats still in play whose darts are nearest the bull in the latest round; several for a tie. */
export function nearestTheBull(state: MatchState): number[] {
  const measured = (state.bullOff.at(-1)?.throws ?? []).flatMap(({ seat, dart }) =>
    dart && !state.players[seat]?.resigned ? [{ seat, distance: distanceFromBull(dart.at) }] : [],
  );
  const best = Math.min(...measured.map(({ distance }) => distance));
  return measured.filter(({ distance }) => distance === best).map(({ seat }) => seat);
}

/** The scatter of a seat's skill, or none with perfect throws. */
export function scatterOf({ options, players }: MatchState, seat: number): number {
  return options.throws === 'perfect' ? 0 : itemAt(players, seat).sigma;
}

/** What can happen in a match, whichever game is being scored. */
import type { Dart, ThrownDart } from '../throwing/dart.ts';

/** How a player was picked to throw first, or to take a leg that ran out of rounds. `call` is a scorer's word on the bull. */
export type PickedBy = 'bull' | 'call' | 'lots' | 'seats';

/** An event that does the same in every game. */
export type MatchEvent =
  | { readonly type: 'bull-off'; readonly seats: readonly number[] }
  | ({ readonly type: 'bull'; readonly seat: number } & ThrownDart)
  /** Nearest the bull has picked who starts the match (`leg`), or who takes a leg that ran out of rounds (`award`). */
  | { readonly type: 'leg' | 'award'; readonly seat: number; readonly by: PickedBy }
  | { readonly type: 'timeout' | 'resign'; readonly seat: number };

/** A dart in a leg. The game says what it scores. */
export type DartEvent = { readonly type: 'dart'; readonly seat: number } & Dart;

/** Takes back the state's `log` from the index `from` on. */
export interface UndoEvent {
  readonly type: 'undo';
  readonly seat: number;
  readonly from: number;
}

/** The number that each seat has drawn, in a game that gives them one. */
export interface NumbersEvent {
  readonly type: 'numbers';
  readonly numbers: readonly number[];
}

/** An event that only some games have. A `visit` or `bust` is entered in one go, and the game adds its own fields. */
export type OwnEvent = { readonly type: 'visit' | 'bust'; readonly seat: number } | NumbersEvent;

/** An event that an undo plays again, or takes back. */
export type LoggedEvent = MatchEvent | DartEvent | OwnEvent;

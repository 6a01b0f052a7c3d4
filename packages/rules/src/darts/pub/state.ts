/** What the games beside x01 have in common: they are scored dart by dart, and only some beds count. */
import type { Bed } from '../board/geometry.ts';
import type { MatchOptions, MatchPlayer, MatchState, MatchVisit } from '../match/state.ts';

/** A visit whose darts each counted for something, or for nothing. */
export interface CountedVisit extends MatchVisit {
  /** For each dart, in the game's own unit: marks, steps, points or hits. */
  readonly counts: readonly number[];
}

/** A match of one of these games. */
export interface PubState<
  Options extends MatchOptions = MatchOptions,
  Player extends MatchPlayer = MatchPlayer,
  Visit extends CountedVisit = CountedVisit,
> extends MatchState<Visit> {
  readonly options: Options;
  readonly players: readonly Player[];
}

/** A bed that would count for the next dart: it moves the thrower on, scores, or does them harm. */
export interface LiveBed {
  readonly bed: Bed;
  readonly use: 'advance' | 'score' | 'harm';
}

/** What a visit's darts counted for together. */
export function totalOf({ counts }: CountedVisit): number {
  return counts.reduce((sum, count) => sum + count, 0);
}

/** The beds of a number, by rising multiplier. 25 stands for both bulls. */
export function bedsOf(number: number): Bed[] {
  return number === 25 ? ['25', 'BULL'] : [`S${number}`, `D${number}`, `T${number}`];
}

/** A game of Cricket as it stands. */
import { itemAt } from '../../lists.ts';
import { sideOf, sidesInLeg } from '../match/sides.ts';
import type { MatchOptions, MatchPlayer } from '../match/state.ts';
import type { CountedVisit, PubState } from '../pub/state.ts';
import { type Chalk, type CricketScoring, hasClosed } from './marks.ts';

/** A game's settings. */
export interface CricketOptions extends MatchOptions {
  readonly scoring: CricketScoring;
  readonly rounds: number | null;
}

/** A visit, whose counts are the marks that closed or scored. */
export interface CricketVisit extends CountedVisit {
  /** What it scored, or under cut-throat what it dealt out. */
  readonly points: number;
  /** The numbers that it closed. */
  readonly closed: readonly number[];
}

/** A game of Cricket. Each of a team's players holds the team's column. */
export type CricketState = PubState<CricketOptions, MatchPlayer & Chalk, CricketVisit>;

/** The sides still playing, in order of play from a seat's own, or from the next if its own has left. */
export function sidesFrom(state: CricketState, seat: number): number[][] {
  const firstSeat = (member: number): number => itemAt(sideOf(state.players, member), 0);
  const sides = sidesInLeg(state);
  const earlier = sides.filter((side) => firstSeat(itemAt(side, 0)) < firstSeat(seat));
  return [...sides.slice(earlier.length), ...earlier];
}

/** The column of each of some sides. */
export function chalksOf({ players }: CricketState, sides: readonly (readonly number[])[]): Chalk[] {
  return sides.map((side) => {
    const { marks, points } = itemAt(players, itemAt(side, 0));
    return { marks, points };
  });
}

/** Whether everyone still playing has closed the number at an index, so that it is struck out. */
export function isDead({ players }: CricketState, index: number): boolean {
  return players.every((player) => player.resigned || hasClosed(player, index));
}

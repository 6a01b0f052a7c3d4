/** A game of Shanghai as it stands, and what a dart is worth in it. */
import { type Bed, scoreOf } from '../board/geometry.ts';
import type { MatchOptions, MatchPlayer } from '../match/state.ts';
import { bedsOf, type CountedVisit, type PubState } from '../pub/state.ts';

/** There is a round for each number at most. */
export const MOST_SHANGHAI_ROUNDS = 20;

/** A game's settings. */
export interface ShanghaiOptions extends MatchOptions {
  readonly rounds: number;
}

/** A visit, whose counts are points. */
export interface ShanghaiVisit extends CountedVisit {
  /** Its round, and so the only number that scores in it. */
  readonly number: number;
}

/** One seat's part in the game. */
export interface ShanghaiPlayer extends MatchPlayer {
  readonly points: number;
  /** The points of each round of this leg, up to their latest dart. A round that they missed out has 0. */
  readonly byRound: readonly number[];
}

/** A game of Shanghai. */
export type ShanghaiState = PubState<ShanghaiOptions, ShanghaiPlayer, ShanghaiVisit>;

/** What a dart scores in the round of a number. */
export function pointsFor(number: number, hit: Bed): number {
  return bedsOf(number).includes(hit) ? scoreOf(hit).points : 0;
}

/** The beds that some darts lack for a Shanghai: the single, the double and the treble of a number. */
export function lackingBeds(number: number, hits: readonly Bed[]): Bed[] {
  return bedsOf(number).filter((bed) => !hits.includes(bed));
}

/** The beds that a visit's darts have hit. */
export function hitsOf({ darts }: ShanghaiVisit): Bed[] {
  return darts.map(({ hit }) => hit);
}

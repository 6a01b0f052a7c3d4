/** A game of Killer as it stands, and whose number a dart is in. */
import { type Bed, scoreOf } from '../board/geometry.ts';
import type { MatchOptions, MatchPlayer } from '../match/state.ts';
import { bedsOf, type CountedVisit, type PubState } from '../pub/state.ts';

/** What counts on a number. `any` is for beginners. */
export const KILLER_BEDS = ['doubles', 'any'] as const;

/** The most lives that a player can start with. */
export const MOST_LIVES = 9;

/** A game's settings. */
export interface KillerOptions extends MatchOptions {
  readonly lives: number;
  readonly beds: (typeof KILLER_BEDS)[number];
}

/** One seat's part in the game. */
export interface KillerPlayer extends MatchPlayer {
  /** Theirs for the whole match. 0 until the draw. */
  readonly number: number;
  readonly lives: number;
  readonly isKiller: boolean;
  /** How many others were out of this leg before them. It places those who are out. */
  readonly outlasted: number;
}

/** What a dart did: made its thrower a killer, or took a seat's life, which may have been its last. */
export interface Strike {
  readonly seat: number;
  readonly did: 'arm' | 'wound' | 'knock-out';
}

/** A visit, whose counts are 1 for each dart that did its thrower some good. */
export interface KillerVisit extends CountedVisit {
  /** For each dart; null if it did nothing. */
  readonly strikes: readonly (Strike | null)[];
}

/** A game of Killer. */
export type KillerState = PubState<KillerOptions, KillerPlayer, KillerVisit>;

/** The beds that count on a number. */
export function bedsOn(number: number, { beds }: KillerOptions): Bed[] {
  return beds === 'any' ? bedsOf(number) : [`D${number}`];
}

/** Whether a player is still in the leg. */
export function isAlive({ lives, resigned }: KillerPlayer): boolean {
  return lives > 0 && !resigned;
}

/** What a seat's dart in a bed would do. */
export function strikeOf({ players, options }: KillerState, thrower: number, hit: Bed): Strike | null {
  const { number } = scoreOf(hit);
  const seat = players.findIndex((player) => player.number === number && isAlive(player));
  if (seat < 0 || !bedsOn(number, options).includes(hit)) return null;
  if (!players[thrower]?.isKiller) return seat === thrower ? { seat, did: 'arm' } : null;
  return { seat, did: players[seat]?.lives === 1 ? 'knock-out' : 'wound' };
}

/** The lives that a visit took from others. */
export function livesTaken({ seat, strikes }: KillerVisit): Strike[] {
  return strikes.filter((strike): strike is Strike => strike !== null && strike.seat !== seat);
}

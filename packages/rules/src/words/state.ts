/** A game of Words as it stands, and the questions that are asked of it. In a view, others' tiles are `HIDDEN`. */

import type { Entrant } from '../game.ts';
import { itemAt } from '../lists.ts';
import { EMPTY_BOARD, type Placement } from './board.ts';
import type { WrittenPlay } from './play.ts';
import type { WordsOptions } from './schemas.ts';
import { tileSetOf } from './tile-set.ts';
import { asRackTiles, RACK_SIZE, unseenTiles } from './tiles.ts';

/** One seat's part in the game. */
export interface WordsPlayer {
  /** Sorted. An imported game may know only some of it. */
  readonly rack: string;
  readonly score: number;
  /** The clock time used in finished turns, in ms. */
  readonly used: number;
  readonly resigned: boolean;
  /** They challenged out of turn and were wrong, which costs their next turn. */
  readonly losesTurn: boolean;
}

/** One line of the score sheet. Nothing in it is secret. `total` and `eventCount` are as they stood just after it. */
export type SheetLine = {
  readonly seat: number;
  readonly points: number;
  readonly total: number;
  readonly standIn?: true;
} & (
  | ({ readonly type: 'play'; readonly placements: readonly Placement[]; readonly eventCount: number } & WrittenPlay)
  | { readonly type: 'exchange'; readonly count: number }
  | { readonly type: 'pass'; readonly cause: 'timeout' | 'challenge' | null }
  | { readonly type: 'withdraw'; readonly challenger: number; readonly words: readonly string[] }
  | { readonly type: 'uphold'; readonly challenger: number }
  | { readonly type: 'appeal'; readonly words: readonly string[]; readonly allowed: boolean }
  | { readonly type: 'adjust'; readonly cause: 'out' | 'rack' | 'time'; readonly tiles: string }
  | { readonly type: 'hint' | 'resign' }
);

/** A play on the score sheet. */
export type PlayLine = Extract<SheetLine, { type: 'play' }>;

/** The last play, for as long as a challenge could take it back. */
export interface OpenPlay {
  readonly seat: number;
  readonly placements: readonly Placement[];
  readonly score: number;
  /** The tiles drawn after it; as secret as the rack. */
  readonly drawn: string;
  readonly scorelessBefore: number;
}

/** A request to allow words that the list lacks. */
export interface Appeal {
  readonly seat: number;
  readonly words: readonly string[];
  /** Who has yet to agree. */
  readonly voters: readonly number[];
}

/** A game of Words. The bag is whatever is not on the board or a rack. */
export interface WordsState {
  readonly options: WordsOptions;
  readonly board: string;
  readonly players: readonly WordsPlayer[];
  /** How the game began; null until it has. */
  readonly opening: { readonly seat: number; readonly drawn: readonly string[]; readonly lexicon: string } | null;
  readonly turn: number | null;
  readonly turnNumber: number;
  /** In play time, in a game with a clock. */
  readonly turnStartedAt: number;
  /** The turns in a row that have scored nothing. */
  readonly scoreless: number;
  readonly openPlay: OpenPlay | null;
  readonly appeal: Appeal | null;
  /** Words that the players have agreed to allow, in this game or an earlier one in the room. */
  readonly allowed: readonly string[];
  readonly sheet: readonly SheetLine[];
  readonly winners: readonly number[] | null;
  /** How many events have happened. Secrets are masked and never dropped, so every viewer counts the same. */
  readonly eventCount: number;
}

/** The state before any event. */
export function setup(options: WordsOptions, entrants: readonly Entrant[]): WordsState {
  return {
    options,
    board: EMPTY_BOARD,
    players: entrants.map(() => ({ rack: '', score: 0, used: 0, resigned: false, losesTurn: false })),
    opening: null,
    turn: null,
    turnNumber: 0,
    turnStartedAt: 0,
    scoreless: 0,
    openPlay: null,
    appeal: null,
    allowed: [],
    sheet: [],
    winners: null,
    eventCount: 0,
  };
}

/** The seats that have not resigned. */
export function seatsInPlay({ players }: WordsState): number[] {
  return players.flatMap((player, seat) => (player.resigned ? [] : [seat]));
}

/** How many tiles are in the bag. Racks are full for as long as it has any, so this needs to know none of them. */
export function bagCount(state: WordsState): number {
  const { board, players } = state;
  return Math.max(0, tileSetOf(state).tiles.length - asRackTiles(board).length - players.length * RACK_SIZE);
}

/** The tiles in the bag. Only the server, which sees every rack, can know them. */
export function bagOf(state: WordsState): string {
  return unseenTiles(tileSetOf(state), state.board, state.players.map(({ rack }) => rack).join(''));
}

/** Whether the bag holds enough for an exchange. */
export function canExchange(state: WordsState): boolean {
  return bagCount(state) >= RACK_SIZE;
}

/** Whether a seat may challenge the last play now. */
export function canChallenge({ options, openPlay, players, winners }: WordsState, seat: number): boolean {
  return options.challenges !== 'off' && !winners && !!openPlay && openPlay.seat !== seat && !players[seat]?.resigned;
}

/** The seat that has played its last tile with the bag empty. Until the game ends, that play waits to be accepted. */
export function seatGoneOut(state: WordsState): number | null {
  const seat = state.players.findIndex(({ rack }) => rack === '');
  return seat >= 0 && bagCount(state) === 0 ? seat : null;
}

/** The time on the game's clock, which stands still while a last play waits to be accepted. */
export function clockTime(state: WordsState, now: number): number {
  return seatGoneOut(state) === null ? now : state.turnStartedAt;
}

/** A seat's clock in ms, below zero in overtime; null in a game without one. */
export function timeLeft(state: WordsState, seat: number, now: number): number | null {
  if (state.options.minutes === null) return null;
  const running = state.turn === seat ? Math.max(0, clockTime(state, now) - state.turnStartedAt) : 0;
  return state.options.minutes * 60_000 - itemAt(state.players, seat).used - running;
}

/** Whether a line of the score sheet used up its player's turn. */
export function isTurn({ type }: SheetLine): boolean {
  return type === 'play' || type === 'exchange' || type === 'pass';
}

/** The plays so far, without those that were challenged off the board. */
export function playsOnBoard({ sheet }: WordsState): PlayLine[] {
  const plays: PlayLine[] = [];
  for (const line of sheet) {
    if (line.type === 'play') plays.push(line);
    else if (line.type === 'withdraw') plays.pop();
  }
  return plays;
}

/** The latest play that is still on the board. */
export function lastPlay(state: WordsState): PlayLine | undefined {
  return playsOnBoard(state).at(-1);
}

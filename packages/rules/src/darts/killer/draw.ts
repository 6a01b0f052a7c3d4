/** The draw for numbers, which opens a game of Killer. */
import * as v from 'valibot';
import { wholeNumber } from '../../check.ts';
import { itemAt } from '../../lists.ts';
import { type Random, shuffled } from '../../random.ts';
import { NUMBERS } from '../board/geometry.ts';
import type { NumbersEvent } from '../match/events.ts';
import { MOST_SEATS } from '../match/state.ts';
import type { KillerState } from './state.ts';

/** Checks the draw's shape. */
export const drawSchema = v.object({
  type: v.literal('numbers'),
  numbers: v.pipe(v.array(wholeNumber(1, NUMBERS.length)), v.maxLength(MOST_SEATS)),
});

/** A different number for each player. */
export function drawNumbers({ players }: KillerState, random: Random): NumbersEvent {
  return { type: 'numbers', numbers: shuffled(NUMBERS, random).slice(0, players.length) };
}

/** Whether the numbers have been drawn. */
export function isDrawn({ players }: KillerState): boolean {
  return players.every(({ number }) => number > 0);
}

/** Whether a draw from a file could follow this state. */
export function admitsDraw(state: KillerState, { numbers }: NumbersEvent): boolean {
  return !isDrawn(state) && numbers.length === state.players.length && new Set(numbers).size === numbers.length;
}

/** The state once each player has their number. */
export function afterDraw(state: KillerState, { numbers }: NumbersEvent): KillerState {
  return { ...state, players: state.players.map((player, seat) => ({ ...player, number: itemAt(numbers, seat) })) };
}

/** Judges the moves that every game shares. */
import { itemAt } from '../../lists.ts';
import { accept, type Result, refuse } from '../../result.ts';
import type { ThrowMove } from '../throwing/dart.ts';
import { landThrow, readAim, throwFault } from '../throwing/landing.ts';
import { contenders, type DartsContext, drawLots, settleBullOff } from './bull-off.ts';
import type { DartEvent, MatchEvent, UndoEvent } from './events.ts';
import { awaitsBullCall, type MatchState, seatOnTurn, seatsInPlay } from './state.ts';
import { undoPoint } from './undo.ts';

/** The refusal of a move after the end. */
export const GAME_OVER = refuse('illegal-move', 'The game is over.');

/** The refusal of a move out of turn. */
export const NOT_YOUR_THROW = refuse('not-your-turn', 'It is not your throw.');

/** Judges a throw, in a leg or for the bull, and lands it. */
export function judgeThrow(
  state: MatchState,
  seat: number,
  move: ThrowMove,
  context: DartsContext,
): Result<MatchEvent | DartEvent> {
  const aimed = readAim(move);
  if (!aimed.ok) return aimed;
  if (state.phase === 'over') return GAME_OVER;
  const way = state.options.throws;
  const isBot = context.automated[seat] === true;
  const fault = isBot ? null : throwFault(way, move);
  if (fault) return refuse('illegal-move', fault);
  if (seat !== seatOnTurn(state)) return NOT_YOUR_THROW;
  // A stand-in has taken over at a real board, and has no dart there to measure.
  if (awaitsBullCall(state)) return accept(drawLots(state, context));
  const dart = landThrow(move, aimed.value, { way, sigma: itemAt(state.players, seat).sigma, isBot }, context.random);
  return accept({ type: state.phase === 'leg' ? 'dart' : 'bull', seat, ...dart });
}

/** Judges a player's word on who was nearest the bull at a real board. */
export function judgeBullCall(state: MatchState, winner: number): Result<MatchEvent> {
  if (state.phase === 'over') return GAME_OVER;
  if (state.phase !== 'bull-off') return refuse('illegal-move', 'Nobody is throwing for the bull.');
  if (!seatsInPlay(state).includes(winner)) return refuse('illegal-move', 'That seat is not in the game.');
  if (!contenders(state).flat().includes(winner))
    return refuse('illegal-move', 'Only those who are level throw for the bull.');
  return accept(settleBullOff(state, winner, 'call'));
}

/** Judges an undo, which any player may ask for, even after the end. */
export function judgeUndo(state: MatchState, seat: number): Result<UndoEvent> {
  const from = undoPoint(state);
  return from === null ? refuse('illegal-move', 'There is nothing to undo.') : accept({ type: 'undo', seat, from });
}

/** Judges a resignation. The others play on, and the last one left wins. */
export function judgeResignation(state: MatchState, seat: number): Result<MatchEvent> {
  if (state.phase === 'over') return GAME_OVER;
  if (!seatsInPlay(state).includes(seat)) return refuse('illegal-move', 'You have already resigned.');
  return accept({ type: 'resign', seat });
}

/** What the turn timer does: it ends the visit, whose darts stand, or forfeits the throw for the bull. */
export function timeoutEvent(state: MatchState, context: DartsContext): MatchEvent | null {
  const seat = seatOnTurn(state);
  if (seat === null) return null;
  return awaitsBullCall(state) ? drawLots(state, context) : { type: 'timeout', seat };
}

/** Judges moves and turns them into events. */
import { accept, type Result, refuse } from '../../result.ts';
import { type DartsContext, nextInBullOff } from '../match/bull-off.ts';
import {
  GAME_OVER,
  judgeBullCall,
  judgeResignation,
  judgeThrow,
  judgeUndo,
  NOT_YOUR_THROW,
  timeoutEvent,
} from '../match/decide.ts';
import { seatOnTurn } from '../match/state.ts';
import { evolve } from './evolve.ts';
import { judgeEntry } from './real-board.ts';
import type { DartsEvent, DartsMove } from './schemas.ts';
import type { DartsState } from './state.ts';

/** An event and, if it leaves a bull-off with nobody to throw, what comes next. */
function withBullOff(state: DartsState, event: DartsEvent, context: DartsContext): DartsEvent[] {
  if (event.type === 'undo' || (state.phase === 'leg' && state.options.rounds === null)) return [event];
  const next = evolve(state, event);
  return next.phase === 'bull-off' && seatOnTurn(next) === null ? [event, nextInBullOff(next, context)] : [event];
}

function judgeMove(state: DartsState, seat: number, move: DartsMove, context: DartsContext): Result<DartsEvent> {
  if (move.type === 'throw') return judgeThrow(state, seat, move, context);
  if (state.options.throws !== 'board') return refuse('illegal-move', 'That is only for scoring a real board.');
  if (move.type === 'undo') return judgeUndo(state, seat);
  if (move.type === 'nearest') return judgeBullCall(state, move.winner);
  if (state.phase === 'over') return GAME_OVER;
  if (!state.visit) return refuse('illegal-move', 'Say who was nearest the bull first.');
  return seat === state.visit.seat ? judgeEntry(state, state.visit, move) : NOT_YOUR_THROW;
}

/** Opens with nearest the bull, unless there is nothing for it to settle. */
export function open(state: DartsState, context: DartsContext): Result<DartsEvent[]> {
  return accept([nextInBullOff(state, context)]);
}

/** Judges a move. */
export function decide(state: DartsState, seat: number, move: DartsMove, context: DartsContext): Result<DartsEvent[]> {
  const judged = judgeMove(state, seat, move, context);
  return judged.ok ? accept(withBullOff(state, judged.value, context)) : judged;
}

/** Takes a seat out. */
export function resign(state: DartsState, seat: number, context: DartsContext): Result<DartsEvent[]> {
  const judged = judgeResignation(state, seat);
  return judged.ok ? accept(withBullOff(state, judged.value, context)) : judged;
}

/** Passes the turn when the turn timer runs out. */
export function timeOut(state: DartsState, context: DartsContext): DartsEvent[] {
  const event = timeoutEvent(state, context);
  return event ? withBullOff(state, event, context) : [];
}

import { isPossibleDart } from '../throwing/landing.ts';
import { contenders } from './bull-off.ts';
import type { DartEvent, MatchEvent, UndoEvent } from './events.ts';
import { type MatchState, seatOnTurn, seatsInPlay } from './state.ts';
import { undoPoint } from './undo.ts';

/** Whether an event from a file, of a kind that every game has, could follow this state. */
export function matchAdmits(state: MatchState, event: MatchEvent | DartEvent | UndoEvent): boolean {
  if (event.type === 'undo') return event.from === undoPoint(state) && event.seat < state.players.length;
  if (state.phase === 'over') return false;
  const turn = seatOnTurn(state);
  const contending = state.phase === 'bull-off' ? contenders(state).flat() : [];
  const isBoard = state.options.throws === 'board';
  switch (event.type) {
    case 'bull-off': {
      const { seats } = event;
      return (
        turn === null && seats.length > 1 && contending.filter((seat) => seats.includes(seat)).length === seats.length
      );
    }
    case 'leg':
    case 'award': {
      const isDue = state.phase === 'bull-off' && (turn === null || isBoard);
      return isDue && contending.includes(event.seat) && (event.type === 'leg') === (state.starter === null);
    }
    case 'bull':
    case 'dart': {
      const isDue = state.phase === (event.type === 'bull' ? 'bull-off' : 'leg') && event.seat === turn;
      return isDue && isPossibleDart(event, state.options.throws);
    }
    case 'timeout':
      return event.seat === turn;
    case 'resign':
      return seatsInPlay(state).includes(event.seat);
  }
}

import { bedAt } from '../board/geometry.ts';
import { type DartsState, positionOf, seatOnTurn, seatsInPlay, undoPoint } from '../match/state.ts';
import type { DartsEvent } from './schemas.ts';
import { readTotal } from './totals.ts';

/** Whether an event from a file could follow this state. */
export function admits(state: DartsState, event: DartsEvent): boolean {
  if (event.type === 'undo') return event.from === undoPoint(state) && event.seat < state.players.length;
  if (state.phase === 'over') return false;
  const turn = seatOnTurn(state);
  const inPlay = seatsInPlay(state);
  const isBoard = state.options.throws === 'board';
  switch (event.type) {
    case 'bull-off': {
      const { seats } = event;
      return turn === null && seats.length > 1 && inPlay.filter((seat) => seats.includes(seat)).length === seats.length;
    }
    case 'leg':
    case 'award': {
      const isDue = state.phase === 'bull-off' && (turn === null || isBoard);
      return isDue && inPlay.includes(event.seat) && (event.type === 'leg') === (state.starter === null);
    }
    case 'bull':
    case 'dart': {
      const landsThere = event.at ? event.hit === bedAt(event.at) : isBoard && !event.aim;
      if (event.held && state.options.throws !== 'steady') return false;
      return state.phase === (event.type === 'bull' ? 'bull-off' : 'leg') && event.seat === turn && landsThere;
    }
    case 'visit': {
      if (!isBoard || state.visit?.seat !== event.seat || state.visit.thrown > 0) return false;
      const read = readTotal(positionOf(state, event.seat), event.total);
      return read.ok && read.value.end !== 'bust';
    }
    case 'bust':
      return isBoard && state.visit?.seat === event.seat;
    case 'timeout':
      return event.seat === turn;
    case 'resign':
      return inPlay.includes(event.seat);
  }
}

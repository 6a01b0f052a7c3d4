/** Undo at a real board. The state keeps the events that stand, and an undo plays fewer of them again. */
import { itemAt } from '../../lists.ts';
import type { LoggedEvent, UndoEvent } from './events.ts';
import type { MatchState } from './state.ts';

/** Whether a person entered an event, or ran out of time to. A bot's dart has an aim, and is undone only along with these. */
function isUndoable(event: LoggedEvent): boolean {
  if (event.type === 'dart') return !event.aim;
  return 'by' in event ? event.by === 'call' : ['visit', 'bust', 'timeout'].includes(event.type);
}

/** The index in the log of what an undo would take back, with any bots' darts after it. Null if there is nothing. */
export function undoPoint({ log }: MatchState): number | null {
  const index = log.findLastIndex(isUndoable);
  return index > log.findLastIndex(({ type }) => type === 'resign') ? index : null;
}

/** The state with an event added to its log, if it is at a real board. */
export function withLogged<State extends MatchState>(state: State, event: State['log'][number]): State {
  return state.options.throws === 'board' ? { ...state, log: [...state.log, event], undone: null } : state;
}

/** The state after an undo. `replay` plays a list of events from the start of the match. */
export function takeBack<State extends MatchState>(
  state: State,
  { seat, from }: UndoEvent,
  replay: (events: State['log'][number][]) => State,
): State {
  const undone = { seat, event: itemAt(state.log, from) };
  return { ...replay(state.log.slice(0, from)), undone, turnNumber: state.turnNumber + 1 };
}

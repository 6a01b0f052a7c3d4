/**
 * Undo at a real board. The state keeps the events that stand, and an undo plays fewer of them again. They are filed in
 * pages, each with the match as it then stood, so neither an event nor an undo costs more as the match goes on.
 */
import { itemAt } from '../../lists.ts';
import type { LoggedEvent, UndoEvent } from './events.ts';
import type { MatchState } from './state.ts';

const EVENTS_PER_PAGE = 64;

/** Whether a person entered an event, or ran out of time to. A bot's dart has an aim, and is undone only along with these. */
function isUndoable(event: LoggedEvent): boolean {
  if (event.type === 'dart') return !event.aim;
  return 'by' in event ? event.by === 'call' : ['visit', 'bust', 'timeout'].includes(event.type);
}

/** The index in the whole log of what an undo would take back, with any bots' darts after it. Null if there is nothing. */
export function undoPoint({ log, filed = [] }: MatchState): number | null {
  for (let page = filed.length; page >= 0; page--) {
    const events = filed[page]?.events ?? log;
    const index = events.findLastIndex((event) => event.type === 'resign' || isUndoable(event));
    if (index >= 0) return events[index]?.type === 'resign' ? null : page * EVENTS_PER_PAGE + index;
  }
  return null;
}

/** The state with an event added to its log, if it is at a real board. */
export function withLogged<State extends MatchState>(state: State, event: State['log'][number]): State {
  if (state.options.throws !== 'board') return state;
  const log = [...state.log, event];
  if (!state.filed || log.length < EVENTS_PER_PAGE) return { ...state, log, undone: null };
  const after = { ...state, log: [], filed: [], undone: null };
  return { ...after, filed: [...state.filed, { events: log, after }] };
}

/** The state with its whole log in one list, as clients get it. */
export function withWholeLog<State extends MatchState>(state: State): State {
  if (!state.filed) return state;
  const { filed, ...rest } = state;
  return {
    ...rest,
    log: ([] as LoggedEvent[]).concat(...filed.map(({ events }) => events), state.log),
  } as unknown as State;
}

/** The state after an undo. `unbegun` is the match before any event, and `advance` plays one. */
export function takeBack<State extends MatchState>(
  state: State,
  { seat, from }: UndoEvent,
  unbegun: State,
  advance: (state: State, event: State['log'][number]) => State,
): State {
  const filed = state.filed?.slice(0, Math.floor(from / EVENTS_PER_PAGE));
  const pages = filed?.length ?? 0;
  const events = state.filed?.[pages]?.events ?? state.log;
  const log = events.slice(0, from - pages * EVENTS_PER_PAGE);
  const replayed = log.reduce(advance, (filed?.at(-1)?.after as State | undefined) ?? unbegun);
  const undone = { seat, event: itemAt(events, log.length) };
  return { ...replayed, log, ...(filed && { filed }), undone, turnNumber: state.turnNumber + 1 };
}

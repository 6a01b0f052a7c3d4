/**
 * When a match's notable visits happened, so that a replay can open at one. The rest of the state can't say: it keeps
 * no trace of events that were undone, and a replay shows those too.
 */
import { lastVisit, type MatchState, type MatchVisit, visitCount } from './state.ts';

/** A count of the match's events, and of those up to each notable visit. */
export interface Timeline {
  /** How many there have been, undos and what they took back included. */
  readonly events: number;
  /** Each visit's index in the match, and the count of events once it had ended. Oldest first. */
  readonly notable: readonly { readonly visit: number; readonly at: number }[];
}

/** The timeline after the event that turned `before` into `after`. */
export function extendTimeline<Visit extends MatchVisit>(
  timeline: Timeline,
  before: MatchState<Visit>,
  after: MatchState<Visit>,
  isNotable: (visit: Visit) => boolean,
): Timeline {
  const events = timeline.events + 1;
  const { notable } = timeline;
  if (after.undone) {
    const standing = visitCount(after);
    return { events, notable: notable.filter(({ visit }) => visit < standing) };
  }
  const ended = lastVisit(after);
  if (!ended || ended === lastVisit(before) || !isNotable(ended)) return { events, notable };
  return { events, notable: [...notable, { visit: visitCount(before), at: events }] };
}

/**
 * The match with another timeline. It names every field, since in V8 a spread of a spread has a new shape each time, and
 * that slows all that reads the match. So a game keeps what else it needs in its options, players and visits.
 */
export function withTimeline<State extends MatchState>(state: State, timeline: Timeline): State {
  const copy: Required<Omit<MatchState, 'filed'>> = {
    options: state.options,
    players: state.players,
    phase: state.phase,
    bullOff: state.bullOff,
    starter: state.starter,
    legs: state.legs,
    visit: state.visit,
    history: state.history,
    log: state.log,
    undone: state.undone,
    turnNumber: state.turnNumber,
    winners: state.winners,
    timeline,
  };
  return (state.filed ? Object.assign(copy, { filed: state.filed }) : copy) as State;
}

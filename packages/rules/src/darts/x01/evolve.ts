/** How each event changes a game. */
import { itemAt, patchAt } from '../../lists.ts';
import type { UndoEvent } from '../match/events.ts';
import { afterMatchEvent } from '../match/evolve.ts';
import { endVisit, type Scoring } from '../match/legs.ts';
import { extendTimeline } from '../match/timeline.ts';
import { takeBack, withLogged } from '../match/undo.ts';
import { canBeFeat } from './result.ts';
import type { DartsEvent } from './schemas.ts';
import { type DartsState, freshState, positionOf } from './state.ts';
import { remainingAfter, type Visit, withDart } from './visit.ts';

const SCORING: Scoring<DartsState> = {
  resetScore: (player) => ({ ...player, remaining: player.start }),
  emptyVisit({ players }, seat, leg) {
    return {
      seat,
      leg,
      from: itemAt(players, seat).remaining,
      darts: [],
      thrown: 0,
      atFinish: 0,
      points: 0,
      end: null,
    };
  },
};

/** The state after an event. */
export function evolve(state: DartsState, event: DartsEvent): DartsState {
  const next =
    event.type === 'undo'
      ? takeBack(state, event, (events) => events.reduce(evolve, freshState(state.options, state.players)))
      : withLogged(advance(state, event), event);
  return state.timeline ? { ...next, timeline: extendTimeline(state.timeline, state, next, canBeFeat) } : next;
}

function advance(state: DartsState, event: Exclude<DartsEvent, UndoEvent>): DartsState {
  if (event.type !== 'dart' && event.type !== 'visit' && event.type !== 'bust')
    return afterMatchEvent(state, event, SCORING);
  if (!state.visit) return state;
  const visit = scored(state, state.visit, event);
  const next = { ...state, players: patchAt(state.players, visit.seat, { remaining: remainingAfter(visit) }), visit };
  return visit.end ? endVisit(next, visit, SCORING) : next;
}

function scored(
  state: DartsState,
  visit: Visit,
  event: Extract<DartsEvent, { type: 'dart' | 'visit' | 'bust' }>,
): Visit {
  if (event.type === 'dart') {
    const { type, seat, ...dart } = event;
    return withDart(visit, dart, state.options.out, positionOf(state, seat).isIn);
  }
  const counted = { ...visit, thrown: event.darts, atFinish: event.atFinish };
  if (event.type === 'bust') return { ...counted, points: 0, end: 'bust' };
  return { ...counted, points: event.total, end: event.total === visit.from ? 'win' : 'scored' };
}

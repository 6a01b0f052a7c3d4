/** How each event changes a game. */
import { itemAt } from '../../lists.ts';
import type { UndoEvent } from '../match/events.ts';
import { afterMatchEvent } from '../match/evolve.ts';
import { endVisit, type Scoring } from '../match/legs.ts';
import { patchSide } from '../match/sides.ts';
import type { DartsEvent } from './schemas.ts';
import { type DartsState, positionOf } from './state.ts';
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

/** The state after any event but an undo. */
export function advance(state: DartsState, event: Exclude<DartsEvent, UndoEvent>): DartsState {
  if (event.type !== 'dart' && event.type !== 'visit' && event.type !== 'bust')
    return afterMatchEvent(state, event, SCORING);
  if (!state.visit) return state;
  const visit = scored(state, state.visit, event);
  const next = { ...state, players: patchSide(state.players, visit.seat, { remaining: remainingAfter(visit) }), visit };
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

/** How each event changes a game. */
import { itemAt, patchAt } from '../../lists.ts';
import { beginLeg, chalkUp, winLeg, withVisit } from '../match/legs.ts';
import { type DartsState, freshState, type Leg, positionOf, seatOnTurn, seatsInPlay } from '../match/state.ts';
import type { DartsEvent, ThrownDart } from './schemas.ts';
import { type Visit, withDart } from './visit.ts';

/** The state after an event. */
export function evolve(state: DartsState, event: DartsEvent): DartsState {
  if (event.type === 'undo') {
    const rebuilt = state.log.slice(0, event.from).reduce(evolve, freshState(state.options, state.players));
    return {
      ...rebuilt,
      undone: { seat: event.seat, event: itemAt(state.log, event.from) },
      turnNumber: state.turnNumber + 1,
    };
  }
  const next = advance(state, event);
  return state.options.throws === 'board' ? { ...next, log: [...state.log, event], undone: null } : next;
}

function advance(state: DartsState, event: Exclude<DartsEvent, { type: 'undo' }>): DartsState {
  const { visit } = state;
  switch (event.type) {
    case 'bull-off':
      return {
        ...state,
        bullOff: [...state.bullOff, { waiting: event.seats, throws: [] }],
        turnNumber: state.turnNumber + 1,
      };
    case 'bull': {
      const { type, seat, ...dart } = event;
      return throwForBull(state, seat, dart);
    }
    case 'leg': {
      const begun = beginLeg({ ...state, starter: { seat: event.seat, by: event.by } }, 0, event.seat);
      return noteOnLeg(begun, { opening: state.bullOff });
    }
    case 'award':
      return winLeg(noteOnLeg(state, { decider: { by: event.by, rounds: state.bullOff } }), event.seat);
    case 'resign':
      return resign(state, event.seat);
    case 'timeout':
      return visit ? withVisit(state, { ...visit, end: 'timeout' }) : throwForBull(state, event.seat, null);
    default:
      return visit ? withVisit(state, scored(state, visit, event)) : state;
  }
}

/** Keeps a bull-off with the leg under way, since the state's own `bullOff` holds only the latest. */
function noteOnLeg(state: DartsState, note: Pick<Leg, 'opening' | 'decider'>): DartsState {
  return { ...state, legs: patchAt(state.legs, state.legs.length - 1, note) };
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

function throwForBull(state: DartsState, seat: number, dart: ThrownDart | null): DartsState {
  const latest = state.bullOff.length - 1;
  const { waiting, throws } = itemAt(state.bullOff, latest);
  const bullOff = patchAt(state.bullOff, latest, { waiting: waiting.slice(1), throws: [...throws, { seat, dart }] });
  return { ...state, bullOff, turnNumber: state.turnNumber + 1 };
}

function resign(state: DartsState, seat: number): DartsState {
  const next = {
    ...state,
    players: patchAt(state.players, seat, { resigned: true }),
    bullOff: state.bullOff.map((round) => ({ ...round, waiting: round.waiting.filter((other) => other !== seat) })),
  };
  const { visit } = state;
  const inPlay = seatsInPlay(next);
  if (inPlay.length <= 1) {
    const closed = visit?.seat === seat || visit?.thrown ? chalkUp(next, endedBy(visit, seat)) : next;
    return { ...closed, phase: 'over', visit: null, winners: inPlay };
  }
  if (seatOnTurn(state) !== seat) return next;
  return visit ? withVisit(next, endedBy(visit, seat)) : { ...next, turnNumber: state.turnNumber + 1 };
}

/** A visit cut short by a resignation. Its darts stand. */
function endedBy(visit: Visit, resigner: number): Visit {
  return { ...visit, end: visit.seat === resigner ? 'resigned' : 'scored' };
}

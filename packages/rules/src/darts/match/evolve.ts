/** How the events that every game shares change a match. */
import { itemAt, patchAt } from '../../lists.ts';
import type { ThrownDart } from '../throwing/dart.ts';
import type { MatchEvent } from './events.ts';
import { addToHistory, beginLeg, endVisit, noteOnLeg, type Scoring, winLeg } from './legs.ts';
import { sidesOf } from './sides.ts';
import { type MatchState, type MatchVisit, seatOnTurn, seatsInPlay } from './state.ts';

/** The match after an event that scores nothing. */
export function afterMatchEvent<State extends MatchState>(
  state: State,
  event: MatchEvent,
  scoring: Scoring<State>,
): State {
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
      const begun = beginLeg<State>({ ...state, starter: { seat: event.seat, by: event.by } }, 0, event.seat, scoring);
      // The leg keeps its bull-offs, since the state's own `bullOff` holds only the latest.
      return noteOnLeg(begun, { opening: state.bullOff });
    }
    case 'award':
      return winLeg(noteOnLeg(state, { decider: { by: event.by, rounds: state.bullOff } }), event.seat, scoring);
    case 'resign':
      return afterResignation(state, event.seat, scoring);
    case 'timeout':
      return state.visit
        ? endVisit(state, { ...state.visit, end: 'timeout' }, scoring)
        : throwForBull(state, event.seat, null);
  }
}

function throwForBull<State extends MatchState>(state: State, seat: number, dart: ThrownDart | null): State {
  const latest = state.bullOff.length - 1;
  const { waiting, throws } = itemAt(state.bullOff, latest);
  const bullOff = patchAt(state.bullOff, latest, { waiting: waiting.slice(1), throws: [...throws, { seat, dart }] });
  return { ...state, bullOff, turnNumber: state.turnNumber + 1 };
}

function afterResignation<State extends MatchState>(state: State, seat: number, scoring: Scoring<State>): State {
  const next: State = {
    ...state,
    players: patchAt(state.players, seat, { resigned: true }),
    bullOff: state.bullOff.map((round) => ({ ...round, waiting: round.waiting.filter((other) => other !== seat) })),
  };
  const { visit } = state;
  const inPlay = seatsInPlay(next);
  if (sidesOf(next.players).filter((side) => side.some((member) => inPlay.includes(member))).length <= 1) {
    const closed = visit?.seat === seat || visit?.thrown ? addToHistory(next, cutShort(visit, seat)) : next;
    return { ...closed, phase: 'over', visit: null, winners: inPlay };
  }
  if (visit && (scoring.winnerOf?.(next, visit.seat) ?? null) !== null)
    return endVisit(next, cutShort(visit, seat), scoring);
  if (seatOnTurn(state) !== seat) return next;
  return visit ? endVisit(next, cutShort(visit, seat), scoring) : { ...next, turnNumber: state.turnNumber + 1 };
}

/** A visit cut short by a resignation. Its darts stand. */
function cutShort(visit: MatchVisit, resigner: number): MatchVisit {
  return { ...visit, end: visit.seat === resigner ? 'resigned' : 'scored' };
}

/** How each event changes a game, and which events can follow which. */
import { itemAt, patchAt } from '../lists.ts';
import { bedAt } from './board.ts';
import type { Dart, DartsEvent } from './schemas.ts';
import { type DartsState, seatOnTurn, seatsInPlay } from './state.ts';
import { type Visit, withDart } from './visit.ts';

const VISITS_PER_PAGE = 64;

/** The state after an event. */
export function evolve(state: DartsState, event: DartsEvent): DartsState {
  switch (event.type) {
    case 'bull-off':
      return {
        ...state,
        bullOff: [...state.bullOff, { waiting: event.seats, throws: [] }],
        turnNumber: state.turnNumber + 1,
      };
    case 'bull':
      return throwForBull(state, event.seat, { aim: event.aim, at: event.at, hit: event.hit });
    case 'leg':
      return beginVisit({ ...state, phase: 'leg', starter: { seat: event.seat, by: event.by } }, event.seat);
    case 'dart':
      return throwDart(state, { aim: event.aim, at: event.at, hit: event.hit });
    case 'timeout':
      return state.visit ? passTurn(state, { ...state.visit, end: 'timeout' }) : throwForBull(state, event.seat, null);
    case 'resign':
      return resign(state, event.seat);
  }
}

/** Whether an event from a file could follow this state. */
export function admits(state: DartsState, event: DartsEvent): boolean {
  if (state.phase === 'over') return false;
  const turn = seatOnTurn(state);
  const inPlay = seatsInPlay(state);
  switch (event.type) {
    case 'bull-off': {
      const { seats } = event;
      return turn === null && seats.length > 1 && inPlay.filter((seat) => seats.includes(seat)).length === seats.length;
    }
    case 'leg':
      return turn === null && inPlay.includes(event.seat);
    case 'bull':
    case 'dart':
      return (
        state.phase === (event.type === 'bull' ? 'bull-off' : 'leg') &&
        event.seat === turn &&
        event.hit === bedAt(event.at)
      );
    case 'timeout':
      return event.seat === turn;
    case 'resign':
      return inPlay.includes(event.seat);
  }
}

function throwForBull(state: DartsState, seat: number, dart: Dart | null): DartsState {
  const latest = state.bullOff.length - 1;
  const { waiting, throws } = itemAt(state.bullOff, latest);
  const bullOff = patchAt(state.bullOff, latest, { waiting: waiting.slice(1), throws: [...throws, { seat, dart }] });
  return { ...state, bullOff, turnNumber: state.turnNumber + 1 };
}

function throwDart(state: DartsState, dart: Dart): DartsState {
  if (!state.visit) return state;
  const visit = withDart(state.visit, dart);
  const players = patchAt(state.players, visit.seat, {
    remaining: visit.from - visit.points,
    thrown: itemAt(state.players, visit.seat).thrown + 1,
  });
  const next = { ...state, players, visit };
  if (visit.end === 'win') return { ...chalkUp(next, visit), phase: 'over', winners: [visit.seat] };
  return visit.end ? passTurn(next, visit) : next;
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
    const closed = visit?.seat === seat || visit?.darts.length ? chalkUp(next, endedBy(visit, seat)) : next;
    return { ...closed, phase: 'over', visit: null, winners: inPlay };
  }
  if (seatOnTurn(state) !== seat) return next;
  return visit ? passTurn(next, endedBy(visit, seat)) : { ...next, turnNumber: state.turnNumber + 1 };
}

/** A visit cut short by a resignation. Its darts stand. */
function endedBy(visit: Visit, resigner: number): Visit {
  return { ...visit, end: visit.seat === resigner ? 'resigned' : 'scored' };
}

function chalkUp(state: DartsState, visit: Visit): DartsState {
  const page = state.history.at(-1);
  const history =
    page && page.length < VISITS_PER_PAGE ? state.history.with(-1, [...page, visit]) : [...state.history, [visit]];
  return { ...state, history, visit: null };
}

function passTurn(state: DartsState, visit: Visit): DartsState {
  const inPlay = seatsInPlay(state);
  return beginVisit(chalkUp(state, visit), inPlay.find((seat) => seat > visit.seat) ?? itemAt(inPlay, 0));
}

function beginVisit(state: DartsState, seat: number): DartsState {
  const from = itemAt(state.players, seat).remaining;
  return { ...state, visit: { seat, from, darts: [], points: 0, end: null }, turnNumber: state.turnNumber + 1 };
}

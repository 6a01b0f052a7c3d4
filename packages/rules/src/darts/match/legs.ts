/** The shape of a match: visits in turn, the round limit, and legs and sets with the throw alternating. */
import { itemAt, patchAt } from '../../lists.ts';
import type { Visit } from '../x01/visit.ts';
import { type DartsState, seatsInPlay } from './state.ts';

const VISITS_PER_PAGE = 64;

function seatAfter(state: DartsState, seat: number): number {
  const inPlay = seatsInPlay(state);
  return inPlay.find((other) => other > seat) ?? itemAt(inPlay, 0);
}

function beginVisit(state: DartsState, seat: number): DartsState {
  const from = itemAt(state.players, seat).remaining;
  const visit = { seat, leg: state.legs.length - 1, from, darts: [], thrown: 0, atFinish: 0, points: 0, end: null };
  return { ...state, visit, turnNumber: state.turnNumber + 1 };
}

/** Opens a leg, with everyone back at their start. */
export function beginLeg(state: DartsState, set: number, starter: number): DartsState {
  const players = state.players.map((player) => ({ ...player, remaining: player.start, visits: 0 }));
  return beginVisit(
    { ...state, phase: 'leg', players, legs: [...state.legs, { set, starter, winner: null }] },
    starter,
  );
}

/** Gives the leg to a seat. The next leg's throw passes on from this leg's starter, and the next set's from this set's. */
export function winLeg(before: DartsState, seat: number): DartsState {
  const { options } = before;
  const leg = itemAt(before.legs, before.legs.length - 1);
  const winner = itemAt(before.players, seat);
  const takesSet = winner.legs + 1 === options.legs;
  const players = patchAt(before.players, seat, { legs: winner.legs + 1, sets: winner.sets + Number(takesSet) });
  const state = { ...before, players, legs: before.legs.with(-1, { ...leg, winner: seat }) };
  if (!takesSet) return beginLeg(state, leg.set, seatAfter(state, leg.starter));
  if (winner.sets + 1 === options.sets) return { ...state, phase: 'over', winners: [seat] };
  const setStarter = state.legs.find(({ set }) => set === leg.set)?.starter ?? leg.starter;
  const cleared = players.map((player) => ({ ...player, legs: 0 }));
  return beginLeg({ ...state, players: cleared }, leg.set + 1, seatAfter(state, setStarter));
}

/** Moves a finished visit into the history. */
export function chalkUp(state: DartsState, visit: Visit): DartsState {
  const page = state.history.at(-1);
  const history =
    page && page.length < VISITS_PER_PAGE ? state.history.with(-1, [...page, visit]) : [...state.history, [visit]];
  return { ...state, history, visit: null };
}

/** The game with the visit under way replaced, and with whatever follows if that has ended it. */
export function withVisit(before: DartsState, visit: Visit): DartsState {
  const visits = itemAt(before.players, visit.seat).visits + Number(visit.end !== null);
  const players = patchAt(before.players, visit.seat, { remaining: visit.from - visit.points, visits });
  if (!visit.end) return { ...before, players, visit };
  const state = chalkUp({ ...before, players }, visit);
  if (visit.end === 'win') return winLeg(state, visit.seat);
  const next = seatAfter(state, visit.seat);
  const isOutOfRounds = itemAt(players, next).visits === state.options.rounds;
  return isOutOfRounds ? { ...state, phase: 'bull-off', bullOff: [] } : beginVisit(state, next);
}

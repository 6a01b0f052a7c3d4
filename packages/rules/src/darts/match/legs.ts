/** The shape of a match: visits in turn, the round limit, and legs and sets with the throw alternating. */
import { itemAt, patchAt } from '../../lists.ts';
import { type MatchState, type MatchVisit, seatsInPlay } from './state.ts';

const VISITS_PER_PAGE = 64;

/** What a match needs from the game that is being scored. */
export interface Scoring<State extends MatchState> {
  /** A player with their score put back to where a leg starts. */
  resetScore(player: State['players'][number]): State['players'][number];
  /** A seat's visit before its first dart. */
  emptyVisit(state: State, seat: number, leg: number): NonNullable<State['visit']>;
}

function seatAfter(state: MatchState, seat: number): number {
  const inPlay = seatsInPlay(state);
  return inPlay.find((other) => other > seat) ?? itemAt(inPlay, 0);
}

function beginVisit<State extends MatchState>(state: State, seat: number, scoring: Scoring<State>): State {
  return { ...state, visit: scoring.emptyVisit(state, seat, state.legs.length - 1), turnNumber: state.turnNumber + 1 };
}

/** Opens a leg, with everyone back at their start. */
export function beginLeg<State extends MatchState>(
  state: State,
  set: number,
  starter: number,
  scoring: Scoring<State>,
): State {
  const players = state.players.map((player) => ({ ...scoring.resetScore(player), visits: 0 }));
  const legs = [...state.legs, { set, starter, winner: null }];
  return beginVisit<State>({ ...state, phase: 'leg', players, legs }, starter, scoring);
}

/** Gives the leg to a seat. The next leg's throw passes on from this leg's starter, and the next set's from this set's. */
export function winLeg<State extends MatchState>(before: State, seat: number, scoring: Scoring<State>): State {
  const { options } = before;
  const leg = itemAt(before.legs, before.legs.length - 1);
  const winner = itemAt(before.players, seat);
  const takesSet = winner.legs + 1 === options.legs;
  const players = patchAt(before.players, seat, { legs: winner.legs + 1, sets: winner.sets + Number(takesSet) });
  const state: State = { ...before, players, legs: before.legs.with(-1, { ...leg, winner: seat }) };
  if (!takesSet) return beginLeg(state, leg.set, seatAfter(state, leg.starter), scoring);
  if (winner.sets + 1 === options.sets) return { ...state, phase: 'over', winners: [seat] };
  const setStarter = state.legs.find(({ set }) => set === leg.set)?.starter ?? leg.starter;
  const cleared = players.map((player) => ({ ...player, legs: 0 }));
  return beginLeg<State>({ ...state, players: cleared }, leg.set + 1, seatAfter(state, setStarter), scoring);
}

/** Moves a finished visit into the history. */
export function addToHistory<State extends MatchState>(state: State, visit: MatchVisit): State {
  const page = state.history.at(-1);
  const history =
    page && page.length < VISITS_PER_PAGE ? state.history.with(-1, [...page, visit]) : [...state.history, [visit]];
  return { ...state, history, visit: null };
}

/** The match after the visit under way has ended like this: with the leg won, out of rounds, or at the next visit. */
export function endVisit<State extends MatchState>(before: State, visit: MatchVisit, scoring: Scoring<State>): State {
  const players = patchAt(before.players, visit.seat, { visits: itemAt(before.players, visit.seat).visits + 1 });
  const state = addToHistory<State>({ ...before, players }, visit);
  if (visit.end === 'win') return winLeg(state, visit.seat, scoring);
  const next = seatAfter(state, visit.seat);
  const isOutOfRounds = itemAt(players, next).visits === state.options.rounds;
  return isOutOfRounds ? { ...state, phase: 'bull-off', bullOff: [] } : beginVisit(state, next, scoring);
}

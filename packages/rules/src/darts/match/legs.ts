/** The shape of a match: visits in turn, the round limit, and legs and sets with the throw alternating. */
import { itemAt, patchAt } from '../../lists.ts';
import { patchSide, seatAfter, sideOf } from './sides.ts';
import { type Leg, type MatchState, type MatchVisit, roundOf, seatsInPlay } from './state.ts';

const VISITS_PER_PAGE = 64;

/** What a match needs from the game that is being scored. */
export interface Scoring<State extends MatchState> {
  /** A player with their score put back to where a leg starts. */
  resetScore(player: State['players'][number], options: State['options']): State['players'][number];
  /** A seat's visit before its first dart. */
  emptyVisit(state: State, seat: number, leg: number): NonNullable<State['visit']>;
  /** Who has won the leg as it stands, in a game where another's dart or resignation can win it. `from` is looked at first. */
  winnerOf?(state: State, from: number): number | null;
  /** A seat of each side that is best placed when the rounds run out. Without this, all throw for the bull. */
  leaders?(state: State): number[];
}

function beginVisit<State extends MatchState>(state: State, seat: number, scoring: Scoring<State>): State {
  return { ...state, visit: scoring.emptyVisit(state, seat, state.legs.length - 1), turnNumber: state.turnNumber + 1 };
}

/** The match with something noted on the leg under way. */
export function noteOnLeg<State extends MatchState>(state: State, note: Partial<Leg>): State {
  return { ...state, legs: patchAt(state.legs, state.legs.length - 1, note) };
}

function backAtTheStart<State extends MatchState>(state: State, scoring: Scoring<State>): State {
  return {
    ...state,
    players: state.players.map((player) => ({ ...scoring.resetScore(player, state.options), visits: 0 })),
  };
}

/** Opens a leg. */
export function beginLeg<State extends MatchState>(
  state: State,
  set: number,
  starter: number,
  scoring: Scoring<State>,
): State {
  const legs = [...state.legs, { set, starter, winner: null }];
  return beginVisit<State>({ ...state, phase: 'leg', legs }, starter, scoring);
}

/** Gives the leg to a seat's side. The next leg's throw passes on from this leg's starter, and the next set's from this set's. */
export function winLeg<State extends MatchState>(before: State, seat: number, scoring: Scoring<State>): State {
  const { options } = before;
  const leg = itemAt(before.legs, before.legs.length - 1);
  const winner = itemAt(before.players, seat);
  const takesSet = winner.legs + 1 === options.legs;
  const players = patchSide(before.players, seat, { legs: winner.legs + 1, sets: winner.sets + Number(takesSet) });
  const won = noteOnLeg<State>({ ...before, players }, { winner: seat });
  if (takesSet && winner.sets + 1 === options.sets) {
    return {
      ...won,
      phase: 'over',
      winners: seatsInPlay(won).filter((other) => sideOf(players, seat).includes(other)),
    };
  }
  const state = backAtTheStart(won, scoring);
  if (!takesSet) return beginLeg(state, leg.set, seatAfter(state, leg.starter), scoring);
  const setStarter = state.legs.find(({ set }) => set === leg.set)?.starter ?? leg.starter;
  const cleared = state.players.map((player) => ({ ...player, legs: 0 }));
  return beginLeg<State>({ ...state, players: cleared }, leg.set + 1, seatAfter(state, setStarter), scoring);
}

/** Moves a finished visit into the history. */
export function addToHistory<State extends MatchState>(state: State, visit: MatchVisit): State {
  const page = state.history.at(-1);
  const history =
    page && page.length < VISITS_PER_PAGE ? state.history.with(-1, [...page, visit]) : [...state.history, [visit]];
  return { ...state, history, visit: null };
}

/** A leg that has run out of rounds goes to the side ahead, or else to nearest the bull among those that are level. */
function settleOnStanding<State extends MatchState>(state: State, scoring: Scoring<State>): State {
  const level = scoring.leaders?.(state);
  const noted = level ? noteOnLeg(state, { level }) : state;
  return level?.length === 1 ? winLeg(noted, itemAt(level, 0), scoring) : { ...noted, phase: 'bull-off', bullOff: [] };
}

/** The match after the visit under way has ended like this: with the leg won, out of rounds, or at the next visit. */
export function endVisit<State extends MatchState>(before: State, visit: MatchVisit, scoring: Scoring<State>): State {
  const players = patchAt(before.players, visit.seat, { visits: itemAt(before.players, visit.seat).visits + 1 });
  const state = addToHistory<State>({ ...before, players }, visit);
  const winner = visit.end === 'win' ? visit.seat : (scoring.winnerOf?.(state, visit.seat) ?? null);
  if (winner !== null) return winLeg(state, winner, scoring);
  const next = seatAfter(state, visit.seat);
  const isOutOfRounds = roundOf(state, next) - 1 === state.options.rounds;
  return isOutOfRounds ? settleOnStanding(state, scoring) : beginVisit(state, next, scoring);
}

/** Each seat's chance of the leg, if everyone plays for the fewest turns. */
import { itemAt } from '../../../lists.ts';
import { seatsInPlay } from '../../match/state.ts';
import type { DartsState } from '../state.ts';
import { finishingRates } from './finishing.ts';
import { playingSigma, seatPolicy, stanceOf } from './seats.ts';

const UNDECIDED_ENOUGH = 1e-7;
const MOST_TURNS = 10_000;

/** A dart's squared distance from the bull is exponential, so the nearest is each seat's in proportion to 1 / sigma². */
function bullChances(state: DartsState, sigmas: readonly number[]): number[] {
  const weights = state.players.map(({ resigned }, seat) => (resigned ? 0 : (itemAt(sigmas, seat) || 1) ** -2));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

/** The chances when `first` is next to throw. A leg that runs out of rounds goes to the bull. */
function race(state: DartsState, sigmas: readonly number[], first: number): number[] {
  const inPlay = seatsInPlay(state);
  const order = [...inPlay.filter((seat) => seat >= first), ...inPlay.filter((seat) => seat < first)];
  const runners = order.map((seat) => ({
    seat,
    rates: finishingRates(seatPolicy(state, seat, itemAt(sigmas, seat)), stanceOf(state, seat)),
  }));
  const wins = state.players.map(() => 0);
  let undecided = 1;
  for (let turn = 0; undecided > UNDECIDED_ENOUGH; turn++) {
    const { seat, rates } = itemAt(runners, turn % runners.length);
    const visits = itemAt(state.players, seat).visits + Math.floor(turn / runners.length);
    if (visits === state.options.rounds || turn === MOST_TURNS) break;
    const finishes = undecided * rates.next().value;
    wins[seat] = itemAt(wins, seat) + finishes;
    undecided -= finishes;
  }
  return bullChances(state, sigmas).map((chance, seat) => itemAt(wins, seat) + undecided * chance);
}

/** By seat, the chance of winning the leg under way. A bull-off counts as not yet thrown. */
export function winChances(state: DartsState): number[] {
  const { winners, visit, players } = state;
  if (winners) return players.map((_, seat) => Number(winners.includes(seat)));
  const sigmas = players.map((_, seat) => playingSigma(state, seat));
  if (visit) return race(state, sigmas, visit.seat);
  const bull = bullChances(state, sigmas);
  if (state.starter) return bull;
  const races = bull.map((chance, starter) => race(state, sigmas, starter).map((wins) => chance * wins));
  return players.map((_, seat) => races.reduce((sum, wins) => sum + itemAt(wins, seat), 0));
}

/** A game as the strategies see it from one seat. */
import { itemAt } from '../../lists.ts';
import { seatsToCome } from '../match/sides.ts';
import { dartsInHand, roundOf, scatterOf } from '../match/state.ts';
import { type CricketState, sidesFrom } from './state.ts';
import type { Position } from './strategy/position.ts';

/** A seat, and then whoever throws next for each other side, in order of play. */
export function throwersFrom(state: CricketState, seat: number): number[] {
  const sides = sidesFrom(state, seat);
  const coming: number[] = [];
  for (const next of seatsToCome(state)) if (coming.push(next) >= sides.length) break;
  return sides.map((side) => [seat, ...coming].find((member) => side.includes(member)) ?? itemAt(side, 0));
}

/** Where a seat stands for its next dart. */
export function positionFor(state: CricketState, seat: number): Position {
  const sides = throwersFrom(state, seat).map((thrower) => {
    const { marks, points } = itemAt(state.players, thrower);
    return { marks, points, sigma: scatterOf(state, thrower) };
  });
  const { scoring, rounds } = state.options;
  return { sides, dartsInHand: dartsInHand(state, seat), scoring, isLastVisit: roundOf(state, seat) === rounds };
}

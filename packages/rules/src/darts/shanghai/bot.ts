/** A bot looks to the end of its visit, and weighs points against the chance of a Shanghai. */
import { itemAt } from '../../lists.ts';
import type { Bed } from '../board/geometry.ts';
import type { AimFor } from '../match/bot.ts';
import { DARTS_PER_VISIT, dartsInHand, roundOf, scatterOf } from '../match/state.ts';
import { aimsAt, bestShot, type Shot } from '../pub/aiming.ts';
import { hitsOf, lackingBeds, pointsFor, type ShanghaiState } from './state.ts';

function sumUpTo(number: number): number {
  return (number * (number + 1)) / 2;
}

/** Whether trebles with every dart that a seat has left would still leave it behind. */
function isOutOfReach(state: ShanghaiState, seat: number): boolean {
  const round = roundOf(state, seat);
  const most =
    3 * (round * dartsInHand(state, seat) + DARTS_PER_VISIT * (sumUpTo(state.options.rounds) - sumUpTo(round)));
  const reach = itemAt(state.players, seat).points + most;
  return state.players.some(({ points, resigned }) => !resigned && points > reach);
}

/** The aim that makes the most of the visit. */
export const aim: AimFor<ShanghaiState> = (state, seat) => {
  const number = roundOf(state, seat);
  const aims = aimsAt(number, scatterOf(state, seat));
  // An outright win is worth what an ordinary player scores in the whole leg: a single with every dart.
  const winWorth = DARTS_PER_VISIT * sumUpTo(state.options.rounds);
  const pointWorth = isOutOfReach(state, seat) ? 1 / winWorth : 1;
  const shotAfter = (hits: readonly Bed[]): Shot => {
    const worthOf = (bed: Bed): number => {
      const all = [...hits, bed];
      const later = all.length < DARTS_PER_VISIT ? shotAfter(all).worth : 0;
      return pointWorth * pointsFor(number, bed) + (lackingBeds(number, all).length === 0 ? winWorth : later);
    };
    const missWorth = worthOf('MISS');
    return bestShot(aims, (bed) => (pointsFor(number, bed) > 0 ? worthOf(bed) : missWorth));
  };
  return shotAfter(state.visit ? hitsOf(state.visit) : []).aim;
};

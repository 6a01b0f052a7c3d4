import { itemAt } from '../../lists.ts';
import type { AimFor } from '../match/bot.ts';
import { scatterOf } from '../match/state.ts';
import { aimsAt, bestShot } from '../pub/aiming.ts';
import { afterDart, CRICKET_NUMBERS, hasClosed } from './marks.ts';
import { type CricketState, chalksOf, sidesFrom } from './state.ts';

/** Closes from 20 down, and then scores on what is left open. */
export const aim: AimFor<CricketState> = (state, seat) => {
  const sides = chalksOf(state, sidesFrom(state, seat));
  const openFor = (side: number): number =>
    CRICKET_NUMBERS.findIndex((_, index) => !hasClosed(itemAt(sides, side), index));
  const index = sides.map((_, side) => openFor(side)).find((open) => open >= 0) ?? 0;
  const aims = aimsAt(itemAt(CRICKET_NUMBERS, index), scatterOf(state, seat));
  return bestShot(aims, (bed) => afterDart(sides, 0, bed, state.options.scoring).marks).aim;
};

/** The two rules of thumb that pub players follow. Both aim at trebles and the middle of the bull. */
import { itemAt } from '../../../lists.ts';
import { centreOf } from '../../board/geometry.ts';
import type { Target } from '../../board/target.ts';
import { CRICKET_NUMBERS } from '../marks.ts';
import { BULL, bestRival, INDEXES, isOpen, leadOf, mustClose, type Position } from './position.ts';

function targetOn(index: number): Target {
  const bed = index === BULL ? 'BULL' : (`T${itemAt(CRICKET_NUMBERS, index)}` as const);
  return { bed, aim: centreOf(bed) };
}

function nextToClose({ sides }: Position): number | undefined {
  return INDEXES.find((index) => isOpen(itemAt(sides, 0), index));
}

/** The highest number that can still bring points. In cut-throat they help only if they go to the best rival. */
function nextToScore(position: Position): number | undefined {
  const best = bestRival(position);
  const rivals = best && position.scoring === 'cut-throat' ? [best] : position.sides.slice(1);
  return INDEXES.find((index) => rivals.some((rival) => isOpen(rival, index)));
}

/** Closes from 20 down to the bull, and scores only once there is nothing left to close. */
export function closeFirst(position: Position): Target {
  return targetOn(nextToClose(position) ?? nextToScore(position) ?? BULL);
}

/** Until it leads, throws at the highest number that it could score on, closed yet or not. Then closes from 20 down. */
export function leadThenClose(position: Position): Target {
  const index = leadOf(position) > 0 || mustClose(position) ? undefined : nextToScore(position);
  return index === undefined ? closeFirst(position) : targetOn(index);
}

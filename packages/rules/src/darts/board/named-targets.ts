import { BEDS, centreOf, innerCentreOf, NUMBERS, scoreOf } from './geometry.ts';
import type { Target } from './target.ts';

/** The 82 targets: each bed that scores, highest first since the first wins a tie, and then the inner singles. */
export const TARGETS: readonly Target[] = [
  ...BEDS.filter((bed) => bed !== 'MISS')
    .sort((one, other) => scoreOf(other).points - scoreOf(one).points)
    .map((bed) => ({ bed, aim: centreOf(bed) })),
  ...NUMBERS.map((number): Target => ({ bed: `S${number}`, aim: innerCentreOf(number) })),
];

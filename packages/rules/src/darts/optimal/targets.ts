import { BEDS, type Bed, centreOf, NUMBERS, polarSpot, roundSpot, type Spot, scoreOf, WIRES } from '../board.ts';

/** A named place to aim. */
export interface Target {
  readonly bed: Bed;
  readonly aim: Spot;
}

const INNER_SINGLE_RADIUS = (WIRES.outerBull + WIRES.trebleIn) / 2;

/** The 82 targets: each bed that scores, highest first since the first wins a tie, and then the inner singles. */
export const TARGETS: readonly Target[] = [
  ...BEDS.filter((bed) => bed !== 'MISS')
    .sort((one, other) => scoreOf(other).points - scoreOf(one).points)
    .map((bed) => ({ bed, aim: centreOf(bed) })),
  ...NUMBERS.map(
    (number, wedge): Target => ({ bed: `S${number}`, aim: roundSpot(polarSpot(INNER_SINGLE_RADIUS, wedge)) }),
  ),
];

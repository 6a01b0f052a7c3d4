/**
 * Checkouts in the style of a pub chart, worked out from the habits behind such charts: finish on a double that halves
 * well, set it up with a big single if one will do, and go for the bull only when nothing else is left.
 */
import { BEDS, type Bed, scoreOf } from '../board/geometry.ts';
import { afterDart, type LegRules } from './scoring.ts';

type Route = readonly Bed[];

const MOST_WITH_A_DART = 60;
const DOUBLES_BEST_FIRST = [16, 20, 8, 12, 18, 10, 4, 2, 14, 6, 19, 17, 15, 13, 11, 9, 7, 5, 3, 1];
const DOUBLES: Route = DOUBLES_BEST_FIRST.map((number): Bed => `D${number}`);
const SINGLES: Route = Array.from({ length: 20 }, (_, index): Bed => `S${20 - index}`);
/** A missed treble below 10 leaves too much for the next dart, so charts pass over them. */
const BIG_TREBLES: Route = Array.from({ length: 11 }, (_, index): Bed => `T${20 - index}`);

function worth(beds: Route, points: number): Bed | undefined {
  return beds.find((bed) => scoreOf(bed).points === points);
}

function inOne(score: number, finishes: Route): Route | null {
  const finish = worth(finishes, score);
  return finish ? [finish] : null;
}

function inTwo(score: number, finishes: Route): Route | null {
  for (const setUps of [SINGLES, BIG_TREBLES]) {
    for (const finish of finishes) {
      const setUp = worth(setUps, score - scoreOf(finish).points);
      if (setUp) return [setUp, finish];
    }
  }
  return null;
}

function inThree(score: number, finishes: Route): Route | null {
  // Best is a treble whose single, the likeliest miss, still leaves a finish.
  const forgiving = BIG_TREBLES.slice(0, 4).filter((bed) => checkout(score - scoreOf(bed).number, 2));
  for (const first of [...forgiving, ...BIG_TREBLES]) {
    const rest = inTwo(score - scoreOf(first).points, finishes);
    if (rest) return [first, ...rest];
  }
  return null;
}

const TREBLES: Route = SINGLES.map((_, index): Bed => `T${20 - index}`);

/** The beds that each rule finishes on, best first. */
const FINISHES: Readonly<Record<LegRules['out'], Route>> = {
  double: DOUBLES,
  master: [...DOUBLES, ...TREBLES],
  straight: [...SINGLES, ...DOUBLES, ...TREBLES, '25'],
};

/** The rarest finishes need the bull, or a small treble, to set them up. */
function byAnyRoute(score: number, dartsInHand: number, out: LegRules['out']): Route | null {
  const finish = BEDS.find((bed) => afterDart(score, bed, out) === 0);
  if (finish || dartsInHand <= 1) return finish ? [finish] : null;
  for (const first of [...TREBLES, 'BULL', '25'] as const) {
    const left = afterDart(score, first, out);
    const rest = left > 0 && left <= MOST_WITH_A_DART * (dartsInHand - 1) && byAnyRoute(left, dartsInHand - 1, out);
    if (rest) return [first, ...rest];
  }
  return null;
}

/** The beds that finish a score with the darts in hand, or null if there is no way. */
export function checkout(score: number, dartsInHand: number, out: LegRules['out'] = 'double'): Route | null {
  if (score > MOST_WITH_A_DART * dartsInHand) return null;
  for (const finishes of [FINISHES[out], ['BULL'] as const]) {
    for (const search of [inOne, inTwo, inThree].slice(0, dartsInHand)) {
      const route = search(score, finishes);
      if (route) return route;
    }
  }
  return byAnyRoute(score, dartsInHand, out);
}

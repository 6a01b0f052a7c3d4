/**
 * Checkouts in the style of a pub chart, worked out from the habits behind such charts: finish on a double that halves
 * well, set it up with a big single if one will do, and go for the bull only when nothing else is left.
 */
import { type Bed, scoreOf } from './board.ts';

type Route = readonly Bed[];

const HIGHEST_CHECKOUT = 170;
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

/** The beds that finish a score with the darts in hand, or null if there is no way. */
export function checkout(score: number, dartsInHand: number): Route | null {
  if (score > HIGHEST_CHECKOUT) return null;
  for (const finishes of [DOUBLES, ['BULL'] as const]) {
    for (const search of [inOne, inTwo, inThree].slice(0, dartsInHand)) {
      const route = search(score, finishes);
      if (route) return route;
    }
  }
  return null;
}

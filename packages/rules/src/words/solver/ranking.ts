/** What plays can be ranked by. A score is a whole number, and a strength is in tenths. */
export type Measure = 'score' | 'strength';

type Measured = Readonly<Record<Measure, number>>;

/** From about this many plays, counting them is quicker than comparing them. */
const MANY = 100;

const ORDERS: Record<Measure, (a: Measured, b: Measured) => number> = {
  score: (a, b) => b.score - a.score || b.strength - a.strength,
  strength: (a, b) => b.strength - a.strength || b.score - a.score,
};

/** A stable counting sort of indexes, highest key first. */
function sortIndexes(indexes: Int32Array, keys: Int32Array): Int32Array {
  let lowest = keys[0] ?? 0;
  let highest = lowest;
  for (let at = 0; at < keys.length; at++) {
    lowest = Math.min(lowest, keys[at] ?? 0);
    highest = Math.max(highest, keys[at] ?? 0);
  }
  const ends = new Int32Array(highest - lowest + 1);
  for (let at = 0; at < keys.length; at++) {
    const rank = highest - (keys[at] ?? 0);
    ends[rank] = (ends[rank] ?? 0) + 1;
  }
  for (let rank = 1; rank < ends.length; rank++) ends[rank] = (ends[rank] ?? 0) + (ends[rank - 1] ?? 0);
  const sorted = new Int32Array(keys.length);
  for (let at = keys.length - 1; at >= 0; at--) {
    const index = indexes[at] ?? 0;
    const rank = highest - (keys[index] ?? 0);
    const place = (ends[rank] ?? 0) - 1;
    ends[rank] = place;
    sorted[place] = index;
  }
  return sorted;
}

/** Plays, best first. Ties go by the other measure, and then stay in order. */
export function ranked<Play extends Measured>(plays: readonly Play[], by: Measure): Play[] {
  if (plays.length < MANY) return plays.toSorted(ORDERS[by]);
  const indexes = new Int32Array(plays.length);
  const scores = new Int32Array(plays.length);
  const strengths = new Int32Array(plays.length);
  for (let index = 0; index < plays.length; index++) {
    indexes[index] = index;
    scores[index] = plays[index]?.score ?? 0;
    strengths[index] = Math.round(10 * (plays[index]?.strength ?? 0));
  }
  const [first, second] = by === 'score' ? [scores, strengths] : [strengths, scores];
  const order = sortIndexes(sortIndexes(indexes, second), first);
  const sorted = plays.slice();
  for (let place = 0; place < order.length; place++) {
    const play = plays[order[place] ?? 0];
    if (play) sorted[place] = play;
  }
  return sorted;
}

/** Legs won in a range of darts. */
export interface Bar {
  readonly from: number;
  readonly label: string;
  readonly legs: number;
}

/** No leg of 501 takes fewer. */
const FEWEST_DARTS = 9;
const BARS = { fewest: 10, most: 60 };

/** Bars over one range for every player, from their counts of legs won, indexed by darts. Long legs share bars. */
export function finishBars(finishes: readonly (readonly number[])[]): Bar[][] {
  const longest = Math.max(...finishes.map((counts) => counts.findLastIndex((legs) => legs > 0)));
  const span = Math.max(BARS.fewest, longest - FEWEST_DARTS + 1);
  const width = Math.ceil(span / BARS.most);
  return finishes.map((counts) =>
    Array.from({ length: Math.ceil(span / width) }, (_, index) => {
      const from = FEWEST_DARTS + index * width;
      return {
        from,
        label: width === 1 ? String(from) : `${from} to ${from + width - 1}`,
        legs: counts.slice(from, from + width).reduce((total, legs) => total + legs, 0),
      };
    }),
  );
}

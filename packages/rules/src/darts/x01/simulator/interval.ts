const Z_95 = 1.959964;

/** The 95% Wilson score interval for a share, which stays sound near 0 and 1. */
export function shareInterval(wins: number, legs: number): [low: number, high: number] {
  const squared = Z_95 ** 2;
  const spread = Z_95 * Math.sqrt((wins * (legs - wins)) / Math.max(1, legs) + squared / 4);
  const bound = (sign: number): number => (wins + squared / 2 + sign * spread) / (legs + squared);
  return [wins === 0 ? 0 : bound(-1), wins === legs ? 1 : bound(1)];
}

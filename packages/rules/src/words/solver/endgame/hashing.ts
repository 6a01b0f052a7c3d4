/** Keys are 64 bits, as two numbers that are mixed in different ways. With 32, two positions in a long search would share one. */

/** Stirs a number into the first half of a key. */
export function stirLow(key: number, value: number): number {
  const once = Math.imul(key ^ value, 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 15), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** Stirs a number into the second half. */
export function stirHigh(key: number, value: number): number {
  const once = Math.imul(key + value, 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 16), 0x846ca68b);
  return twice ^ (twice >>> 14);
}

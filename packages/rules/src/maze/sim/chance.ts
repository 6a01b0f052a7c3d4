/**
 * Chance is a hash of the seed, the tick and who asks, not a running generator. So a mispredicted roll never shifts
 * anybody else's, and nothing can be known beyond the next seed.
 */
import type { World } from './world.ts';

/** Who rolls. Actors add their index. */
export const DICE = { fruit: 0, ghost: 8, bot: 16 } as const;

/** Stirs a whole number into a 31-bit hash. */
export function mix(hash: number, value: number): number {
  let bits = Math.imul(hash, 0x9e3779b1) + value + 1;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 1;
}

/** A whole number from 0 to `sides - 1`. */
export function roll(world: World, die: number, sides: number): number {
  return mix(mix(world.seed, world.tick), die) % sides;
}

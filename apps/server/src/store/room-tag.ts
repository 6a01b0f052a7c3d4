import { createHash } from 'node:crypto';

/** The length of a room's tag, with which its saved games' ids begin. */
export const TAG_LENGTH = 2;

const TAG_BITS = 10;

function tagOf(bits: number): string {
  return bits.toString(32).padStart(TAG_LENGTH, '0');
}

/** Every tag, in order. */
export const ALL_TAGS: readonly string[] = Array.from({ length: 2 ** TAG_BITS }, (_, bits) => tagOf(bits));

/** Ten bits of a hash of the code. A room and its saved games share it, and so share a Redis hash slot. */
export function roomTag(code: string): string {
  return tagOf(createHash('sha256').update(code).digest().readUInt16BE(0) >>> (16 - TAG_BITS));
}

import { createHash } from 'node:crypto';

/** The length of a room's tag, with which its saved games' ids begin. */
export const TAG_LENGTH = 2;

/** Ten bits of a hash of the code. A room and its saved games share it, and so share a Redis hash slot. */
export function roomTag(code: string): string {
  const bits = createHash('sha256').update(code).digest().readUInt16BE(0) >>> 6;
  return bits.toString(32).padStart(TAG_LENGTH, '0');
}

/** Measures a message that has been parsed already, without encoding it again. */
import { fail } from '@taproom/protocol';
import { MAX_MESSAGE_BYTES, MAX_NESTING } from './limits.ts';

/** About how long a value's JSON is; infinite if it nests too deeply. */
function weigh(value: unknown, depth: number): number {
  if (typeof value === 'string') return value.length + 2;
  if (typeof value !== 'object' || value === null) return 2;
  if (ArrayBuffer.isView(value)) return value.byteLength;
  if (depth > MAX_NESTING) return Number.POSITIVE_INFINITY;
  let weight = 2;
  for (const key in value) {
    weight += key.length + weigh((value as Record<string, unknown>)[key], depth + 1);
    if (weight > MAX_MESSAGE_BYTES) break;
  }
  return weight;
}

/** The refusal for a message that is too large. */
export const TOO_LARGE = fail(
  'invalid',
  `That message is too large: the limit is ${MAX_MESSAGE_BYTES / 1024} kB and ${MAX_NESTING} levels.`,
);

/** Whether a message is beyond the size or nesting limit. */
export function isTooLarge(payload: unknown): boolean {
  return weigh(payload, 1) > MAX_MESSAGE_BYTES;
}

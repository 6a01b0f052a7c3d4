import { mix } from './chance.ts';
import type { World } from './world.ts';

function hashOf(value: unknown): number {
  if (typeof value === 'number') return mix(1, value);
  if (typeof value === 'boolean') return value ? 2 : 3;
  if (value === null) return 4;
  let hash = 5;
  if (typeof value === 'string') {
    for (let at = 0; at < value.length; at++) hash = (Math.imul(hash, 31) + value.charCodeAt(at)) | 0;
  } else if (Array.isArray(value)) {
    for (const item of value) hash = mix(hash, hashOf(item));
  } else {
    // A sum, so that the order of keys does not matter.
    const fields = value as Record<string, unknown>;
    for (const key in fields) hash = (hash + mix(hashOf(key), hashOf(fields[key]))) | 0;
  }
  return hash;
}

/** Sixteen bits over every field of the world, to tell when two copies have drifted apart. */
export function checksum(world: World): number {
  return mix(0, hashOf(world)) & 0xffff;
}

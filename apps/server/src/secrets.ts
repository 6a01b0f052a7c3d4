/** Hashes and dice. Tokens go no further into the server than this. */
import { createHash, randomInt, timingSafeEqual } from 'node:crypto';
import type { PersonId, Random } from '@taproom/rules';
import { roomTag } from './store/room-tag.ts';

const RANDOM_RANGE = 2 ** 48 - 1;

/** The system's secure random source. There is no seed to leak. */
export const secureRandom: Random = () => randomInt(RANDOM_RANGE) / RANDOM_RANGE;

/** A one-way hash, as URL-safe text. */
export function digest(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

/** Whether a guess is a secret that has been set, taking as long whatever the guess. */
export function matchesSecret(guess: string | undefined, secret: string | null): boolean {
  return (
    guess !== undefined && secret !== null && timingSafeEqual(Buffer.from(digest(guess)), Buffer.from(digest(secret)))
  );
}

/** A token's public id in one room: 96 bits, and different in every room so that nobody can be followed around. */
export function personId(tokenDigest: string, code: string): PersonId {
  return digest(`${code}:${tokenDigest}`).slice(0, 16);
}

/** 32 bits. Unlike `randomBytes`, `randomInt` draws on a pool. */
function randomHex(): string {
  return randomInt(2 ** 32)
    .toString(16)
    .padStart(8, '0');
}

/** An id for a game in a room: the room's tag and 64 random bits. */
export function newGameId(code: string): string {
  return roomTag(code) + randomHex() + randomHex();
}

/** Whether text could be a saved game's id. */
export function isGameId(text: string): boolean {
  return /^[0-9a-v]{2}[0-9a-f]{16}$/.test(text);
}

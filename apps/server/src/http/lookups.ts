/** Finding what a URL names. Misses are counted against the caller's address, so that codes can't be guessed. */
import { type Failure, fail, isToken } from '@taproom/protocol';
import { entryRefusal, type PersonId, type Room } from '@taproom/rules';
import type { Request } from 'express';
import { NO_SUCH_ROOM } from '../failures.ts';
import { addressKey } from '../limits.ts';
import type { FoundRoom } from '../rooms/rooms.ts';
import { digest, isGameId, personId } from '../secrets.ts';
import type { Backend } from '../sockets/connection.ts';

/** The answer for an id that names no saved game. */
export const NO_SUCH_GAME = fail('not-found', 'There is no saved game at that link.');

/** What was found, or why not. */
export type Lookup<Found> = { readonly ok: true; readonly found: Found } | Failure;

/** The token in a request's `Authorization` header. */
export function bearerToken(request: Pick<Request, 'get'>): string | undefined {
  return /^Bearer +(\S+)$/i.exec(request.get('authorization') ?? '')?.[1];
}

/** The address that a request's limits are counted against. */
export function addressOf(request: Pick<Request, 'ip'>): string {
  return addressKey(request.ip);
}

/** The room in a request's `:code`. */
export function lookUpRoom(request: Request<{ code: string }>, { limits, rooms }: Backend): Promise<Lookup<FoundRoom>> {
  return limits.lookUp(addressOf(request), NO_SUCH_ROOM, () => rooms.find(request.params.code));
}

/** The person whose token a request bears, if they may enter the room. */
export function guestOf(request: Pick<Request, 'get'>, room: Room): PersonId | null {
  const token = bearerToken(request);
  const person = isToken(token) ? personId(digest(token), room.code) : null;
  return person && !entryRefusal(room, person) ? person : null;
}

/** The text of the saved game in a request's `:id`. */
export function lookUpGame(request: Request<{ id: string }>, { limits, store }: Backend): Promise<Lookup<string>> {
  const { id } = request.params;
  return limits.lookUp(addressOf(request), NO_SUCH_GAME, async () => (isGameId(id) ? store.savedGame(id) : null));
}

/** Finding what a URL names. Misses are counted against the caller's address, so that codes can't be guessed. */
import { fail, isToken } from '@taproom/protocol';
import { entryRefusal, type PersonId, type Room } from '@taproom/rules';
import type { Request } from 'express';
import { NO_SUCH_ROOM } from '../failures.ts';
import type { SavedGame } from '../games/saved-games.ts';
import { addressKey, type Lookup } from '../rate-limits.ts';
import type { FoundRoom } from '../rooms/rooms.ts';
import { digest, isGameId, personId } from '../secrets.ts';
import type { Backend } from '../sockets/connection.ts';

/** The answer for an id that names no saved game. */
export const NO_SUCH_GAME = fail('not-found', 'There is no saved game at that link.');

/** The token in a request's `Authorization` header. */
export function bearerToken(request: Pick<Request, 'get'>): string | undefined {
  return /^Bearer +(\S+)$/i.exec(request.get('authorization') ?? '')?.[1];
}

/** The address that a request's limits are counted against. */
export function addressOf(request: Pick<Request, 'ip'>): string {
  return addressKey(request.ip);
}

function bearerIn(request: Pick<Request, 'get'>, { code }: Room): PersonId | null {
  const token = bearerToken(request);
  return isToken(token) ? personId(digest(token), code) : null;
}

/** The room in a request's `:code`. */
export function lookUpRoom(request: Request<{ code: string }>, { limits, rooms }: Backend): Promise<Lookup<FoundRoom>> {
  const isOwn = ({ live, room }: FoundRoom): boolean => live.knows(bearerIn(request, room) ?? '');
  return limits.lookUp(addressOf(request), NO_SUCH_ROOM, () => rooms.find(request.params.code), isOwn);
}

/** The person whose token a request bears, if they may enter the room. */
export function guestOf(request: Pick<Request, 'get'>, room: Room): PersonId | null {
  const person = bearerIn(request, room);
  return person && !entryRefusal(room, person) ? person : null;
}

/** The saved game in a request's `:id`, counted by its size. An id has 64 random bits, so a right one is never a guess. */
export async function lookUpGame(request: Request<{ id: string }>, backend: Backend): Promise<Lookup<SavedGame>> {
  const { limits, savedGames } = backend;
  const [{ id }, address] = [request.params, addressOf(request)];
  const find = async (): Promise<SavedGame | null> => (isGameId(id) ? savedGames.read(id) : null);
  const lookup =
    (await limits.usedUp('downloads', address)) ?? (await limits.lookUp(address, NO_SUCH_GAME, find, () => true));
  return (lookup.ok && (await limits.download(address, lookup.found.bytes.length))) || lookup;
}

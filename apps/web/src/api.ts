import {
  type CreatedRoom,
  type DescribedRoom,
  fail,
  type ListedRoom,
  type MyRoom,
  type Problem,
  plainMessage,
  type Reply,
  type ResultsPage,
  type Site,
} from '@taproom/protocol';
import type { BookPage, Night } from '@taproom/rules';
import { deviceToken } from './device/identity.ts';
import { tokenFor } from './device/visits.ts';

type Answer<Body> = Promise<Reply<{ readonly body: Body }>>;

async function request<Body>(
  path: string,
  read: (response: Response) => Promise<Body>,
  init?: RequestInit,
): Answer<Body> {
  try {
    const response = await fetch(`/api/${path}`, init);
    if (response.ok) return { ok: true, body: await read(response) };
    const { error } = (await response.json()) as { error: Problem };
    return fail(error.code, plainMessage(error));
  } catch {
    return fail('unavailable', "Can't reach the server. Check your connection and try again.");
  }
}

function bearing(token: string): Record<string, string> {
  return { Authorization: `Bearer ${token}` };
}

/** Sends JSON to a route under `/api`, and reads the JSON that it answers. */
export function postJson<Body>(path: string, body: object, init?: RequestInit): Answer<Body> {
  return request(path, (response) => response.json(), {
    ...init,
    method: 'POST',
    headers: { ...init?.headers, 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  });
}

/** Opens a room with this device as its host. */
export function createRoom(game: string, options: object, password?: string): Answer<CreatedRoom> {
  return postJson('rooms', { game, options, password }, { headers: bearing(deviceToken()) });
}

/** Those of some rooms in which a token has a seat or a role. */
export function fetchMyRooms(token: string, codes: readonly string[]): Answer<{ readonly rooms: readonly MyRoom[] }> {
  return postJson('my-rooms', { codes }, { headers: bearing(token) });
}

/** What this browser's cookie holds. */
export function fetchKeepsake(): Answer<{ readonly keepsake: string | null }> {
  return postJson('device/cookie/read', {});
}

/** Has the server set this browser's cookie, even if the page closes meanwhile. */
export function storeKeepsake(keepsake: string): Answer<unknown> {
  return postJson('device/cookie/write', { keepsake }, { keepalive: true });
}

function fromRoom<Body>(code: string, path: string): Answer<Body> {
  const headers = bearing(tokenFor(code));
  return request(`rooms/${encodeURIComponent(code)}${path}`, (response) => response.json(), { headers });
}

/** A room as this device may see it. */
export function fetchRoom(code: string): Answer<DescribedRoom> {
  return fromRoom(code, '');
}

/** A room's book, but for its list of results. */
export function fetchBook(code: string): Answer<BookPage> {
  return fromRoom(code, '/book');
}

/** Up to `limit` of a room's results, newest first, from before the saved game with this id. */
export function fetchResults(code: string, limit: number, before = ''): Answer<ResultsPage> {
  return fromRoom(code, `/results?${new URLSearchParams({ limit: `${limit}`, before })}`);
}

/** A room's night, up to the saved game with this id. */
export function fetchNight(code: string, until: string): Answer<Night> {
  return fromRoom(code, `/night?${new URLSearchParams({ until })}`);
}

/** The text of a saved game's file. */
export function fetchSavedGame(id: string): Answer<string> {
  return request(`games/${encodeURIComponent(id)}`, (response) => response.text());
}

/** The rooms under "Live now". */
export function fetchLiveRooms(): Answer<{ readonly rooms: readonly ListedRoom[] }> {
  return request('live', (response) => response.json());
}

/** What the server says of itself. */
export function fetchSite(): Answer<Site> {
  return request('site', (response) => response.json());
}

/** The keys of the games' data that the server has, such as each language's word list. */
export function fetchResourceKeys(): Answer<{ readonly keys: readonly string[] }> {
  return request('resources', (response) => response.json());
}

/** Rooms on a running server, for tests and benchmarks alike. */
import { randomUUID } from 'node:crypto';
import { RoomClient } from '../../packages/protocol/src/client/index.ts';
import { findGame } from '../../packages/rules/src/catalog.ts';
import { type Catalog, gameOf } from '../../packages/rules/src/index.ts';

/** Darts that always hit, from the first seat on. */
export const PERFECT = { order: 'seats', throws: 'perfect' };

/** Opens a room, and gives its code and its host's token. */
export async function openRoom(
  url: string,
  options: object = PERFECT,
  game = 'darts',
): Promise<{ code: string; token: string }> {
  const token = randomUUID();
  const response = await fetch(`${url}/api/rooms`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
    body: JSON.stringify({ game, options }),
  });
  if (!response.ok) throw new Error(await response.text());
  return { token, code: ((await response.json()) as { code: string }).code };
}

/** The real client, once it is in the room or has been refused. */
export async function connectClient(
  url: string,
  code: string,
  name: string,
  token: string = randomUUID(),
  catalog: Catalog = findGame,
): Promise<RoomClient> {
  const client = new RoomClient({
    url,
    code,
    name,
    token,
    loadGame: async (game, rules) => gameOf({ game, rules }, catalog),
  });
  await client.until(({ status }) => status === 'live' || status === 'closed');
  return client;
}

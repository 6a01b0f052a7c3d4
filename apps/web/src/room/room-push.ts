/** A room's notifications, for a browser that has agreed to them. */
import type { RoomClient } from '@taproom/protocol/client';
import { noteAllTurns, noteTurn, pushSubscription } from '../device/push.ts';
import { loadMyRooms } from '../home/my-rooms.ts';

export { clearNotice, notePlace, showNotice } from '../device/push.ts';

/** The endpoint that each connection has given its room. A new visit gives it again, in case the room has dropped it. */
const given = new WeakMap<RoomClient, string>();

/** Has the room push to this browser. Resolves with whether it will. */
export async function subscribeTo(client: RoomClient): Promise<boolean> {
  const subscription = await pushSubscription();
  if (!subscription) return false;
  const earlier = given.get(client);
  if (earlier === subscription.endpoint) return true;
  if (earlier) await client.send({ type: 'unsubscribe', endpoint: earlier });
  const { ok } = await client.send({ type: 'subscribe', subscription, origin: location.origin });
  if (ok) given.set(client, subscription.endpoint);
  return ok;
}

/** Has the room forget this browser. */
export async function unsubscribeFrom(client: RoomClient, endpoint: string): Promise<void> {
  given.delete(client);
  await client.send({ type: 'unsubscribe', endpoint });
}

const recounts = new WeakMap<RoomClient, Promise<void>>();

async function recountTurns(): Promise<void> {
  const answer = await loadMyRooms();
  if (answer.ok) await noteAllTurns(answer.rooms.filter(({ yourTurn }) => yourTurn).map(({ code }) => code));
}

/** Keeps the badge in step with a room. Each visit also recounts the others, since a move on another device sends no push. */
export async function countTurn(client: RoomClient, code: string, isWaiting: boolean): Promise<void> {
  if (!recounts.has(client)) recounts.set(client, recountTurns());
  await recounts.get(client);
  await noteTurn(code, isWaiting);
}

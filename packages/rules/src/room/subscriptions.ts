/** Whom the room can reach by Web Push. */
import { accept, refuse } from '../result.ts';
import type { CommandOf } from './commands.ts';
import type { RoomContext, RoomDecision } from './context.ts';
import { belongsHere } from './queries.ts';
import type { Person, Room, Subscription } from './state.ts';

/** A further one replaces a person's oldest. */
const MAX_FOR_A_PERSON = 5;

/** Passers-by can't use up the places of those who play here. */
const MAX_FOR_A_ROOM = { anyone: 100, players: 500 };

/** Adds a browser to those that get this person's notices from this room. */
export function subscribe(
  room: Room,
  person: Person,
  { subscription, origin }: CommandOf<'subscribe'>,
  context: RoomContext,
): RoomDecision {
  const { endpoint, keys } = subscription;
  if (!context.acceptsEndpoint(endpoint)) {
    return refuse(
      'invalid',
      "command.subscription.endpoint: This server sends only to the browsers' own push services, over HTTPS.",
    );
  }
  const own = room.subscriptions.filter((other) => other.person === person.id);
  const known = own.find((other) => other.endpoint === endpoint);
  if (known?.keys.p256dh === keys.p256dh && known.keys.auth === keys.auth && known.origin === origin) return accept([]);
  const isMore = !known && own.length < MAX_FOR_A_PERSON;
  if (isMore && room.subscriptions.length >= MAX_FOR_A_ROOM[belongsHere(room, person.id) ? 'players' : 'anyone']) {
    return refuse('illegal-move', 'This room already sends notices to as many browsers as it can.');
  }
  return accept([{ type: 'room.subscribed', subscription: { person: person.id, endpoint, keys, origin } }]);
}

/** Stops a browser's notices. It is no fault if it had none. */
export function unsubscribe(room: Room, person: Person, { endpoint }: CommandOf<'unsubscribe'>): RoomDecision {
  const isKnown = room.subscriptions.some((other) => other.person === person.id && other.endpoint === endpoint);
  return accept(isKnown ? [{ type: 'room.unsubscribed', person: person.id, endpoint }] : []);
}

/** Some subscriptions, with one added or renewed. */
export function withSubscription(subscriptions: readonly Subscription[], added: Subscription): Subscription[] {
  const others = subscriptions.filter(({ person, endpoint }) => person !== added.person || endpoint !== added.endpoint);
  const surplus = others.filter(({ person }) => person === added.person).slice(0, 1 - MAX_FOR_A_PERSON);
  return [...others.filter((other) => !surplus.includes(other)), added];
}

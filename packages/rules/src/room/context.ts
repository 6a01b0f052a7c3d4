import type { Catalog, Context, Game, Tagged } from '../game.ts';
import type { Random } from '../random.ts';
import { type Refusal, type Result, refuse } from '../result.ts';
import type { RoomEvent } from './events.ts';
import { gameTime, rulesInPlay } from './queries.ts';
import type { Match, Person, PersonId, Room } from './state.ts';

/** How long the host must have been away before any player can start a game. */
export const HOST_WAIT_MS = 3000;

/** Someone who is connected. `away` has the page out of view, and `watching` has it only as a spectator's screen. */
export interface Visitor extends Person {
  readonly status: 'here' | 'away' | 'watching';
}

/** Who is connected to a room, on any node. */
export interface Presence {
  readonly visitors: ReadonlyMap<PersonId, Visitor>;
  /** The play time since which someone has not been `here`; null while they are. */
  absentSince(person: PersonId): number | null;
  /** The play time since which someone has been `here`; null while they are not. */
  hereSince(person: PersonId): number | null;
  /** The play time at which someone was seen to stop being `here`; null if that was not seen. */
  lastSeen(person: PersonId): number | null;
  /** Everyone who is connected, or was in the last few minutes. */
  recentVisitors(): Iterable<PersonId>;
}

/** Everything impure that a room's decisions depend on. */
export interface RoomContext {
  /** Play time in ms. */
  readonly now: number;
  /** In ms since the epoch. */
  readonly time: number;
  readonly random: Random;
  readonly presence: Presence;
  readonly catalog: Catalog;
  /** The data with a `ResourceNeed`'s key; undefined if this server has none. */
  resources(key: string): unknown;
  /** A one-way hash. */
  digest(secret: string): string;
  newGameId(): string;
  /** Whether this server may send pushes to an address. */
  acceptsEndpoint(endpoint: string): boolean;
}

/** The events of an accepted command, or its refusal. */
export type Decision = Result<readonly (RoomEvent | Tagged)[]>;

/** The same, where only the room's own events can come of it. */
export type RoomDecision = Result<readonly RoomEvent[]>;

/** Whether a person is connected with the page in view. */
export function isHere(presence: Pick<Presence, 'visitors'>, person: PersonId | null): boolean {
  return person !== null && presence.visitors.get(person)?.status === 'here';
}

/** For each seat, whether its owner is here. */
export function attendance(seats: Match['seats'], presence: Presence): boolean[] {
  return seats.map((seat) => isHere(presence, seat.owner));
}

/** Refuses a game whose data this server lacks, such as a language's word list. */
export function missingResource(game: Game, options: unknown, context: Pick<RoomContext, 'resources'>): Refusal | null {
  const need = game.resource?.(options);
  return need && context.resources(need.key) === undefined ? refuse('invalid', need.missing) : null;
}

/** What the game is told when it decides. */
export function gameContext(room: Room, context: RoomContext): Context {
  const game = rulesInPlay(room, context.catalog);
  const need = game.resource?.(room.options);
  const playTime = room.match && !game.simultaneous ? gameTime(room.match, context.now) : context.now;
  return {
    now: game.realTime ? context.time : playTime,
    random: context.random,
    attended: attendance(room.seats, context.presence),
    automated: room.seats.map((seat) => seat.bot !== null),
    resources: need && context.resources(need.key),
    memory: room.memories[room.game],
  };
}

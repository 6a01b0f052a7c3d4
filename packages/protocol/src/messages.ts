/** The socket messages, in both directions. docs/protocol.md describes them. */
import {
  type Entry,
  type GameRecord,
  nameSchema,
  type PersonId,
  type RoomView,
  type Visitor,
  wholeNumber,
} from '@taproom/rules';
import * as v from 'valibot';
import type { Problem, Reply } from './replies.ts';

/** The `protocol` of the handshake. */
export const PROTOCOL_VERSION = 1;

/** The payload of `join`. */
export const joinSchema = v.object({
  code: v.string(),
  name: v.nullish(nameSchema, 'Guest'),
  /** Joins only to spectate. */
  watch: v.nullish(v.boolean(), false),
  hidden: v.nullish(v.boolean(), false),
  key: v.optional(v.string()),
  knock: v.nullish(v.boolean(), false),
});

/** What a client sends to `join`. */
export type JoinRequest = v.InferInput<typeof joinSchema>;

/** The part of a `command` that is about its delivery. Its id makes it safe to send twice. */
export const envelopeSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^.{1,64}$/s, 'An id has 1 to 64 characters.')),
  /** If `true`, a move in a real-time game may wait to share the next entry, and is never sent again. */
  gather: v.optional(v.unknown()),
});

/** What a client adds to a command. */
export type Envelope = v.InferInput<typeof envelopeSchema>;

/** The payload of `pulse`. */
export const pulseSchema = v.object({
  hidden: v.optional(v.boolean()),
  /** The client will send another pulse within so many ms. If none comes, it counts as away. */
  within: v.optional(wholeNumber(500, 60_000)),
});

/** Who is connected. Everyone with a seat is listed, but only the first of a large crowd. */
export interface PresenceList {
  readonly visitors: readonly Visitor[];
  /** How many have no seat. */
  readonly spectators: number;
  /** Present while a big screen is open, even one that a player's own browser shows. */
  readonly hasScreen?: true;
}

/** The server's two clocks, in ms. */
export interface Clocks {
  /** Since the epoch. */
  readonly time: number;
  /** Play time, which stands still while the service is down. */
  readonly now: number;
}

/** A room's whole state, as one viewer may see it. */
export interface Sync {
  readonly seq: number;
  readonly view: RoomView;
}

/** The acknowledgement of `join`. */
export type JoinReply = Reply<Sync & Clocks & { readonly you: PersonId; readonly presence: PresenceList }>;

/** The acknowledgement of `command`. */
export type CommandReply = Reply<{ readonly seq: number }>;

/** The acknowledgement of `history`. In the lobby there are no players or events. */
export type HistoryReply = Reply<GameRecord & { readonly seq: number }>;

/** The acknowledgement of `pulse`. `storing` is false while the store is away. */
export type PulseReply = Reply<Clocks & { readonly seq: number; readonly storing: boolean }>;

/** What a client can send. */
export interface ClientMessages {
  join(request: JoinRequest, acknowledge: (reply: JoinReply) => void): void;
  command(command: Envelope & { readonly type: string }, acknowledge: (reply: CommandReply) => void): void;
  history(request: object, acknowledge: (reply: HistoryReply) => void): void;
  pulse(request: v.InferInput<typeof pulseSchema>, acknowledge: (reply: PulseReply) => void): void;
}

/** What the server can send. */
export interface ServerMessages {
  events(entry: Entry): void;
  sync(sync: Sync): void;
  presence(presence: PresenceList): void;
  /** The socket is no longer in its room. */
  ejected(reason: { readonly error: Problem }): void;
}

/** What the players were told during a run, for the checker to hold against the store. */
import type { CommandReply } from '../../packages/protocol/src/messages.ts';
import type { Command, PersonId, RoomView } from '../../packages/rules/src/index.ts';
import type { Inbox } from '../support/push-service.ts';

/** A command and its last answer. */
export interface Sent {
  readonly by: PersonId;
  /** Known only for a command that the harness sent itself: the real client keeps its ids private. */
  readonly id?: string;
  readonly command: Command;
  readonly reply: CommandReply;
}

/** A state that a client showed. */
export interface Seen {
  readonly by: PersonId;
  readonly room: RoomView;
  /** The room had nothing more to do, so this must be the end of the log. */
  readonly isLast: boolean;
}

/** One room's share. */
export interface RoomLedger {
  readonly code: string;
  readonly sent: Sent[];
  readonly seen: Seen[];
  /** For a game that nobody watches, what each player was pushed. */
  inboxes?: ReadonlyMap<PersonId, Inbox>;
}

/** Adds a room to a ledger. */
export function addRoom(ledger: RoomLedger[], code: string): RoomLedger {
  const room = { code, sent: [], seen: [] };
  ledger.push(room);
  return room;
}

/** How many commands a ledger shows acknowledged. */
export function acknowledgedIn(ledger: readonly RoomLedger[]): number {
  return ledger.reduce((sum, { sent }) => sum + sent.filter(({ reply }) => reply.ok).length, 0);
}

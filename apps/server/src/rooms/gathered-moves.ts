/**
 * Moves that wait to share an entry. A real-time game writes one ten times a second anyway, and a steer that is stored
 * just ahead of it plays exactly as if it had been stored on arrival.
 */
import type { CommandReply } from '@taproom/protocol';
import { applyEntry, type Command, decide, type Person, type Refusal, type Tagged } from '@taproom/rules';
import type { Proposal } from './proposals.ts';

const MOST_MOVES = 64;

/** A move, and the way to answer it. */
export interface GatheredMove {
  readonly person: Person;
  readonly command: Command;
  respond(reply: CommandReply): void;
}

/** The moves for one entry. They leave no receipts, since their senders never send them again. */
export class GatheredMoves {
  readonly #moves: GatheredMove[] = [];
  #refusals: (Refusal | null)[] = [];

  /** False if the entry is full. */
  add(move: GatheredMove): boolean {
    if (this.#moves.length === MOST_MOVES) return false;
    this.#moves.push(move);
    return true;
  }

  /** The moves' events and then a proposal's, each decided in the room that those before it leave. */
  before(proposal: Proposal): Proposal {
    return (room, context) => {
      const events: Tagged[] = [];
      let after = room;
      this.#refusals = this.#moves.map(({ person, command }) => {
        const decision = decide(after, person, command, context);
        if (!decision.ok) return decision;
        events.push(...decision.value);
        after = applyEntry(after, { seq: room.seq + 1, at: context.now, events: decision.value }, context.catalog);
        return null;
      });
      return [...events, ...proposal(after, context)];
    };
  }

  /** Tells each sender their own refusal, or else what became of the entry. */
  answer(reply: CommandReply): void {
    for (const [index, { respond }] of this.#moves.entries()) respond(this.#refusals[index] ?? reply);
  }
}

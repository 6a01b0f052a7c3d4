/** The sockets in one room on this node, and what each of them is sent. */
import type { PresenceList, Problem } from '@taproom/protocol';
import {
  type Catalog,
  type Person,
  type Room,
  type RoomView,
  removalRefusal,
  type Viewer,
  viewerOf,
  viewRoom,
} from '@taproom/rules';
import { encodeIfLarge, type LargeJson } from '../large-json.ts';
import { paced, type Steps } from '../pacing.ts';
import { eventFrame, type Frame } from '../wire/frames.ts';
import { flushOutboxes, type Outbox } from '../wire/outbox.ts';
import { EntryFrames, sameItems } from './entry-frames.ts';
import type { NewEntry } from './room-log.ts';

/** So many sockets are written to in a step. A room with more is a crowd, and is served in turns with other rooms. */
const SOCKETS_PER_STEP = 64;

/** A socket that has joined a room. */
export interface Member {
  readonly outbox: Outbox;
  readonly person: Person;
  /** What its limits are counted under. */
  readonly address: string;
  /** Sees what a spectator does, whatever seats the person holds. */
  readonly spectatesOnly: boolean;
  hidden: boolean;
}

/** Ends a step. Its writes are most of its work, so they are made now, while it is being timed. */
function* afterWriting(): Steps {
  flushOutboxes();
  yield;
}

/** The seats whose secrets a member sees. */
export function viewerFor(room: Room, { person, spectatesOnly }: Member): Viewer {
  return viewerOf(room, spectatesOnly ? null : person.id);
}

/** Whether an entry changes a member's seats in mid-game, so that they need a fresh view. */
function hasOtherSeats(member: Member, { before, after }: NewEntry): boolean {
  return before.match?.id === after.match?.id && !sameItems(viewerFor(after, member), viewerFor(before, member));
}

/** A room's local sockets. A change must have been shown before the next is, or a member is added. */
export class Audience {
  readonly members = new Set<Member>();
  /** The last entry that every member has been sent. */
  shownSeq = 0;
  readonly #catalog: Catalog;
  readonly #code: string;
  readonly #onRemove: (member: Member) => void;
  /** Those who have held a seat in the game on the table: the only ones who may see more than a spectator. */
  #insiders = new Set<Member>();
  #lastPresence = '';

  constructor(catalog: Catalog, code: string, onRemove: (member: Member) => void) {
    this.#catalog = catalog;
    this.#code = code;
    this.#onRemove = onRemove;
  }

  get isCrowd(): boolean {
    return this.members.size > SOCKETS_PER_STEP;
  }

  /** The state that a member starts from. */
  viewFor(room: Room, member: Member): Steps<RoomView | LargeJson> {
    return encodeIfLarge(viewRoom(room, viewerFor(room, member), this.#catalog));
  }

  /** Adds a member who is about to be sent their view of this room. */
  add(member: Member, room: Room): void {
    this.members.add(member);
    this.shownSeq = room.seq;
    if (viewerFor(room, member).length > 0) this.#insiders.add(member);
    // Their own first list of who is here may be one that the others never get, so the next goes to all.
    this.#lastPresence = '';
  }

  remove(member: Member): boolean {
    if (!this.members.delete(member)) return false;
    this.#insiders.delete(member);
    this.#onRemove(member);
    return true;
  }

  /**
   * Sends an entry: encoded once for all who see what a spectator does, and apart for each who sees more. A move in a
   * small room is sent at once, and there is then nothing to wait for.
   */
  showEntry(change: NewEntry): Promise<void> | undefined {
    const { before, after, entry } = change;
    const frames = new EntryFrames(change, this.#catalog);
    if (this.isCrowd || after.removed !== before.removed) return paced(this.#code, this.#showInSteps(change, frames));
    if (before.match?.seats !== after.match?.seats) {
      if ([...this.members].some((member) => hasOtherSeats(member, change)))
        return paced(this.#code, this.#showInSteps(change, frames));
      this.#findInsiders(before, after);
    }
    for (const member of this.members) member.outbox.send(this.#frameFor(member, after, frames));
    this.shownSeq = entry.seq;
    return undefined;
  }

  /** Replaces everyone's state. */
  showRoom(room: Room): Promise<void> {
    return paced(this.#code, this.#syncAll(room));
  }

  /** Tells everyone who is connected, if that has changed. */
  async showPresence(presence: PresenceList): Promise<void> {
    const text = JSON.stringify(presence);
    if (text === this.#lastPresence) return;
    this.#lastPresence = text;
    await paced(this.#code, this.#sendTo([...this.members], eventFrame('presence', presence)));
  }

  /** Puts everyone out. */
  ejectAll(error: Problem): Promise<void> {
    return paced(
      this.#code,
      this.#eject(() => error),
    );
  }

  *#showInSteps(change: NewEntry, frames: EntryFrames): Steps {
    const { before, after, entry } = change;
    if (after.removed !== before.removed) yield* this.#ejectRemoved(after);
    if (before.match?.seats !== after.match?.seats) this.#findInsiders(before, after);
    // The players hear first.
    const players = new Set(this.#insiders);
    for (const member of this.#insiders) {
      if (hasOtherSeats(member, change)) yield* this.#sync(member, after);
      else member.outbox.send(this.#frameFor(member, after, frames));
      yield* afterWriting();
    }
    yield* this.#sendTo(
      [...this.members].filter((member) => !players.has(member)),
      frames.open,
    );
    this.shownSeq = entry.seq;
  }

  #frameFor(member: Member, room: Room, frames: EntryFrames): Frame {
    return frames.hasSecrets && this.#insiders.has(member) ? frames.seenBy(viewerFor(room, member)) : frames.open;
  }

  *#sendTo(members: readonly Member[], frame: Frame): Steps {
    for (const [index, member] of members.entries()) {
      if (this.members.has(member)) member.outbox.send(frame);
      if ((index + 1) % SOCKETS_PER_STEP === 0) yield* afterWriting();
    }
  }

  *#syncAll(room: Room): Steps {
    yield* this.#ejectRemoved(room);
    this.#findInsiders(room);
    for (const member of this.members) {
      yield* this.#sync(member, room);
      yield* afterWriting();
    }
    this.shownSeq = room.seq;
  }

  *#sync(member: Member, room: Room): Steps {
    const view = yield* this.viewFor(room, member);
    if (this.members.has(member)) member.outbox.send(eventFrame('sync', { seq: room.seq, view }));
  }

  #ejectRemoved(room: Room): Steps {
    const removed = new Set(room.removed.map(({ id }) => id));
    return this.#eject(({ person: { id } }) => (removed.has(id) ? removalRefusal(room, id)?.error : undefined));
  }

  *#eject(reason: (member: Member) => Problem | undefined): Steps {
    for (const member of this.members) {
      const error = reason(member);
      if (!error) continue;
      this.remove(member);
      member.outbox.send(eventFrame('ejected', { error }));
      yield* afterWriting();
    }
  }

  #findInsiders(...rooms: Room[]): void {
    const isInsider = (member: Member): boolean => rooms.some((room) => viewerFor(room, member).length > 0);
    this.#insiders = new Set([...this.members].filter(isInsider));
  }
}

/** The sockets in one room on this node, and what each of them is sent. */
import type { PresenceList, Problem, Sync } from '@taproom/protocol';
import {
  type Catalog,
  type Entry,
  type Person,
  type Room,
  redactEvents,
  removalRefusal,
  type Viewer,
  viewerOf,
  viewRoom,
} from '@taproom/rules';
import type { ClientSocket, Services, SocketServer } from './services.ts';

/** A socket that has joined a room. */
export interface Member {
  readonly socket: ClientSocket;
  readonly person: Person;
  /** Sees what a spectator does, whatever seats the person holds. */
  readonly spectatesOnly: boolean;
  hidden: boolean;
}

function sameItems(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index]);
}

/** The seats whose secrets a member sees. */
export function viewerFor(room: Room, { person, spectatesOnly }: Member): Viewer {
  return viewerOf(room, spectatesOnly ? null : person.id);
}

/** A room's local sockets. */
export class Audience {
  readonly members = new Set<Member>();
  readonly #io: SocketServer;
  readonly #catalog: Catalog;
  readonly #code: string;
  /** Those who have held a seat in the game on the table: the only ones who may see more than a spectator. */
  #insiders: Member[] = [];
  #lastPresence = '';

  constructor({ io, catalog }: Services, code: string) {
    this.#catalog = catalog;
    this.#io = io;
    this.#code = code;
  }

  /** Adds a member, and gives the state that they start from. */
  add(member: Member, room: Room): Sync {
    this.members.add(member);
    if (viewerFor(room, member).length > 0) this.#insiders.push(member);
    void member.socket.join(this.#code);
    // Their own first list of who is here may be one that the others never get, so the next goes to all.
    this.#lastPresence = '';
    return this.#viewFor(room, member);
  }

  remove(member: Member): boolean {
    if (!this.members.delete(member)) return false;
    this.#insiders = this.#insiders.filter((insider) => insider !== member);
    void member.socket.leave(this.#code);
    return true;
  }

  /** Sends an entry: encoded once for all who see what a spectator does, and apart for each who sees more. */
  showEntry(before: Room, after: Room, { seq, at: time, events }: Entry): void {
    const isNewTurn = before.match?.turnStartedAt !== after.match?.turnStartedAt;
    const at = isNewTurn ? time : undefined;
    if (after.removed !== before.removed) this.eject(({ person }) => removalRefusal(after, person.id)?.error);
    const seatsChanged = before.match?.seats !== after.match?.seats;
    if (seatsChanged) this.#findInsiders(before, after);

    const open = redactEvents(after, events, [], this.#catalog);
    const served: string[] = [];
    for (const member of this.#insiders) {
      const viewer = viewerFor(after, member);
      if (seatsChanged && before.match?.id === after.match?.id && !sameItems(viewer, viewerFor(before, member))) {
        member.socket.emit('sync', this.#viewFor(after, member));
      } else {
        const own = redactEvents(after, events, viewer, this.#catalog);
        if (sameItems(own, open)) continue;
        member.socket.emit('events', { seq, at, events: own });
      }
      served.push(member.socket.id);
    }
    const everyone = this.#io.to(this.#code);
    (served.length > 0 ? everyone.except(served) : everyone).emit('events', { seq, at, events: open });
  }

  /** Replaces everyone's state. */
  showRoom(room: Room): void {
    this.eject(({ person }) => removalRefusal(room, person.id)?.error);
    this.#findInsiders(room);
    for (const member of this.members) member.socket.emit('sync', this.#viewFor(room, member));
  }

  /** Tells everyone who is connected, if that has changed. */
  showPresence(presence: PresenceList): void {
    const text = JSON.stringify(presence);
    if (text !== this.#lastPresence) this.#io.to(this.#code).emit('presence', presence);
    this.#lastPresence = text;
  }

  /** Puts out each member for whom there is a reason. */
  eject(reason: (member: Member) => Problem | undefined): void {
    for (const member of this.members) {
      const error = reason(member);
      if (error && this.remove(member)) member.socket.emit('ejected', { error });
    }
  }

  #viewFor(room: Room, member: Member): Sync {
    return { seq: room.seq, view: viewRoom(room, viewerFor(room, member), this.#catalog) };
  }

  #findInsiders(...rooms: Room[]): void {
    this.#insiders = [...this.members].filter((member) => rooms.some((room) => viewerFor(room, member).length > 0));
  }
}

/** The sockets in one room on this node, and what each of them is sent. */
import type { Problem, Roll, Sync } from '@taproom/protocol';
import {
  type Entry,
  type Person,
  type Room,
  redactEvents,
  removalRefusal,
  type Viewer,
  viewerOf,
  viewRoom,
} from '@taproom/rules';
import { findGame } from '@taproom/rules/catalog';
import type { ClientSocket, SocketServer } from './services.ts';

/** One socket's stay in a room. */
export interface Member {
  readonly socket: ClientSocket;
  readonly person: Person;
  /** Sees what a spectator does, whatever seats the person holds. */
  readonly watch: boolean;
  hidden: boolean;
}

function sameItems(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index]);
}

/** The seats whose secrets a member sees. */
export function viewerFor(room: Room, { person, watch }: Member): Viewer {
  return viewerOf(room, watch ? null : person.id);
}

/** The whole state for a member. */
export function syncFor(room: Room, member: Member): Sync {
  return { seq: room.seq, view: viewRoom(room, viewerFor(room, member), findGame) };
}

/** A room's local sockets. */
export class Audience {
  readonly members = new Set<Member>();
  readonly #io: SocketServer;
  readonly #code: string;
  /** Those who have held a seat in the game on the table: the only ones who may see more than a spectator. */
  #insiders: Member[] = [];

  constructor(io: SocketServer, code: string) {
    this.#io = io;
    this.#code = code;
  }

  add(member: Member, room: Room): void {
    this.members.add(member);
    if (viewerFor(room, member).length > 0) this.#insiders.push(member);
    void member.socket.join(this.#code);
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

    const open = redactEvents(after, events, [], findGame);
    const served: string[] = [];
    for (const member of this.#insiders) {
      const viewer = viewerFor(after, member);
      if (seatsChanged && before.match?.id === after.match?.id && !sameItems(viewer, viewerFor(before, member))) {
        member.socket.emit('sync', syncFor(after, member));
      } else {
        const own = redactEvents(after, events, viewer, findGame);
        if (sameItems(own, open)) continue;
        member.socket.emit('events', { seq, at, events: own });
      }
      served.push(member.socket.id);
    }
    this.#io.to(this.#code).except(served).emit('events', { seq, at, events: open });
  }

  /** Replaces everyone's state. */
  showRoom(room: Room): void {
    this.eject(({ person }) => removalRefusal(room, person.id)?.error);
    this.#findInsiders(room);
    for (const member of this.members) member.socket.emit('sync', syncFor(room, member));
  }

  showRoll(roll: Roll): void {
    this.#io.to(this.#code).emit('presence', roll);
  }

  /** Puts out each member for whom there is a reason. */
  eject(reason: (member: Member) => Problem | undefined): void {
    for (const member of this.members) {
      const error = reason(member);
      if (error && this.remove(member)) member.socket.emit('ejected', { error });
    }
  }

  #findInsiders(...rooms: Room[]): void {
    this.#insiders = [...this.members].filter((member) => rooms.some((room) => viewerFor(room, member).length > 0));
  }
}

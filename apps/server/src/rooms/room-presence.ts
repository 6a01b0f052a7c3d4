/** Who is connected to a room: this node's sockets, merged with the expiring records that other nodes keep in the store. */
import type { PresenceList } from '@taproom/protocol';
import { displayName, isHere, isInParty, type PersonId, type Presence, type Room, type Visitor } from '@taproom/rules';
import type { Member } from './audience.ts';
import type { ServiceClock } from './service-clock.ts';

const SPECTATORS_NAMED = 60;
/** A phone in a pocket drops its link. Whoever left this lately still counts as one of the party when the room is locked. */
const RECENT = { ms: 15 * 60_000, people: 2000 };
const STRENGTH: Readonly<Record<Visitor['status'], number>> = { watching: 0, away: 1, here: 2 };

/** One visitor for each person. With several tabs open, the most present one counts. */
function merge(visitors: Iterable<Visitor>): Map<PersonId, Visitor> {
  const merged = new Map<PersonId, Visitor>();
  for (const visitor of visitors) {
    const known = merged.get(visitor.id);
    if (!known || STRENGTH[visitor.status] >= STRENGTH[known.status]) merged.set(visitor.id, visitor);
  }
  return merged;
}

function asVisitor({ person, spectatesOnly, hidden }: Member): Visitor {
  if (spectatesOnly) return { ...person, status: 'watching' };
  return { ...person, status: hidden ? 'away' : 'here' };
}

/** Whether a spectator must be listed however large the crowd. */
function hasBusiness(room: Room, id: PersonId): boolean {
  return id === room.host || id === room.chalker || room.claims.some(({ person }) => person.id === id);
}

/** A room's presence, as far as this node knows. */
export class RoomPresence implements Presence {
  visitors = new Map<PersonId, Visitor>();
  readonly #leftAt = new Map<PersonId, number>();
  readonly #cameAt = new Map<PersonId, number>();
  /** When each person's last connection ended, oldest first. */
  readonly #disconnectedAt = new Map<PersonId, number>();
  readonly #now: () => number;
  /** Absences from before this node took the room up are counted from then. */
  readonly #since: number;
  #local: Visitor[] = [];
  #remote: Visitor[] = [];

  constructor(clock: Pick<ServiceClock, 'read'>) {
    this.#now = () => clock.read().now;
    this.#since = this.#now();
  }

  /** How many sockets this node has in the room. */
  get localCount(): number {
    return this.#local.length;
  }

  /** Whether another node has sockets in the room, and so runs it too. */
  get isShared(): boolean {
    return this.#remote.length > 0;
  }

  absentSince(person: PersonId): number | null {
    return isHere(this, person) ? null : (this.#leftAt.get(person) ?? this.#since);
  }

  hereSince(person: PersonId): number | null {
    return this.#cameAt.get(person) ?? null;
  }

  lastSeen(person: PersonId): number | null {
    return this.#leftAt.get(person) ?? null;
  }

  recentVisitors(): PersonId[] {
    this.#forgetOldVisitors();
    return [...this.visitors.keys(), ...this.#disconnectedAt.keys()];
  }

  /** This node's record for the store. */
  record(): string | null {
    return this.#local.length > 0 ? JSON.stringify(this.#local) : null;
  }

  setLocal(members: Iterable<Member>): void {
    this.#local = Array.from(members, asVisitor);
    this.#remerge();
  }

  setRemote(records: readonly string[]): void {
    if (records.length === 0 && this.#remote.length === 0) return;
    this.#remote = records.toSorted().flatMap((record) => JSON.parse(record) as Visitor[]);
    this.#remerge();
  }

  /** What clients are shown. */
  list(room: Room): PresenceList {
    const visitors: Visitor[] = [];
    let spectators = 0;
    for (const visitor of this.visitors.values()) {
      if (isInParty(room, visitor.id)) visitors.push(visitor);
      else if (++spectators <= SPECTATORS_NAMED || hasBusiness(room, visitor.id)) {
        visitors.push({ ...visitor, name: displayName(room, visitor) });
      }
    }
    return { visitors, spectators };
  }

  #remerge(): void {
    const before = this.visitors;
    this.visitors = merge([...this.#local, ...this.#remote]);
    const now = this.#now();
    for (const { id } of before.values()) {
      if (!isHere(this, id) && this.#cameAt.delete(id)) this.#leftAt.set(id, now);
      if (!this.visitors.has(id)) this.#disconnectedAt.set(id, now);
    }
    for (const { id, status } of this.visitors.values()) {
      if (status === 'here' && !this.#cameAt.has(id)) this.#cameAt.set(id, now);
      this.#disconnectedAt.delete(id);
    }
    this.#forgetOldVisitors();
  }

  #forgetOldVisitors(): void {
    for (const [id, at] of this.#disconnectedAt) {
      if (this.#now() - at < RECENT.ms && this.#disconnectedAt.size <= RECENT.people) return;
      this.#disconnectedAt.delete(id);
    }
  }
}

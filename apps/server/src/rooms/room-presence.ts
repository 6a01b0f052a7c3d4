/** Who is connected to a room: this node's sockets, merged with the expiring records that other nodes keep in the store. */
import type { PresenceList } from '@taproom/protocol';
import { displayName, isHere, type PersonId, type Presence, partyOf, type Room, type Visitor } from '@taproom/rules';
import type { Member } from './audience.ts';
import type { ServiceClock } from './service-clock.ts';

const SPECTATORS_NAMED = 60;
/** A phone in a pocket drops its link. Whoever left this lately still counts as one of the party when the room is locked. */
const RECENT = { ms: 15 * 60_000, people: 2000 };
const STRENGTH: Readonly<Record<Visitor['status'], number>> = { watching: 0, away: 1, here: 2 };

/** With several tabs open, the most present one counts. */
function stronger(known: Visitor | undefined, next: Visitor): Visitor {
  return known && STRENGTH[known.status] > STRENGTH[next.status] ? known : next;
}

function asVisitor({ person, spectatesOnly, hidden }: Member): Visitor {
  if (spectatesOnly) return { ...person, status: 'watching' };
  return { ...person, status: hidden ? 'away' : 'here' };
}

/** Moves a time to the end of a map that is kept oldest first, and bounded. */
function stamp(times: Map<PersonId, number>, person: PersonId, now: number): void {
  times.delete(person);
  times.set(person, now);
  if (times.size > RECENT.people) times.delete(times.keys().next().value ?? '');
}

/** Whether two states of a room agree on who counts as a spectator, and on which of them are listed. */
export function listsAlike(a: Room, b: Room): boolean {
  const isSameParty = a.seats === b.seats && a.bench === b.bench;
  return isSameParty && a.removed === b.removed && a.claims === b.claims && a.chalker === b.chalker;
}

/** A room's presence, as far as this node knows. One socket's change costs the same in any crowd. */
export class RoomPresence implements Presence {
  readonly visitors = new Map<PersonId, Visitor>();
  readonly #leftAt = new Map<PersonId, number>();
  readonly #cameAt = new Map<PersonId, number>();
  /** When each person's last connection ended, oldest first. */
  readonly #disconnectedAt = new Map<PersonId, number>();
  readonly #now: () => number;
  /** Absences from before this node took the room up are counted from then. */
  readonly #since: number;
  /** This node's sockets. */
  readonly #tabs = new Map<PersonId, Set<Member>>();
  /** Those of them that are big screens. A player's other tab can hide one from `visitors`. */
  readonly #screens = new Set<Member>();
  #hasRemoteScreen = false;
  #localCount = 0;
  #remote = new Map<PersonId, Visitor>();
  #remoteRecords = '';

  constructor(clock: Pick<ServiceClock, 'read'>) {
    this.#now = () => clock.read().now;
    this.#since = this.#now();
  }

  /** How many sockets this node has in the room. */
  get localCount(): number {
    return this.#localCount;
  }

  /** Whether another node has sockets in the room, and so runs it too. */
  get isShared(): boolean {
    return this.#remote.size > 0;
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

  /** Whether someone is among the `recentVisitors`. */
  hasSeen(person: PersonId): boolean {
    this.#forgetOldVisitors();
    return this.visitors.has(person) || this.#disconnectedAt.has(person);
  }

  /** This node's record for the store. */
  record(): string | null {
    const [screen] = this.#screens;
    const visitors = [...this.#tabs.keys()].map((id) => this.#localVisitor(id));
    return visitors.length > 0 ? JSON.stringify(screen ? [asVisitor(screen), ...visitors] : visitors) : null;
  }

  /** Takes note of a socket that has come, or has been hidden or shown. */
  set(member: Member): void {
    const tabs = this.#tabs.get(member.person.id) ?? new Set();
    if (!tabs.has(member)) this.#localCount++;
    this.#tabs.set(member.person.id, tabs.add(member));
    if (member.spectatesOnly) this.#screens.add(member);
    this.#merge(member.person.id);
  }

  delete(member: Member): void {
    const tabs = this.#tabs.get(member.person.id);
    if (!tabs?.delete(member)) return;
    this.#localCount--;
    this.#screens.delete(member);
    if (tabs.size === 0) this.#tabs.delete(member.person.id);
    this.#merge(member.person.id);
  }

  setRemote(records: readonly string[]): void {
    const sorted = records.toSorted();
    const text = sorted.join();
    if (text === this.#remoteRecords) return;
    this.#remoteRecords = text;
    const before = this.#remote;
    this.#remote = new Map();
    const visitors = sorted.flatMap((record) => JSON.parse(record) as Visitor[]);
    this.#hasRemoteScreen = visitors.some(({ status }) => status === 'watching');
    for (const visitor of visitors) {
      this.#remote.set(visitor.id, stronger(this.#remote.get(visitor.id), visitor));
    }
    for (const id of new Set([...before.keys(), ...this.#remote.keys()])) this.#merge(id);
  }

  /** What clients are shown. */
  list(room: Room): PresenceList {
    const party = new Set(partyOf(room).flatMap(({ owner }) => (owner && this.visitors.has(owner) ? owner : [])));
    const listed = new Set<PersonId | null>();
    let named = 0;
    for (const id of this.visitors.keys()) {
      if (!party.has(id) && ++named > SPECTATORS_NAMED) break;
      listed.add(id);
    }
    // These are listed however large the crowd.
    for (const id of [...party, room.host, room.chalker, ...room.claims.map(({ person }) => person.id)]) listed.add(id);
    const visitors = [...listed]
      .flatMap((id) => this.visitors.get(id ?? '') ?? [])
      .map((visitor) => (party.has(visitor.id) ? visitor : { ...visitor, name: displayName(room, visitor) }));
    const hasScreen = this.#screens.size > 0 || this.#hasRemoteScreen;
    return { visitors, spectators: this.visitors.size - party.size, ...(hasScreen && { hasScreen }) };
  }

  #localVisitor(id: PersonId): Visitor | undefined {
    return Array.from(this.#tabs.get(id) ?? [], asVisitor).reduce<Visitor | undefined>(stronger, undefined);
  }

  #merge(id: PersonId): void {
    const [local, remote] = [this.#localVisitor(id), this.#remote.get(id)];
    const visitor = remote ? stronger(local, remote) : local;
    const now = this.#now();
    if (visitor) {
      this.visitors.set(id, visitor);
      this.#disconnectedAt.delete(id);
    } else if (this.visitors.delete(id)) stamp(this.#disconnectedAt, id, now);
    if (visitor?.status === 'here') this.#cameAt.set(id, this.#cameAt.get(id) ?? now);
    else if (this.#cameAt.delete(id)) stamp(this.#leftAt, id, now);
  }

  #forgetOldVisitors(): void {
    for (const [id, at] of this.#disconnectedAt) {
      if (this.#now() - at < RECENT.ms) return;
      this.#disconnectedAt.delete(id);
    }
  }
}

/** A room on this node: lets sockets in and out, and joins its writer to its audience, its timers and the other nodes. */
import {
  type CommandReply,
  type Failure,
  fail,
  type HistoryReply,
  type JoinReply,
  type ListedRoom,
} from '@taproom/protocol';
import {
  accept,
  belongsHere,
  type Command,
  decide,
  entryRefusal,
  isInParty,
  isSeated,
  knock,
  noticesOf,
  type PersonId,
  type Room,
  type RoomContext,
  type RoomEvent,
  rulesInPlay,
  summarise,
} from '@taproom/rules';
import { NO_SUCH_ROOM, UNAVAILABLE } from '../failures.ts';
import { LargeJson } from '../large-json.ts';
import { MAX_SPECTATORS } from '../limits.ts';
import { inTurn, paced } from '../pacing.ts';
import { digest, newGameId, secureRandom } from '../secrets.ts';
import type { Encodable } from '../wire/frames.ts';
import { Audience, type Member } from './audience.ts';
import { historyOf } from './history.ts';
import type { Appended, LogChange } from './room-log.ts';
import { listsAlike, RoomPresence } from './room-presence.ts';
import { type RoomNews, RoomSubscription } from './room-subscription.ts';
import { RoomWriter } from './room-writer.ts';
import { runUnwatched, type Woken } from './run-unwatched.ts';
import { Scheduler } from './scheduler.ts';
import type { PlayClock } from './service-clock.ts';
import type { Services } from './services.ts';

/** A move is gathered only if the room is due to write an entry within this time. */
const LONGEST_GATHER_MS = 120;
/** In a fuller game, late news of the others too often moves a player's own character. */
const MOST_SEATS_GATHERED = 4;
const LONG_LOG_BYTES = 256 * 1024;
const CROWDED = fail('rate-limited', `This room already has ${MAX_SPECTATORS} spectators.`);

/** How a request whose answer may be large is answered. */
export interface Answering<Answer> {
  /** Counts a large answer against the limits, and gives the refusal if it is too much. */
  afford(bytes: number): Promise<Failure | null>;
  /** Gets the answer inside the queue, so that no entry can reach the socket before it. */
  respond(reply: Answer): void;
}

/** How a socket asks to come in. */
interface Admission extends Answering<Encodable<JoinReply, 'view'>> {
  /** A handover link's key. */
  readonly key: string | undefined;
  /** Whether to tell the host, if the room is locked. */
  readonly knocks: boolean;
}

/** A room held in memory. */
export class LiveRoom {
  readonly code: string;
  readonly clock: PlayClock;
  readonly #services: Services;
  readonly #writer: RoomWriter;
  readonly #audience: Audience;
  readonly #presence: RoomPresence;
  readonly #subscription: RoomSubscription;
  readonly #scheduler: Scheduler;

  constructor(services: Services, code: string) {
    this.code = code;
    this.clock = services.clock;
    this.#services = services;
    this.#writer = new RoomWriter(services, code, {
      context: () => this.#context(),
      show: (change) => this.#show(change),
      onStored: (change) => {
        this.#schedule();
        this.#sendNotices(change);
      },
      onCaughtUp: () => this.#schedule(),
    });
    this.#presence = new RoomPresence(services.clock);
    this.#audience = new Audience(services.catalog, code, (member) => this.#presence.delete(member));
    this.#subscription = new RoomSubscription(services, code, this.#presence, (news) => this.#hear(news));
    this.#scheduler = new Scheduler(services, this.#presence, (proposal) => this.#writer.propose(proposal));
  }

  /** The room as of the last entry that this node has seen. */
  get room(): Room | null {
    return this.#writer.head?.room ?? null;
  }

  /** The last entry that all of this node's sockets have been sent. In a crowd it can be behind the room. */
  get shownSeq(): number {
    return this.#audience.shownSeq;
  }

  /** How many sockets an entry of this person's is sent to, if they are one of a crowd of spectators; otherwise 0. */
  crowdAround(person: PersonId): number {
    const { room } = this;
    const isOneOfCrowd = room && this.#audience.isCrowd && person !== room.host && !isInParty(room, person);
    return isOneOfCrowd ? this.#audience.members.size : 0;
  }

  /** Whether someone has been in the room, and so needed to guess nothing to find it. */
  knows(person: PersonId): boolean {
    const { room } = this;
    return (
      !!room && (belongsHere(room, person) || !!room.guestList?.includes(person) || this.#presence.hasSeen(person))
    );
  }

  /** Whether loading it again would be much work. */
  get isLong(): boolean {
    return (this.#writer.head?.bytesSinceCheckpoint ?? 0) + (this.#writer.head?.checkpointBytes ?? 0) > LONG_LOG_BYTES;
  }

  /** Whether no socket is in the room and nothing is under way. */
  get isIdle(): boolean {
    return this.#audience.members.size === 0 && this.#writer.backlog === 0;
  }

  /** Decides and stores a command, once however often it is sent. */
  command({ person, address }: Member, id: string, command: Command): Promise<CommandReply> {
    const sender = { by: person.id, id };
    return this.#writer.command({ sender, decide: (room, context) => decide(room, person, command, context) }, address);
  }

  /**
   * Keeps a player's move in a real-time game for the entry that is about to be written, and says whether it did. The
   * other players then learn of it later, so only a busy node does this.
   */
  gather({ person }: Member, command: Command, respond: (reply: CommandReply) => void): boolean {
    const { room } = this;
    if (!room || command.type !== 'move' || !isSeated(room, person.id)) return false;
    return this.#services.load.isBusy && this.#isGathering(room) && this.#writer.gather({ person, command, respond });
  }

  /** If another node runs the room too, it may write the next entry, and moves that were kept here would miss it. */
  #isGathering(room: Room): boolean {
    const isDueSoon = !this.#presence.isShared && this.#scheduler.ringsWithin(LONGEST_GATHER_MS);
    return (
      isDueSoon && room.seats.length <= MOST_SEATS_GATHERED && !!rulesInPlay(room, this.#services.catalog).realTime
    );
  }

  #show(change: LogChange): Promise<void> | undefined {
    if (change.type !== 'entry' || !listsAlike(change.before, change.after)) this.#subscription.announceSoon();
    if (change.type === 'entry') return this.#audience.showEntry(change);
    return change.type === 'reloaded'
      ? this.#audience.showRoom(change.room)
      : this.#audience.ejectAll(NO_SUCH_ROOM.error);
  }

  #schedule(): void {
    const { room } = this;
    if (room && this.#subscription.isOn) this.#scheduler.schedule(room, this.#context(), this.#writer.wroteLast);
    else this.#scheduler.stop();
    if (this.#writer.hasGathered && !(room && this.#isGathering(room))) this.#writer.storeGathered();
  }

  /** Only the node that stored a nudge sends its pushes. Nothing waits for them. */
  #sendNotices({ after, entry }: Appended): void {
    if (after.subscriptions.length === 0) return;
    const { push, catalog } = this.#services;
    for (const notice of noticesOf(after, entry.events, entry.at ?? 0, catalog)) {
      const { person, endpoint } = notice.subscription;
      const unsubscribed: RoomEvent = { type: 'room.unsubscribed', person, endpoint };
      push.send(this.code, notice, () => this.#writer.propose(() => [unsubscribed]));
    }
  }

  /** Does what is due in a game over days, for a room that may have no socket on any node. */
  async wake(): Promise<Woken> {
    await this.#writer.hold(async (log) => {
      await this.#subscription.lookElsewhere();
      await log.catchUp();
    });
    const isWatched = (): boolean => this.#subscription.isOn || this.#presence.visitors.size > 0;
    return runUnwatched(this.#writer, isWatched, this.#services);
  }

  /** The room as the store has it now, or null if there is none. */
  current(): Promise<Room | null> {
    return this.#writer.hold(async (log) => {
      await log.catchUp();
      return this.room;
    });
  }

  async #hear(news: RoomNews): Promise<void> {
    if (news.type === 'entry') {
      await this.#writer.hear(news.entry, news.previousNonce);
    } else if (news.type === 'check-log') {
      // A room with work waiting is about to meet the store anyway.
      if (this.#writer.backlog < 2) await this.current();
    } else if (this.room) {
      this.#schedule();
      await this.#audience.showPresence(this.#presence.list(this.room));
    }
  }

  /** Lets a socket in, or tells it why not. `onAdmit` runs first, and only if it is let in. */
  join(member: Member, { key, knocks, afford, respond }: Admission, onAdmit: () => void): Promise<void> {
    return this.#writer.hold(async (log) => {
      // A store that can be read but not written would otherwise let a stalled client back in, only to stall again.
      if (!this.clock.isStoring && !(await this.clock.beat())) return respond(UNAVAILABLE);
      if (!this.#subscription.isOn) {
        await this.#subscription.start();
        await log.catchUp();
      }
      const { room } = this;
      if (!room) return respond(NO_SUCH_ROOM);
      const refusal = entryRefusal(room, member.person.id, key ? { key, context: this.#context() } : undefined);
      if (refusal && knocks)
        await log.commit({ decide: (current) => accept(knock(current, member.person)) }, member.address);
      if (refusal) return respond(refusal);
      if (this.#isCrowdedOut(room, member)) return respond(CROWDED);
      if (!member.outbox.isOpen) return;
      const view = await paced(this.code, this.#audience.viewFor(room, member));
      const tooMuch = view instanceof LargeJson && (await afford(view.bytes));
      if (tooMuch) return respond(tooMuch);
      await inTurn(this.code, () => {
        if (!member.outbox.isOpen) return;
        onAdmit();
        this.#admit(member, room);
        const arrival = { ...this.#services.clock.read(), you: member.person.id, presence: this.#presence.list(room) };
        respond({ ok: true, seq: room.seq, view, ...arrival });
      });
    });
  }

  #admit(member: Member, room: Room): void {
    this.#audience.add(member, room);
    this.#presence.set(member);
    this.#writer.bill.sponsor ??= member.address;
    this.#onPresenceChange();
  }

  #isCrowdedOut(room: Room, { person: { id } }: Member): boolean {
    const { visitors } = this.#presence;
    const isExpected = id === room.host || isInParty(room, id) || visitors.has(id);
    return !isExpected && visitors.size - room.seats.length >= MAX_SPECTATORS;
  }

  has(member: Member): boolean {
    return this.#audience.members.has(member);
  }

  leave(member: Member): void {
    if (this.#audience.remove(member)) this.#onPresenceChange();
  }

  setHidden(member: Member, hidden: boolean): void {
    if (member.hidden === hidden || !this.has(member)) return;
    member.hidden = hidden;
    this.#presence.set(member);
    this.#onPresenceChange();
  }

  #onPresenceChange(): void {
    this.#subscription.announceSoon();
    this.#schedule();
  }

  /** Answers with the current game from its start, as a member may see it, before any later entry is sent. */
  history(member: Member, { afford, respond }: Answering<Encodable<HistoryReply, 'events'>>): Promise<void> {
    return this.#writer.hold(async (log) => {
      await log.catchUp();
      if (!this.#writer.head) return respond(NO_SUCH_ROOM);
      const { events, ...game } = await paced(this.code, historyOf(this.#writer.head, member, this.#services.catalog));
      const tooMuch = await afford(events instanceof LargeJson ? events.bytes : 0);
      await inTurn(this.code, () => respond(tooMuch ?? { ok: true, ...game, events }));
    });
  }

  /** The room for "Live now", if it has asked to be there, is open, and has someone in it. */
  listing(): ListedRoom | null {
    const { room } = this;
    if (!room?.listed || room.guestList || this.#audience.members.size === 0) return null;
    return { ...summarise(room, this.#services.catalog), spectators: this.#presence.list(room).spectators };
  }

  /** Stops its timers, and resolves once what was queued is done. */
  close(): Promise<void> {
    const stop = (): void => {
      this.#subscription.stop();
      this.#scheduler.stop();
    };
    stop();
    this.#writer.storeGathered();
    // A join that was waiting may have started them again.
    return this.#writer.hold(stop);
  }

  #context(): RoomContext {
    const { clock, catalog, resources, push } = this.#services;
    const { now, time } = clock.read();
    return {
      // Another node's clock may be slightly ahead, and play time must never run backwards.
      now: Math.max(now, this.#writer.head?.at ?? 0),
      time,
      random: secureRandom,
      presence: this.#presence,
      catalog,
      resources,
      digest,
      acceptsEndpoint: push.accepts,
      newGameId: () => newGameId(this.code),
    };
  }
}

/**
 * A room on this node. Everything that reads or writes its log goes through one queue. A request is planned by
 * `planAppend`, and then three things happen in order: the entry is stored, broadcast, and what follows is scheduled.
 */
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
  botOnTurn,
  type Command,
  decide,
  entryRefusal,
  isInParty,
  knock,
  noticesOf,
  type PersonId,
  type Room,
  type RoomContext,
  type RoomEvent,
  runsUnwatched,
  summarise,
} from '@taproom/rules';
import { NO_SUCH_ROOM, UNAVAILABLE } from '../failures.ts';
import { LargeJson } from '../large-json.ts';
import { MAX_SPECTATORS } from '../limits.ts';
import { inTurn, paced } from '../pacing.ts';
import { digest, newGameId, secureRandom } from '../secrets.ts';
import { StoreUnavailable } from '../store/store.ts';
import { Audience, type Member } from './audience.ts';
import { historyOf } from './history.ts';
import { type Append, type AppendRequest, planAppend } from './plan-append.ts';
import { botMove, dueEvents, type Proposal } from './proposals.ts';
import { Queue } from './queue.ts';
import { RoomBill } from './room-bill.ts';
import { type LogChange, RoomLog } from './room-log.ts';
import { RoomPresence } from './room-presence.ts';
import { type RoomNews, RoomSubscription } from './room-subscription.ts';
import { Scheduler } from './scheduler.ts';
import type { PlayClock } from './service-clock.ts';
import type { Services } from './services.ts';
import { carried } from './splicing.ts';

const MAX_ATTEMPTS = 25;
/** Enough for a table of bots to throw a round of darts. A room with more to do is woken again. */
const MAX_STEPS_A_WAKE = 40;
/** Bots that think can take longer than a wake's lease, after which another node would think about the same moves. */
const LONGEST_WAKE_MS = 4000;
const MAX_QUEUED = 1000;
const LONG_LOG_BYTES = 256 * 1024;
/** Who counts as a spectator, and which of them are listed, depends on these. */
const LISTED_BY = ['seats', 'bench', 'removed', 'claims', 'chalker'] as const;
const BUSY = fail('rate-limited', 'This room is too busy. Try again in a moment.');
const CROWDED = fail('rate-limited', `This room already has ${MAX_SPECTATORS} spectators.`);

/** How a request whose answer may be large is answered. */
export interface Answering<Reply> {
  /** Counts a large answer against the limits, and gives the refusal if it is too much. */
  afford(bytes: number): Promise<Failure | null>;
  /** Gets the answer inside the queue, so that no entry can reach the socket before it. */
  respond(reply: Reply): void;
}

/** How a socket asks to come in. */
interface Admission extends Answering<JoinReply> {
  /** A handover link's key. */
  readonly key: string | undefined;
  /** Whether to tell the host, if the room is locked. */
  readonly knocks: boolean;
}

/** A room after it has been woken. `isWatched` means that a node with sockets in it is running it. */
export interface Woken {
  readonly room: Room | null;
  readonly isWatched: boolean;
}

/** A room held in memory. */
export class LiveRoom {
  readonly code: string;
  readonly clock: PlayClock;
  readonly #services: Services;
  readonly #queue = new Queue();
  readonly #log: RoomLog;
  readonly #audience: Audience;
  readonly #presence: RoomPresence;
  readonly #subscription: RoomSubscription;
  readonly #scheduler: Scheduler;
  readonly #bill: RoomBill;

  constructor(services: Services, code: string) {
    this.code = code;
    this.clock = services.clock;
    this.#services = services;
    this.#log = new RoomLog(services.store, services.catalog, code);
    this.#bill = new RoomBill(services.storage, code);
    this.#presence = new RoomPresence(services.clock);
    this.#audience = new Audience(services, code, (member) => this.#presence.delete(member));
    this.#subscription = new RoomSubscription(services, code, this.#presence, (news) => this.#hear(news));
    this.#scheduler = new Scheduler(services, this.#presence, (proposal) => this.#propose(proposal));
  }

  /** The room as of the last entry that this node has seen. */
  get room(): Room | null {
    return this.#log.head?.room ?? null;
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
    return (this.#log.head?.bytesSinceCheckpoint ?? 0) + (this.#log.head?.checkpointBytes ?? 0) > LONG_LOG_BYTES;
  }

  /** Whether no socket is in the room and nothing is under way. */
  get isIdle(): boolean {
    return this.#audience.members.size === 0 && this.#queue.length === 0;
  }

  /** Decides and stores a command, once however often it is sent. */
  command({ person, address }: Member, id: string, command: Command): Promise<CommandReply> {
    if (this.#queue.length > MAX_QUEUED) return Promise.resolve(BUSY);
    const request: AppendRequest = {
      sender: { by: person.id, id },
      decide: (room, context) => decide(room, person, command, context),
    };
    return this.#queue.run(() => this.#commit(request, address));
  }

  async #commit(request: AppendRequest, payer: string | undefined): Promise<CommandReply> {
    const { clock, storage } = this.#services;
    if (!clock.isStoring && !(await clock.beat())) return UNAVAILABLE;
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const { head } = this.#log;
      if (!head) return NO_SUCH_ROOM;
      const plan = planAppend(head, request, this.#context());
      if (plan.type === 'answer') return plan.reply;
      const usedUp = plan.type === 'append' && payer !== undefined && storage.refusal(payer);
      if (usedUp) return usedUp;
      const change = plan.type === 'append' && (await this.#store(plan, payer));
      if (change) {
        const showing = this.#broadcast(change);
        this.#schedule();
        this.#sendNotices(change);
        if (showing) await showing;
        return { ok: true, seq: head.room.seq + 1 };
      }
      // A conflict means that another node has written. A refusal may rest on not knowing that it has.
      const wasBehind = await this.#catchUp();
      if (plan.type === 'refusal' && !wasBehind) return plan.reply;
    }
    return UNAVAILABLE;
  }

  async #store(plan: Append, payer: string | undefined): Promise<LogChange | null> {
    const { store, metrics, timers } = this.#services;
    const startedAt = timers.elapsed();
    if (plan.due) await store.due.mark(this.code, plan.due.at, plan.due.stamp);
    const change = await this.#log.append(plan).catch((error: unknown) => {
      // Joins are refused from the moment that a heartbeat fails too, so it does not wait for its turn.
      void this.clock.beat();
      throw error;
    });
    (change ? metrics.entries : metrics.conflicts).inc();
    if (!change) return null;
    metrics.appendSeconds.observe((timers.elapsed() - startedAt) / 1000);
    if (payer === undefined) return change;
    this.#bill.charge(payer, plan, change.savedBytes, this.#log.head?.checkpointSeq ?? 0);
    const { by } = plan.body;
    if (payer !== this.#bill.sponsor && by && (by === plan.after.host || isInParty(plan.after, by)))
      this.#bill.sponsor = payer;
    return change;
  }

  #broadcast(change: LogChange): Promise<void> | undefined {
    const isSameList =
      change.type === 'entry' && LISTED_BY.every((field) => change.after[field] === change.before[field]);
    if (!isSameList) this.#subscription.announceSoon();
    if (change.type === 'entry') return this.#audience.showEntry(change.before, change.after, change.entry);
    return change.type === 'reloaded'
      ? this.#audience.showRoom(change.room)
      : this.#audience.ejectAll(NO_SUCH_ROOM.error);
  }

  #schedule(): void {
    const { room } = this;
    if (room && this.#subscription.isOn) this.#scheduler.schedule(room, this.#context(), this.#log.wroteLast);
    else this.#scheduler.stop();
  }

  /** Only the node that stored a nudge sends its pushes. Nothing waits for them. */
  #sendNotices(change: LogChange): void {
    if (change.type !== 'entry' || change.after.subscriptions.length === 0) return;
    const { after, entry } = change;
    const { push, catalog } = this.#services;
    for (const notice of noticesOf(after, entry.events, entry.at ?? 0, catalog)) {
      const { person, endpoint } = notice.subscription;
      const unsubscribed: RoomEvent = { type: 'room.unsubscribed', person, endpoint };
      push.send(this.code, notice, () => this.#propose(() => [unsubscribed]));
    }
  }

  /** Does what is due in a game over days, for a room that may have no socket on any node. Bots don't pause for an empty room. */
  async wake(): Promise<Woken> {
    await this.#queue.run(async () => {
      await this.#subscription.lookElsewhere();
      await this.#catchUp();
    });
    const { timers } = this.#services;
    const endsAt = timers.elapsed() + LONGEST_WAKE_MS;
    for (let step = 0; step < MAX_STEPS_A_WAKE && timers.elapsed() < endsAt; step++) {
      const { room } = this;
      if (!room || this.#isWatched || !runsUnwatched(room, this.#services)) break;
      // A bot goes before the timer, so that a late wake does not cost it its turn.
      if (botOnTurn(room)) await this.#propose(await botMove(room, this.#services));
      else if (!(await this.#propose(dueEvents))) break;
    }
    return { room: this.room, isWatched: this.#isWatched };
  }

  get #isWatched(): boolean {
    return this.#subscription.isOn || this.#presence.visitors.size > 0;
  }

  /** Appends what a timer or a bot proposes. It throws if that should be tried again later. */
  async #propose(proposal: Proposal): Promise<boolean> {
    const request: AppendRequest = { decide: (room, context) => accept(proposal(room, context)) };
    const reply = await this.#queue.run(() => this.#commit(request, this.#bill.sponsor));
    if (!reply.ok && (reply === UNAVAILABLE || reply.error.code === 'rate-limited'))
      throw new StoreUnavailable(reply.error.message);
    return reply.ok;
  }

  /** The room as the store has it now, or null if there is none. */
  current(): Promise<Room | null> {
    return this.#queue.run(async () => {
      await this.#catchUp();
      return this.room;
    });
  }

  /** Says whether there was anything to catch up on. */
  async #catchUp(): Promise<boolean> {
    return this.#passOn(await this.#log.catchUp());
  }

  async #passOn(changes: readonly LogChange[]): Promise<boolean> {
    for (const [index, change] of changes.entries()) {
      const showing = index === 0 ? this.#broadcast(change) : inTurn(this.code, () => this.#broadcast(change));
      if (showing) await showing;
    }
    if (changes.length > 0) this.#schedule();
    return changes.length > 0;
  }

  async #hear(news: RoomNews): Promise<void> {
    if (news.type === 'entry') {
      await this.#queue.run(async () => this.#passOn(await this.#log.hear(news.entry, news.previousNonce)));
    } else if (news.type === 'check-log') {
      // A room with work waiting is about to meet the store anyway.
      if (this.#queue.length < 2) await this.current();
    } else if (this.room) {
      this.#schedule();
      await this.#audience.showPresence(this.#presence.list(this.room));
    }
  }

  /** Lets a socket in, or tells it why not. `onAdmit` runs first, and only if it is let in. */
  join(member: Member, { key, knocks, afford, respond }: Admission, onAdmit: () => void): Promise<void> {
    return this.#queue.run(async () => {
      // A store that can be read but not written would otherwise let a stalled client back in, only to stall again.
      if (!this.clock.isStoring && !(await this.clock.beat())) return respond(UNAVAILABLE);
      if (!this.#subscription.isOn) {
        await this.#subscription.start();
        await this.#catchUp();
      }
      const { room } = this;
      if (!room) return respond(NO_SUCH_ROOM);
      const refusal = entryRefusal(room, member.person.id, key ? { key, context: this.#context() } : undefined);
      if (refusal && knocks)
        await this.#commit({ decide: (current) => accept(knock(current, member.person)) }, member.address);
      if (refusal) return respond(refusal);
      if (this.#isCrowdedOut(room, member)) return respond(CROWDED);
      if (member.socket.disconnected) return;
      const view = await paced(this.code, this.#audience.viewFor(room, member));
      const tooMuch = view instanceof LargeJson && (await afford(view.bytes));
      if (tooMuch) return respond(tooMuch);
      await inTurn(this.code, () => {
        if (member.socket.disconnected) return;
        onAdmit();
        this.#admit(member, room);
        const arrival = { ...this.#services.clock.read(), you: member.person.id, presence: this.#presence.list(room) };
        respond({ ok: true, seq: room.seq, view: carried(member.socket, view), ...arrival });
      });
    });
  }

  #admit(member: Member, room: Room): void {
    this.#audience.add(member, room);
    this.#presence.set(member);
    this.#bill.sponsor ??= member.address;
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
  history(member: Member, { afford, respond }: Answering<HistoryReply>): Promise<void> {
    return this.#queue.run(async () => {
      await this.#catchUp();
      if (!this.#log.head) return respond(NO_SUCH_ROOM);
      const { events, ...game } = await paced(this.code, historyOf(this.#log.head, member, this.#services.catalog));
      const tooMuch = await afford(events instanceof LargeJson ? events.bytes : 0);
      await inTurn(this.code, () => respond(tooMuch ?? { ok: true, ...game, events: carried(member.socket, events) }));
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
    // A join that was waiting may have started them again.
    return this.#queue.run(async () => stop());
  }

  #context(): RoomContext {
    const { clock, catalog, resources, push } = this.#services;
    const { now, time } = clock.read();
    return {
      // Another node's clock may be slightly ahead, and play time must never run backwards.
      now: Math.max(now, this.#log.head?.at ?? 0),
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

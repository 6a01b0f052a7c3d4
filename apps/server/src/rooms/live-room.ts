/** A room on this node. Everything that reads or writes its log goes through one queue. */
import { type CommandReply, fail, type HistoryReply, type JoinReply, type ListedRoom } from '@taproom/protocol';
import {
  accept,
  type Command,
  type Decision,
  decide,
  entryRefusal,
  isSeated,
  knock,
  type Room,
  type RoomContext,
  redactEvents,
  summarise,
} from '@taproom/rules';
import { findGame } from '@taproom/rules/catalog';
import { NO_SUCH_ROOM, UNAVAILABLE } from '../failures.ts';
import { MAX_SPECTATORS } from '../limits.ts';
import { digest, newGameId, secureRandom } from '../secrets.ts';
import { StoreUnavailable } from '../store/store.ts';
import { Audience, type Member, syncFor, viewerFor } from './audience.ts';
import { Driver, type Proposal } from './driver.ts';
import { Queue } from './queue.ts';
import type { Sender } from './receipts.ts';
import { RoomLog } from './room-log.ts';
import { RoomWatch } from './room-watch.ts';
import type { Services } from './services.ts';

const MAX_ATTEMPTS = 25;
const MAX_QUEUED = 1000;
/** What a full log still takes. */
const ENDS_A_GAME = new Set(['room.cleared', 'room.started', 'room.host-changed']);
const BUSY = fail('rate-limited', 'This room is too busy. Try again in a moment.');
const CROWDED = fail('rate-limited', `This room already has ${MAX_SPECTATORS} spectators.`);
const FULL = fail('rate-limited', 'This game has outgrown its log. The host can end it and start another.');

/** How a socket asks to come in. */
interface Admission {
  /** A handover link's key. */
  readonly key: string | undefined;
  /** Whether to tell the host, if the room is locked. */
  readonly knocks: boolean;
  /** Called once it is certain, so that a refused socket stays where it was. */
  onAdmit(): void;
  respond(reply: JoinReply): void;
}

/** A room held in memory. */
export class LiveRoom {
  readonly code: string;
  readonly #services: Services;
  readonly #queue = new Queue();
  readonly #log: RoomLog;
  readonly #audience: Audience;
  readonly #watch: RoomWatch;
  readonly #driver: Driver;

  constructor(services: Services, code: string) {
    this.code = code;
    this.#services = services;
    this.#audience = new Audience(services.io, code);
    this.#watch = new RoomWatch(services, code, this.#audience, {
      room: () => this.#log.room,
      hear: (entry, previousNonce) => this.#queue.run(() => this.#log.hear(entry, previousNonce)),
      // A room with work waiting is about to meet the store anyway.
      catchUp: async () => this.#queue.length < 2 && this.current(),
      onPresence: () => this.#drive(),
    });
    this.#driver = new Driver(services, {
      context: () => this.#context(),
      propose: (proposal) => this.#propose(proposal),
    });
    this.#log = new RoomLog(services.store, code, {
      onEntry: (before, after, entry) => {
        this.#audience.showEntry(before, after, entry);
        if (after.seats !== before.seats || after.removed !== before.removed || after.claims !== before.claims)
          this.#watch.recount();
        else this.#drive();
      },
      onReload: (room) => {
        this.#audience.showRoom(room);
        this.#watch.recount();
      },
      onGone: () => {
        this.#driver.stop();
        this.#audience.eject(() => NO_SUCH_ROOM.error);
      },
    });
  }

  /** The last entry that this node has seen. */
  get seq(): number {
    return this.#log.room?.seq ?? 0;
  }

  /** Whether no socket is in the room and nothing is under way. */
  get isIdle(): boolean {
    return this.#audience.members.size === 0 && this.#queue.length === 0;
  }

  /** The room for "Live now", if it has asked to be there, is open, and has someone in it. */
  listing(): ListedRoom | null {
    const { room } = this.#log;
    if (!room?.listed || room.guestList || this.#audience.members.size === 0) return null;
    return { ...summarise(room, findGame), spectators: this.#watch.presence.roll(room).spectators };
  }

  /** The room as the store has it now, or null if there is none. */
  current(): Promise<Room | null> {
    return this.#queue.run(async () => {
      await this.#log.catchUp();
      return this.#log.room;
    });
  }

  /** Lets a socket in. The reply is sent from inside the queue, so that no entry can slip between it and the next. */
  join(member: Member, { key, knocks, onAdmit, respond }: Admission): Promise<void> {
    return this.#queue.run(async () => {
      if (!this.#watch.isOn) await this.#watch.start(() => this.#log.catchUp());
      const { room } = this.#log;
      if (!room) return respond(NO_SUCH_ROOM);
      const refusal = entryRefusal(room, member.person.id, key ? { key, context: this.#context() } : undefined);
      if (refusal && knocks) await this.#commit((current) => accept(knock(current, member.person)));
      if (refusal) return respond(refusal);
      if (this.#isShutOut(room, member)) return respond(CROWDED);
      if (member.socket.disconnected) return;
      onAdmit();
      this.#audience.add(member, room);
      this.#watch.recount();
      const presence = this.#watch.rollForNewcomer(room);
      respond({ ok: true, ...syncFor(room, member), ...this.#services.clock.read(), you: member.person.id, presence });
    });
  }

  has(member: Member): boolean {
    return this.#audience.members.has(member);
  }

  leave(member: Member): void {
    if (this.#audience.remove(member)) this.#watch.recount();
  }

  setHidden(member: Member, hidden: boolean): void {
    if (member.hidden === hidden) return;
    member.hidden = hidden;
    this.#watch.recount();
  }

  /** Decides and stores a command, once however often it is sent. */
  command({ person }: Member, id: string, command: Command): Promise<CommandReply> {
    if (this.#queue.length > MAX_QUEUED) return Promise.resolve(BUSY);
    return this.#queue.run(() =>
      this.#commit((room, context) => decide(room, person, command, context), { by: person.id, id }),
    );
  }

  /** The current game from its start, as a member may see it. */
  history(member: Member): Promise<HistoryReply> {
    return this.#queue.run(async () => {
      await this.#log.catchUp();
      const { room } = this.#log;
      if (!room) return NO_SUCH_ROOM;
      const game = await this.#log.readGame(room);
      const { options, players } = game?.started ?? { options: room.options, players: [] };
      const events = redactEvents(room, game?.events ?? [], viewerFor(room, member), findGame);
      return { ok: true, seq: room.seq, game: room.game, options, players, events };
    });
  }

  /** Stops its timers, and resolves once what was queued is done. */
  close(): Promise<void> {
    const stop = (): void => {
      this.#watch.stop();
      this.#driver.stop();
    };
    stop();
    // A join that was waiting may have started them again.
    return this.#queue.run(async () => stop());
  }

  #isShutOut(room: Room, { person: { id } }: Member): boolean {
    const { visitors } = this.#watch.presence;
    const isExpected = id === room.host || isSeated(room, id) || visitors.has(id);
    return !isExpected && visitors.size - room.seats.length >= MAX_SPECTATORS;
  }

  #context(): RoomContext {
    const { now, time } = this.#services.clock.read();
    return {
      now: Math.max(now, this.#log.at),
      time,
      random: secureRandom,
      presence: this.#watch.presence,
      catalog: findGame,
      resources: this.#services.resources,
      digest,
      newGameId: () => newGameId(this.code),
    };
  }

  async #propose(proposal: Proposal): Promise<boolean> {
    const reply = await this.#queue.run(() => this.#commit((room, context) => accept(proposal(room, context))));
    if (reply === UNAVAILABLE || reply === FULL) throw new StoreUnavailable(reply.error.message);
    return reply.ok;
  }

  async #commit(judge: (room: Room, context: RoomContext) => Decision, sender?: Sender): Promise<CommandReply> {
    const { clock, metrics } = this.#services;
    if (!clock.isStoring && !(await clock.beat())) return UNAVAILABLE;
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const { room } = this.#log;
      if (!room) return NO_SUCH_ROOM;
      const storedAt = sender && this.#log.receipts.find(sender);
      if (storedAt !== undefined) return { ok: true, seq: storedAt };
      const context = this.#context();
      const decision = judge(room, context);
      if (!decision.ok) {
        // The refusal may rest on a state that another node has already moved on from.
        if (await this.#log.catchUp()) continue;
        return decision;
      }
      if (!sender && decision.value.length === 0) return fail('stale', 'There is nothing to do.');
      if (this.#log.isFull && !decision.value.some(({ type }) => ENDS_A_GAME.has(type))) return FULL;
      const startedAt = performance.now();
      if (await this.#log.append(room, decision.value, context, sender)) {
        metrics.entries.inc();
        metrics.appendSeconds.observe((performance.now() - startedAt) / 1000);
        return { ok: true, seq: room.seq + 1 };
      }
      metrics.conflicts.inc();
      await this.#log.catchUp();
    }
    return UNAVAILABLE;
  }

  #drive(): void {
    if (this.#watch.isOn && this.#log.room) this.#driver.follow(this.#log.room, this.#log.wroteLast);
  }
}

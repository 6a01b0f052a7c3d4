/**
 * The one way to a room's log. Everything that reads or writes it goes through a queue. A request is planned by
 * `planAppend`, and then three things happen in order: the entry is stored, it is shown, and its sender is answered.
 */
import { type CommandReply, fail } from '@taproom/protocol';
import { accept, type RoomContext, rulesInPlay } from '@taproom/rules';
import { explain, NO_SUCH_ROOM, UNAVAILABLE } from '../failures.ts';
import { inTurn } from '../pacing.ts';
import { type StoredEntry, StoreUnavailable } from '../store/store.ts';
import { pause } from '../timers.ts';
import { type GatheredMove, GatheredMoves } from './gathered-moves.ts';
import { type Append, type AppendRequest, type LogHead, NOTHING_TO_DO, type Plan, planAppend } from './plan-append.ts';
import type { Proposal } from './proposals.ts';
import { Queue } from './queue.ts';
import { RoomBill } from './room-bill.ts';
import { type Appended, type LogChange, RoomLog } from './room-log.ts';
import type { Services } from './services.ts';

const MAX_ATTEMPTS = 25;
const MAX_QUEUED = 1000;
const SLOW_PLAN = { ms: 4, restTimes: 4, longestRestMs: 200 };
const BUSY = fail('rate-limited', 'This room is too busy. Try again in a moment.');

/** What a writer needs of its room. */
export interface WriterHost {
  context(): RoomContext;
  /** Sends a change to the room's sockets. The next waits for the promise, if there is one. */
  show(change: LogChange): Promise<void> | undefined;
  /** Called after this node has stored an entry. */
  onStored(change: Appended): void;
  /** Called after changes from elsewhere have been shown. */
  onCaughtUp(): void;
}

/** What a task can do with the log while it has it to itself. */
export interface HeldLog {
  commit(request: AppendRequest, payer: string | undefined): Promise<CommandReply>;
  catchUp(): Promise<boolean>;
}

/** Moves a log on, by this node's entries and by others'. */
export class RoomWriter {
  readonly bill: RoomBill;
  readonly #services: Services;
  readonly #code: string;
  readonly #host: WriterHost;
  readonly #log: RoomLog;
  readonly #queue = new Queue();
  #gathered: GatheredMoves | null = null;
  #rest: Promise<void> | null = null;

  constructor(services: Services, code: string, host: WriterHost) {
    this.#services = services;
    this.#code = code;
    this.#host = host;
    this.#log = new RoomLog(services.store, services.catalog, code);
    this.bill = new RoomBill(services.storage, code);
  }

  /** The log as of the last entry that this node has seen. Null until it has been read, or if there is none. */
  get head(): LogHead | null {
    return this.#log.head;
  }

  /** Whether the last entry was this node's. */
  get wroteLast(): boolean {
    return this.#log.wroteLast;
  }

  /** How many tasks are running or waiting. */
  get backlog(): number {
    return this.#queue.length;
  }

  /** Whether any moves are waiting for the next proposal. */
  get hasGathered(): boolean {
    return this.#gathered !== null;
  }

  /** Stores a person's command at an address's cost, after any moves that were gathered before it. */
  command(request: AppendRequest, payer: string): Promise<CommandReply> {
    if (this.#queue.length > MAX_QUEUED) return Promise.resolve(BUSY);
    this.storeGathered();
    return this.#queue.run(() => this.#commit(request, payer));
  }

  /** Stores what a timer or a bot proposes, and says whether there was anything. It throws if that should be tried again later. */
  async propose(proposal: Proposal): Promise<boolean> {
    const reply = await this.#queue.run(() => this.#commitWithGathered(proposal));
    if (!reply.ok && (reply === UNAVAILABLE || reply.error.code === 'rate-limited'))
      throw new StoreUnavailable(reply.error.message);
    return reply.ok;
  }

  /** Keeps a move for the next proposal's entry. False if that is full. */
  gather(move: GatheredMove): boolean {
    this.#gathered ??= new GatheredMoves();
    return this.#gathered.add(move);
  }

  /** Stores the gathered moves without waiting for a proposal. Their senders hear of any failure. */
  storeGathered(): void {
    if (this.#gathered) this.propose(() => []).catch(() => undefined);
  }

  /** Shows an entry that another node announced. */
  async hear(entry: StoredEntry, previousNonce: number): Promise<void> {
    await this.#queue.run(async () => this.#passOn(await this.#log.hear(entry, previousNonce)));
  }

  /** Runs a task during which no entry is stored or shown, but by the task itself. */
  hold<Result>(task: (log: HeldLog) => Result | Promise<Result>): Promise<Result> {
    return this.#queue.run(() =>
      task({ commit: (request, payer) => this.#commit(request, payer), catchUp: () => this.#catchUp() }),
    );
  }

  async #commitWithGathered(proposal: Proposal): Promise<CommandReply> {
    const moves = this.#gathered;
    this.#gathered = null;
    const eventsOf = moves?.before(proposal) ?? proposal;
    try {
      const reply = await this.#commit(
        { decide: (room, context) => accept(eventsOf(room, context)) },
        this.bill.sponsor,
      );
      moves?.answer(reply === NOTHING_TO_DO ? { ok: true, seq: this.head?.room.seq ?? 0 } : reply);
      return reply;
    } catch (error) {
      moves?.answer(explain(error, this.#services.log));
      throw error;
    }
  }

  async #commit(request: AppendRequest, payer: string | undefined): Promise<CommandReply> {
    const { clock, storage } = this.#services;
    if (!clock.isStoring && !(await clock.beat())) return UNAVAILABLE;
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      if (this.#rest) await this.#rest;
      const { head } = this.#log;
      if (!head) return NO_SUCH_ROOM;
      const plan = this.#plan(head, request);
      if (plan.type === 'answer') return plan.reply;
      const usedUp = plan.type === 'append' && payer !== undefined && storage.refusal(payer);
      if (usedUp) return usedUp;
      const change = plan.type === 'append' && (await this.#store(plan, payer));
      if (change) {
        const showing = this.#host.show(change);
        this.#host.onStored(change);
        if (showing) await showing;
        return { ok: true, seq: change.entry.seq };
      }
      // A conflict means that another node has written. A refusal may rest on not knowing that it has.
      const wasBehind = await this.#catchUp();
      if (plan.type === 'refusal' && !wasBehind) return plan.reply;
    }
    return UNAVAILABLE;
  }

  /** Some decisions are slow, such as a search for a round's best word. The room then rests, so that others' moves get by. */
  #plan(head: LogHead, request: AppendRequest): Plan {
    const { timers } = this.#services;
    const startedAt = timers.elapsed();
    const plan = planAppend(head, request, this.#host.context());
    const ms = timers.elapsed() - startedAt;
    const isSlow = ms > SLOW_PLAN.ms && !(head.room.match && rulesInPlay(head.room, this.#services.catalog).realTime);
    this.#rest = isSlow ? pause(timers, Math.min(ms * SLOW_PLAN.restTimes, SLOW_PLAN.longestRestMs)) : null;
    return plan;
  }

  async #store(plan: Append, payer: string | undefined): Promise<Appended | null> {
    const { store, clock, metrics, timers } = this.#services;
    const startedAt = timers.elapsed();
    if (plan.due) await store.due.mark(this.#code, plan.due.at, plan.due.stamp);
    let change: Appended | null;
    try {
      change = await this.#log.append(plan);
    } catch (error) {
      // Joins are refused from the moment that a heartbeat fails too, so it does not wait for its turn.
      void clock.beat();
      throw error;
    }
    (change ? metrics.entries : metrics.conflicts).inc();
    if (!change) return null;
    metrics.appendSeconds.observe((timers.elapsed() - startedAt) / 1000);
    if (payer !== undefined) this.bill.charge(payer, plan, change.savedBytes, this.head?.checkpointSeq ?? 0);
    return change;
  }

  /** Says whether there was anything to catch up on. */
  async #catchUp(): Promise<boolean> {
    return this.#passOn(await this.#log.catchUp());
  }

  async #passOn(changes: readonly LogChange[]): Promise<boolean> {
    const host = this.#host;
    for (const [index, change] of changes.entries()) {
      const showing = index === 0 ? host.show(change) : inTurn(this.#code, () => host.show(change));
      if (showing) await showing;
    }
    if (changes.length > 0) host.onCaughtUp();
    return changes.length > 0;
  }
}

/** One client's socket: checks each message's size, rate and shape, and hands it to the socket's room. */
import {
  type ClientMessages,
  envelopeSchema,
  type Failure,
  fail,
  joinSchema,
  type PulseReply,
  pulseSchema,
  type Reply,
} from '@taproom/protocol';
import { check, commandSchema } from '@taproom/rules';
import { explain, NO_SUCH_ROOM } from '../failures.ts';
import type { SavedGames } from '../games/saved-games.ts';
import { MAX_SPECTATORS, MAX_UNANSWERED } from '../limits.ts';
import { isTooLarge, TOO_LARGE } from '../message-size.ts';
import type { RateLimits } from '../rate-limits.ts';
import type { Member } from '../rooms/audience.ts';
import type { LiveList } from '../rooms/live-list.ts';
import type { Answering, LiveRoom } from '../rooms/live-room.ts';
import { Queue } from '../rooms/queue.ts';
import type { FoundRoom, Rooms } from '../rooms/rooms.ts';
import type { Services } from '../rooms/services.ts';
import { personId } from '../secrets.ts';
import { Timer } from '../timers.ts';
import { replyFrame } from '../wire/frames.ts';
import type { Outbox } from '../wire/outbox.ts';

const NOT_JOINED = fail('forbidden', 'Join a room first.');
const TOO_MANY_UNANSWERED = fail('rate-limited', 'Too many of your messages are still waiting for an answer.');

type Respond = (reply: Reply) => void;

/** The parts of the server that sockets and HTTP routes use. */
export interface Backend extends Services {
  readonly rooms: Rooms;
  readonly limits: RateLimits;
  readonly savedGames: SavedGames;
  /** Null if the operator has turned it off. */
  readonly liveList: LiveList | null;
}

/** Who is on the other end. */
export interface Caller {
  readonly tokenDigest: string;
  readonly address: string;
}

interface Membership {
  readonly live: LiveRoom;
  readonly member: Member;
}

/** Serves one socket until it disconnects. */
export class Connection {
  readonly #outbox: Outbox;
  readonly #caller: Caller;
  readonly #backend: Backend;
  readonly #countMessage: () => Failure | null;
  /** Keeps a client's messages in order, so that a command sent straight after `join` finds the room. */
  readonly #queue = new Queue();
  /** Marks the client as away when a pulse that it promised does not come. */
  readonly #pulseOverdue: Timer;
  #membership: Membership | null = null;

  constructor(outbox: Outbox, caller: Caller, backend: Backend) {
    this.#outbox = outbox;
    this.#caller = caller;
    this.#backend = backend;
    this.#countMessage = backend.limits.messageCounter();
    this.#pulseOverdue = new Timer(backend.timers, () =>
      this.#membership?.live.setHidden(this.#membership.member, true),
    );
  }

  /** Takes a message, and answers it if it has a number. */
  receive(name: unknown, payload: unknown, id: number | undefined): void {
    const { metrics, log } = this.#backend;
    const respond: Respond = (reply) => {
      if (!reply.ok) metrics.refusals.inc({ code: reply.error.code });
      if (id !== undefined) this.#outbox.send(replyFrame(id, reply));
    };
    const onError = (error: unknown): void => respond(explain(error, log));
    try {
      this.#route(name as keyof ClientMessages, payload, respond)?.catch(onError);
    } catch (error) {
      onError(error);
    }
  }

  /** Leaves the room that the socket is in, if any. */
  leave(): void {
    this.#pulseOverdue.clear();
    this.#membership?.live.leave(this.#membership.member);
    this.#membership = null;
  }

  #route(name: keyof ClientMessages, payload: unknown, respond: Respond): Promise<void> | void {
    const refusal = this.#countMessage() ?? (isTooLarge(payload) ? TOO_LARGE : null);
    if (refusal) return respond(refusal);
    if (this.#queue.length > MAX_UNANSWERED) return respond(TOO_MANY_UNANSWERED);
    switch (name) {
      case 'command':
        return this.#queue.run(() => this.#command(payload, respond));
      case 'pulse':
        // The client times this answer, so it skips the queue, where it could wait for the store.
        return respond(this.#pulse(payload));
      case 'join':
        return this.#queue.run(() => this.#atItsPace(() => this.#join(payload, respond)));
      case 'history':
        return this.#queue.run(() => this.#atItsPace(() => this.#history(respond)));
      default:
        return respond(fail('invalid', 'There is no such message.'));
    }
  }

  /** Makes an answer that may be large, only once the client has taken the last. One that has gone gets none. */
  async #atItsPace(answer: () => Promise<void>): Promise<void> {
    await this.#outbox.largeTaken;
    if (this.#outbox.isOpen) await answer();
  }

  #answering(respond: Respond): Answering<Reply> {
    return { respond, afford: (bytes) => this.#backend.limits.download(this.#caller.address, bytes) };
  }

  /** The room that the socket is in, unless it has been ejected. */
  #current(): Membership | null {
    return this.#membership?.live.has(this.#membership.member) ? this.#membership : null;
  }

  async #join(payload: unknown, respond: Respond): Promise<void> {
    const request = check(joinSchema, payload, 'join');
    if (!request.ok) return respond(request);
    const { code, name, watch, hidden, key, knock } = request.value;
    const { limits, rooms } = this.#backend;
    const { address, tokenDigest } = this.#caller;
    const isOwn = ({ live }: FoundRoom): boolean => live.knows(personId(tokenDigest, live.code));
    const lookup = await limits.lookUp(address, NO_SUCH_ROOM, () => rooms.find(code), isOwn);
    if (!lookup.ok) return respond(lookup);
    const { live } = lookup.found;
    const member = {
      outbox: this.#outbox,
      person: { id: personId(tokenDigest, live.code), name },
      address,
      spectatesOnly: watch,
      hidden,
    };
    const onAdmit = (): void => {
      this.leave();
      this.#membership = { live, member };
    };
    await live.join(member, { key, knocks: knock, ...this.#answering(respond) }, onAdmit);
  }

  async #command(payload: unknown, respond: Respond): Promise<void> {
    const envelope = check(envelopeSchema, payload, 'command');
    if (!envelope.ok) return respond(envelope);
    const command = check(commandSchema, payload, 'command');
    if (!command.ok) return respond(command);
    const membership = this.#current();
    if (!membership) return respond(NOT_JOINED);
    const { live, member } = membership;
    const isChatter = command.value.type === 'chat' || command.value.type === 'react';
    const crowd = Math.min(live.crowdAround(member.person.id), MAX_SPECTATORS);
    const refusal = (isChatter || crowd > 0) && (await this.#payToSpeak(membership, isChatter, crowd));
    if (refusal) return respond(refusal);
    // A move that waits for the next entry must not hold up this socket's next.
    if (envelope.value.gather === true && live.gather(member, command.value, respond)) return;
    respond(await live.command(member, envelope.value.id, command.value));
  }

  /** Counts chat against its sender, and what a spectator sends to a crowd against the room. */
  async #payToSpeak({ live, member }: Membership, isChatter: boolean, crowd: number): Promise<Failure | null> {
    const { limits } = this.#backend;
    const refusal = isChatter ? await limits.spend('chat', member.person.id) : null;
    if (refusal || crowd === 0) return refusal;
    return limits.spend(isChatter ? 'crowdChatter' : 'crowdCommands', live.code, crowd);
  }

  async #history(respond: Respond): Promise<void> {
    const membership = this.#current();
    if (!membership) return respond(NOT_JOINED);
    const refusal = await this.#backend.limits.usedUp('downloads', this.#caller.address);
    return refusal ? respond(refusal) : membership.live.history(membership.member, this.#answering(respond));
  }

  #pulse(payload: unknown): PulseReply {
    const request = check(pulseSchema, payload, 'pulse');
    if (!request.ok) return request;
    const membership = this.#current();
    if (!membership) return NOT_JOINED;
    const { hidden = false, within } = request.value;
    membership.live.setHidden(membership.member, hidden);
    if (within) this.#pulseOverdue.set(within);
    else this.#pulseOverdue.clear();
    const { clock } = membership.live;
    const { time, now } = clock.read();
    return { ok: true, time, now, seq: membership.live.shownSeq, storing: clock.isStoring };
  }
}

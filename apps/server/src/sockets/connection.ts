/** One client's socket: checks each message's size, rate and shape, and hands it to the socket's room. */
import {
  type ClientMessages,
  commandIdSchema,
  fail,
  joinSchema,
  type PulseReply,
  pulseSchema,
  type Reply,
} from '@taproom/protocol';
import { check, commandSchema } from '@taproom/rules';
import { explain, NO_SUCH_ROOM } from '../failures.ts';
import type { SavedGames } from '../games/saved-games.ts';
import { isTooLarge, MAX_SPECTATORS, MAX_UNANSWERED, type RateLimits, TOO_LARGE } from '../limits.ts';
import type { Member } from '../rooms/audience.ts';
import type { LiveList } from '../rooms/live-list.ts';
import type { Answering, LiveRoom } from '../rooms/live-room.ts';
import { Queue } from '../rooms/queue.ts';
import type { FoundRoom, Rooms } from '../rooms/rooms.ts';
import type { ClientSocket, Services } from '../rooms/services.ts';
import { carriedAway } from '../rooms/splicing.ts';
import { personId } from '../secrets.ts';
import { Timer } from '../timers.ts';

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
  readonly #socket: ClientSocket;
  readonly #caller: Caller;
  readonly #backend: Backend;
  /** Keeps a client's messages in order, so that a command sent straight after `join` finds the room. */
  readonly #queue = new Queue();
  /** Marks the client as away when a pulse that it promised does not come. */
  readonly #pulseOverdue: Timer;
  #membership: Membership | null = null;

  constructor(socket: ClientSocket, caller: Caller, backend: Backend) {
    this.#socket = socket;
    this.#caller = caller;
    this.#backend = backend;
    this.#pulseOverdue = new Timer(backend.timers, () =>
      this.#membership?.live.setHidden(this.#membership.member, true),
    );
    socket.onAny((name: unknown, ...args: unknown[]) => void this.#receive(name, args));
    socket.on('disconnect', () => this.#leave());
  }

  async #receive(name: unknown, args: unknown[]): Promise<void> {
    const { limits, metrics, log } = this.#backend;
    const acknowledge = typeof args.at(-1) === 'function' ? (args.pop() as Respond) : null;
    const respond: Respond = (reply) => {
      if (!reply.ok) metrics.refusals.inc({ code: reply.error.code });
      acknowledge?.(reply);
    };
    const payload = args[0] ?? {};
    try {
      const refusal = (await limits.spend('messages', this.#socket.id)) ?? (isTooLarge(payload) ? TOO_LARGE : null);
      if (refusal) return respond(refusal);
      if (this.#queue.length > MAX_UNANSWERED) return respond(TOO_MANY_UNANSWERED);
      switch (name as keyof ClientMessages) {
        case 'command':
          return respond(await this.#queue.run(() => this.#command(payload)));
        case 'pulse':
          // The client times this answer, so it skips the queue, where it could wait for the store.
          return respond(this.#pulse(payload));
        case 'join':
          return await this.#queue.run(() => this.#atItsPace(() => this.#join(payload, respond)));
        case 'history':
          return await this.#queue.run(() => this.#atItsPace(() => this.#history(respond)));
        default:
          return respond(fail('invalid', 'There is no such message.'));
      }
    } catch (error) {
      respond(explain(error, log));
    }
  }

  /** Makes an answer that may be large, only once the client has taken the last. One that has gone gets none. */
  async #atItsPace(answer: () => Promise<void>): Promise<void> {
    await carriedAway(this.#socket);
    if (this.#socket.connected) await answer();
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
      socket: this.#socket,
      person: { id: personId(tokenDigest, live.code), name },
      address,
      spectatesOnly: watch,
      hidden,
    };
    const onAdmit = (): void => {
      this.#leave();
      this.#membership = { live, member };
    };
    await live.join(member, { key, knocks: knock, ...this.#answering(respond) }, onAdmit);
  }

  async #command(payload: unknown): Promise<Reply> {
    const envelope = check(commandIdSchema, payload, 'command');
    if (!envelope.ok) return envelope;
    const command = check(commandSchema, payload, 'command');
    if (!command.ok) return command;
    const membership = this.#current();
    if (!membership) return NOT_JOINED;
    const { live, member } = membership;
    const { limits } = this.#backend;
    const isChatter = command.value.type === 'chat' || command.value.type === 'react';
    const crowd = Math.min(live.crowdAround(member.person.id), MAX_SPECTATORS);
    const refusal =
      (isChatter && (await limits.spend('chat', member.person.id))) ||
      (crowd > 0 && (await limits.spend(isChatter ? 'crowdChatter' : 'crowdCommands', live.code, crowd)));
    return refusal || live.command(member, envelope.value.id, command.value);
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
    return { ok: true, ...clock.read(), seq: membership.live.shownSeq, storing: clock.isStoring };
  }

  #leave(): void {
    this.#pulseOverdue.clear();
    this.#membership?.live.leave(this.#membership.member);
    this.#membership = null;
  }
}

/**
 * The headless client that the web app, the tests and the benchmarks share. Socket.IO delivers at most once, so this
 * joins again whenever it may have missed something, and sends a command again, under the same id, until it is
 * answered.
 */
import {
  type Command,
  type Entry,
  type Game,
  isSeated,
  type PersonId,
  type RoomView,
  type Tagged,
} from '@taproom/rules';
import type { CommandReply, Envelope, HistoryReply, JoinRequest, PresenceList } from '../messages.ts';
import { fail, isTemporary, type Problem } from '../replies.ts';
import { randomSecret } from '../secrets.ts';
import { ANSWER_TIMEOUT_MS, Link } from './link.ts';
import { type LoadGame, RoomMirror } from './room-mirror.ts';
import { ServerClock } from './server-clock.ts';

const PULSE_MS = 4000;
/** An entry shows all that a pulse would but the time, so for this long after one, entries put the next off. */
const CLOCK_TRUSTED_MS = 30_000;
/** In a real-time game a dead link must be noticed quickly, so that a bot can take over. */
const QUICK_PULSE = { everyMs: 800, withinMs: 2400 };
const RETRY_MS = 500;
const OFFLINE = fail('unavailable', "Can't reach the server.");

/** Where and as whom a client joins. */
export interface RoomClientOptions extends JoinRequest {
  readonly url: string;
  readonly token: string;
  /** Whether to keep trying a room that is locked or has removed this person, rather than close. */
  readonly waitsOutside?: boolean;
  readonly loadGame: LoadGame;
}

/** Everything a client knows. The object is replaced on each change. */
export interface RoomSnapshot {
  /**
   * `stalled` is connected to a server whose store is away. `blocked` reaches the server over HTTP but not by WebSocket.
   * `outside` is waiting to be let in. `closed` is final.
   */
  readonly status: 'connecting' | 'live' | 'stalled' | 'reconnecting' | 'blocked' | 'outside' | 'closed';
  /** Why the server turned this client away. */
  readonly problem: Problem | null;
  readonly room: RoomView | null;
  readonly you: PersonId | null;
  readonly presence: PresenceList;
}

/** One person's connection to one room. */
export class RoomClient {
  readonly clock = new ServerClock();
  readonly #link: Link;
  readonly #socket: Link['socket'];
  readonly #waitsOutside: boolean;
  readonly #mirror: RoomMirror;
  readonly #subscribers = new Set<() => void>();
  readonly #entryListeners = new Set<(entry: Entry) => void>();
  readonly #idPrefix = randomSecret(8);
  #pulseTimer: ReturnType<typeof setTimeout> | undefined;
  #entriesServeUntil = 0;
  #game: Game | null = null;
  #isRealTime = false;
  #commandCount = 0;
  #request: JoinRequest;
  #isJoinScheduled = false;
  #snapshot: RoomSnapshot = {
    status: 'connecting',
    problem: null,
    room: null,
    you: null,
    presence: { visitors: [], spectators: 0 },
  };

  constructor({ url, token, loadGame, waitsOutside = false, ...request }: RoomClientOptions) {
    this.#waitsOutside = waitsOutside;
    this.#request = request;
    this.#mirror = new RoomMirror(loadGame, {
      onRoom: (room, game, entry) => {
        this.#game = game;
        const wasRealTime = this.#isRealTime;
        this.#isRealTime = !!game?.realTime && room.phase === 'playing' && isSeated(room, this.#snapshot.you ?? '');
        if (this.#isRealTime && !wasRealTime) this.pulse();
        else if (entry && !game?.realTime && performance.now() < this.#entriesServeUntil) this.#pulseLater();
        this.#update(
          entry ? { room } : { room, problem: null, status: this.#socket.connected ? 'live' : 'reconnecting' },
        );
        if (entry) for (const listener of this.#entryListeners) listener(entry);
      },
      onLost: () => this.#joinSoon(),
    });
    this.#link = new Link(url, token, {
      onUp: () => this.#join(),
      onDown: (isBlocked) => this.#update({ status: isBlocked ? 'blocked' : 'reconnecting' }),
      onRefused: (problem) => this.close(problem),
    });
    this.#socket = this.#link.socket
      .on('events', (entry) => this.#mirror.apply(entry))
      .on('sync', ({ view }) => this.#mirror.replace(view))
      .on('presence', (presence) => this.#update({ presence }))
      .on('ejected', ({ error }) => this.#turnAway(error));
  }

  /** What is known now. */
  readonly snapshot = (): RoomSnapshot => this.#snapshot;

  /** Calls back on every change, and returns a function that stops it. */
  readonly subscribe = (subscriber: () => void): (() => void) => {
    this.#subscribers.add(subscriber);
    return () => this.#subscribers.delete(subscriber);
  };

  /** Calls back with each entry once it is in the snapshot, and returns a function that stops it. */
  onEntry(listener: (entry: Entry) => void): () => void {
    this.#entryListeners.add(listener);
    return () => this.#entryListeners.delete(listener);
  }

  /** Resolves with the first snapshot, this one included, that meets a condition. */
  until(condition: (snapshot: RoomSnapshot) => unknown): Promise<RoomSnapshot> {
    return new Promise((resolve) => {
      const look = (): void => {
        if (!condition(this.#snapshot)) return;
        stop();
        resolve(this.#snapshot);
      };
      const stop = this.subscribe(look);
      look();
    });
  }

  /** Sends a command until it is answered. By the time it resolves, the snapshot shows what it did. */
  async send(command: Command): Promise<CommandReply> {
    const id = this.#nextId();
    for (;;) {
      const { status, problem } = await this.until((now) => ['live', 'outside', 'closed'].includes(now.status));
      if (status !== 'live') return problem ? { ok: false, error: problem } : OFFLINE;
      const reply = await this.#attempt({ id }, command);
      if (reply.ok || reply.error.code !== 'unavailable') return reply;
      // No answer: check the link. Otherwise the store refused, which a pulse may not show if it is only nearly full.
      if (reply === OFFLINE) this.pulse();
      else this.#joinSoon('stalled');
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }

  /** Sends a command that is worthless if late, such as a steer, and never retries it. */
  sendOnce(command: Command): Promise<CommandReply> {
    const canWait = command.type === 'move' && this.#game?.canWait?.(command.move as Tagged);
    return this.#attempt({ id: this.#nextId(), ...(canWait && { gather: true }) }, command);
  }

  /** The current game from its start. */
  history(): Promise<HistoryReply> {
    if (!this.#socket.connected) return Promise.resolve(OFFLINE);
    return new Promise((resolve) => {
      this.#socket.timeout(ANSWER_TIMEOUT_MS).emit('history', {}, (error, reply) => resolve(error ? OFFLINE : reply));
    });
  }

  /** Asks for a fresh view, for a game that finds its copy is wrong. */
  resync(): void {
    this.#joinSoon();
  }

  /** Joins again under another name, with a handover's key, or with a knock. */
  rejoin(change: Pick<JoinRequest, 'name' | 'key' | 'knock'>): void {
    this.#request = { ...this.#request, ...change };
    this.#join();
  }

  /** Says whether the page is out of view. Coming back also checks the connection, which phones drop unnoticed. */
  setHidden(hidden: boolean): void {
    this.#request = { ...this.#request, hidden };
    this.pulse();
  }

  /** Checks that the link is alive and that no entry was missed, and sets the clock. */
  pulse(): void {
    if (this.#snapshot.status === 'outside') this.#join();
    else if (this.#socket.connected) this.#sendPulse();
  }

  /** Leaves for good. */
  close(problem: Problem | null = null): void {
    this.#update({ status: 'closed', problem });
    clearTimeout(this.#pulseTimer);
    this.#link.close();
  }

  #sendPulse(): void {
    this.#entriesServeUntil = 0;
    this.#pulseLater();
    const request = {
      hidden: this.#request.hidden ?? false,
      within: this.#isRealTime ? QUICK_PULSE.withinMs : undefined,
    };
    const sentAt = performance.now();
    const connection = this.#socket.id;
    this.#socket.timeout(ANSWER_TIMEOUT_MS).emit('pulse', request, (error, reply) => {
      if (connection !== this.#socket.id) return;
      if (error) return this.#link.restart();
      if (!reply.ok) return;
      this.clock.record(reply, sentAt);
      if (!request.within) this.#entriesServeUntil = sentAt + CLOCK_TRUSTED_MS;
      this.#mirror.afterwards(() => {
        const { status, room } = this.#snapshot;
        if (status === 'live' && !reply.storing) this.#joinSoon('stalled');
        else if (room && reply.seq > room.seq) this.#join();
      });
    });
  }

  #pulseLater(): void {
    clearTimeout(this.#pulseTimer);
    this.#pulseTimer = setTimeout(() => this.pulse(), this.#isRealTime ? QUICK_PULSE.everyMs : PULSE_MS);
  }

  #nextId(): string {
    return this.#idPrefix + (this.#commandCount++).toString(36);
  }

  #attempt(envelope: Envelope, command: Command): Promise<CommandReply> {
    // Socket.IO would buffer a command sent while offline, and deliver it when it is out of date.
    if (!this.#socket.connected) return Promise.resolve(OFFLINE);
    return new Promise((resolve) => {
      this.#socket.timeout(ANSWER_TIMEOUT_MS).emit('command', { ...envelope, ...command }, (error, reply) => {
        this.#mirror.afterwards(() => resolve(error ? OFFLINE : reply));
      });
    });
  }

  #join(): void {
    if (!this.#socket.connected) return;
    this.#entriesServeUntil = 0;
    this.#pulseLater();
    const sentAt = performance.now();
    this.#socket.timeout(ANSWER_TIMEOUT_MS).emit('join', this.#request, (error, reply) => {
      if (error) return this.#joinSoon();
      if (reply.ok) {
        this.clock.record(reply, sentAt);
        this.#update({ you: reply.you, presence: reply.presence });
        this.#mirror.replace(reply.view);
      } else if (isTemporary(reply.error)) this.#joinSoon('stalled');
      else if (reply.error.code === 'rate-limited' && this.#snapshot.room) this.#joinSoon();
      else this.#turnAway(reply.error);
    });
  }

  #joinSoon(status: 'stalled' | 'reconnecting' = 'reconnecting'): void {
    this.#update({ status });
    if (this.#isJoinScheduled) return;
    this.#isJoinScheduled = true;
    setTimeout(() => {
      this.#isJoinScheduled = false;
      this.#join();
    }, RETRY_MS);
  }

  #turnAway(problem: Problem): void {
    if (this.#waitsOutside && problem.code === 'forbidden') {
      // An earlier view may still be waiting for its rules to load, and would set the status back to `live`.
      this.#mirror.afterwards(() => this.#update({ status: 'outside', problem }));
    } else this.close(problem);
  }

  #update(change: Partial<RoomSnapshot>): void {
    if (this.#snapshot.status === 'closed') return;
    this.#snapshot = { ...this.#snapshot, ...change };
    for (const subscriber of this.#subscribers) subscriber();
  }
}

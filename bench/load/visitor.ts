import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { type CommandReply, PROTOCOL_VERSION, randomSecret } from '../../packages/protocol/src/index.ts';
import { openMany } from './table.ts';
import { SocketIoWire } from './wire.ts';

const RETRY_MS = 500;
const MAX_RETRIES = 20;
/** As in the real client. */
const CLOCK_TRUSTED_MS = 30_000;

/** Where a room's visitors connect, and how they behave. */
export interface Venue {
  readonly url: string;
  /** A second node, to which every other visitor goes. */
  readonly otherUrl?: string;
  /** They use the leaner exchange, as our own client does. Otherwise they are protocol 1 clients. */
  readonly isLean?: boolean;
}

/** Joins some visitors to a room. The first is its host. */
export function joinAll(
  { url, otherUrl = url }: Venue,
  { code, token }: { code: string; token: string },
  count: number,
): Promise<Visitor[]> {
  return openMany(count, (index) =>
    Visitor.join(index % 2 === 0 ? url : otherUrl, code, `Guest ${index}`, index === 0 ? token : undefined),
  );
}

/** Someone in a room, who sends what the real client would. A refusal ends the benchmark. */
export class Visitor {
  readonly wire: SocketIoWire;
  readonly #idPrefix = randomSecret(8);
  #commands = 0;
  #nextPulse: NodeJS.Timeout | undefined;
  #entriesServeUntil = 0;

  private constructor(wire: SocketIoWire) {
    this.wire = wire;
  }

  /** Connects, and joins a room. */
  static async join(url: string, code: string, name: string, token: string = randomUUID()): Promise<Visitor> {
    const visitor = new Visitor(await SocketIoWire.open(url, { token, protocol: PROTOCOL_VERSION }));
    await visitor.#ask('join', { code, name });
    return visitor;
  }

  /** `excused` is the code of a refusal that can fairly happen. */
  send(command: object, excused?: string): Promise<CommandReply> {
    return this.#ask('command', { id: this.#idPrefix + (this.#commands++).toString(36), ...command }, excused);
  }

  /** Pulses, from a random moment on, until the wire closes. */
  keepPulsing(everyMs: number, within?: number): void {
    const pulse = (): void => {
      void this.#ask('pulse', { hidden: false, within });
      // Real clients come at all times, so theirs would not all run out at once.
      this.#entriesServeUntil = performance.now() + CLOCK_TRUSTED_MS * (this.#nextPulse ? 1 : Math.random());
      this.#nextPulse = timer = setTimeout(pulse, everyMs);
    };
    let timer = setTimeout(pulse, Math.random() * everyMs);
    this.wire.onClose = () => clearTimeout(timer);
  }

  /** Does what our own client does on hearing an entry of a game with turns. */
  putOffPulse(): void {
    if (performance.now() < this.#entriesServeUntil) this.#nextPulse?.refresh();
  }

  async #ask(name: string, payload: object, excused?: string): Promise<CommandReply> {
    let reply = await this.wire.request<CommandReply>(name, payload);
    // An overloaded server times its store out. The real client tries again, so here that shows as delay.
    for (let retries = 0; retries < MAX_RETRIES && !reply.ok && reply.error.code === 'unavailable'; retries++) {
      await delay(RETRY_MS);
      reply = await this.wire.request<CommandReply>(name, payload);
    }
    if (reply.ok || reply.error.code === excused) return reply;
    throw new Error(`${name} ${JSON.stringify(payload)} was refused: ${reply.error.message}`);
  }
}

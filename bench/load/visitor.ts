import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { type CommandReply, PROTOCOL_VERSION, randomSecret } from '../../packages/protocol/src/index.ts';
import { SocketIoWire } from './wire.ts';

const RETRY_MS = 500;
const MAX_RETRIES = 20;

/** Someone in a room, who sends what the real client would. A refusal ends the benchmark. */
export class Visitor {
  readonly wire: SocketIoWire;
  readonly #idPrefix = randomSecret(8);
  #commands = 0;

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
  send(command: object, excused?: string): Promise<void> {
    return this.#ask('command', { id: this.#idPrefix + (this.#commands++).toString(36), ...command }, excused);
  }

  /** Pulses, from a random moment on, until the wire closes. */
  keepPulsing(everyMs: number, within?: number): void {
    const pulse = (): void => {
      void this.#ask('pulse', { hidden: false, within });
      timer = setTimeout(pulse, everyMs);
    };
    let timer = setTimeout(pulse, Math.random() * everyMs);
    this.wire.onClose = () => clearTimeout(timer);
  }

  async #ask(name: string, payload: object, excused?: string): Promise<void> {
    let reply = await this.wire.request<CommandReply>(name, payload);
    // An overloaded server times its store out. The real client tries again, so here that shows as delay.
    for (let retries = 0; retries < MAX_RETRIES && !reply.ok && reply.error.code === 'unavailable'; retries++) {
      await delay(RETRY_MS);
      reply = await this.wire.request<CommandReply>(name, payload);
    }
    if (reply.ok || reply.error.code === excused) return;
    throw new Error(`${name} ${JSON.stringify(payload)} was refused: ${reply.error.message}`);
  }
}

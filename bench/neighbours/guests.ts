/** Bare clients that may be refused or dropped, each from an address that the benchmark picks. */
import { randomUUID } from 'node:crypto';
import { PROTOCOL_VERSION, type Reply } from '../../packages/protocol/src/index.ts';
import { openMany } from '../load/table.ts';
import { SocketIoWire } from '../load/wire.ts';

const DROPPED: Reply = { ok: false, error: { code: 'unavailable', message: 'The socket was closed.' } };

/** The header by which the server takes a request to be from the nth address. */
export function from(address: number): Record<string, string> {
  return { 'x-forwarded-for': `2001:db8:${address.toString(16)}::1` };
}

/** One socket. */
export class Guest {
  readonly wire: SocketIoWire;
  readonly #dropped: Promise<Reply>;

  private constructor(wire: SocketIoWire) {
    this.wire = wire;
    // Parsing megabytes would take a core from the server.
    wire.readReply = (json) => (json.startsWith('[{"ok":true') ? { ok: true } : (JSON.parse(json) as unknown[])[0]);
    wire.socket.removeAllListeners('close').on('error', () => undefined);
    this.#dropped = new Promise((resolve) => wire.socket.once('close', () => resolve(DROPPED)));
  }

  static async connect(url: string, address: number, token: string = randomUUID()): Promise<Guest> {
    return new Guest(await SocketIoWire.open(url, { token, protocol: PROTOCOL_VERSION }, '', from(address)));
  }

  /** Connects and joins a room. It throws if it is refused. */
  static async join(url: string, code: string, address: number, token?: string): Promise<Guest> {
    const guest = await Guest.connect(url, address, token);
    const reply = await guest.ask('join', { code });
    if (!reply.ok) throw new Error(reply.error.message);
    return guest;
  }

  ask(name: string, payload: object = {}): Promise<Reply> {
    return Promise.race([this.wire.request<Reply>(name, payload), this.#dropped]);
  }

  command(fields: object): Promise<Reply> {
    return this.ask('command', { id: randomUUID(), ...fields });
  }
}

/** Fills a room with spectators, each from their own address. */
export function gather(url: string, code: string, count: number): Promise<Guest[]> {
  return openMany(count, (index) => Guest.join(url, code, index));
}

/** How many of some replies were not refusals, in words. */
export function tally(replies: readonly { readonly ok: boolean }[]): string {
  return `${replies.filter(({ ok }) => ok).length} of ${replies.length} served`;
}

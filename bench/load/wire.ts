/** Bare connections. They cost far less than the real clients, which would starve the server of a shared machine. */
import { once } from 'node:events';
import type { Socket } from 'node:net';
import { WebSocket } from 'ws';

/** A WebSocket that counts its bytes. Losing it ends the benchmark, whose figures would be wrong. */
export class Wire {
  readonly socket: WebSocket;
  onClose: () => void = () => {};
  #tcp: Socket | undefined;

  constructor(url: string, headers: Record<string, string> = {}) {
    const options = { perMessageDeflate: false, skipUTF8Validation: true, headers };
    this.socket = new WebSocket(url.replace(/^http/, 'ws'), options);
    this.socket.once('upgrade', (response) => {
      this.#tcp = response.socket;
    });
    this.socket.on('close', (code) => {
      throw new Error(`The server closed ${url} with code ${code}.`);
    });
  }

  /** With the WebSocket's framing, but not TCP's. */
  get bytesDown(): number {
    return this.#tcp?.bytesRead ?? 0;
  }

  get bytesUp(): number {
    return this.#tcp?.bytesWritten ?? 0;
  }

  close(): void {
    this.onClose();
    this.socket.removeAllListeners('close').removeAllListeners('message').terminate();
  }
}

/** A wire that speaks Socket.IO's framing. */
export class SocketIoWire extends Wire {
  /** Given each event's name and its unparsed JSON, `[name, ...arguments]`. */
  onEvent: (name: string, json: string) => void = () => {};
  /** Reads an acknowledgement's JSON, `[reply]`. */
  readReply = (json: string): unknown => (JSON.parse(json) as unknown[])[0];
  readonly #namespace: string;
  readonly #waiting = new Map<number, (reply: unknown) => void>();
  #requests = 0;

  private constructor(url: string, namespace: string, headers?: Record<string, string>) {
    super(`${url}/socket.io/?EIO=4&transport=websocket`, headers);
    this.#namespace = namespace && `${namespace},`;
  }

  /** Connects and shakes hands. */
  static async open(
    url: string,
    auth: object = {},
    namespace = '',
    headers?: Record<string, string>,
  ): Promise<SocketIoWire> {
    const wire = new SocketIoWire(url, namespace, headers);
    await once(wire.socket, 'message');
    wire.socket.on('message', (data) => wire.#receive(data.toString()));
    wire.socket.send(`40${wire.#namespace}${JSON.stringify(auth)}`);
    const greeting = String(await once(wire.socket, 'message').then(([data]) => data));
    if (!greeting.startsWith('40')) throw new Error(`The handshake was refused: ${greeting}`);
    return wire;
  }

  emit(...event: readonly unknown[]): void {
    this.socket.send(`42${this.#namespace}${JSON.stringify(event)}`);
  }

  /** Emits an event, and gives its acknowledgement. */
  request<Reply>(name: string, payload: object): Promise<Reply> {
    const id = this.#requests++;
    this.socket.send(`42${this.#namespace}${id}${JSON.stringify([name, payload])}`);
    return new Promise((resolve) => this.#waiting.set(id, (reply) => resolve(reply as Reply)));
  }

  #receive(packet: string): void {
    const start = packet.indexOf('[');
    if (packet === '2') {
      this.socket.send('3');
    } else if (packet.startsWith('42')) {
      this.onEvent(packet.slice(start + 2, packet.indexOf('"', start + 2)), packet.slice(start));
    } else if (packet.startsWith('43')) {
      const id = Number(packet.slice(2 + this.#namespace.length, start));
      this.#waiting.get(id)?.(this.readReply(packet.slice(start)));
      this.#waiting.delete(id);
    }
  }
}

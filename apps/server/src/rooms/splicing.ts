/**
 * Sends a `LargeJson` without copying it. Socket.IO encodes the message around a marker, and keeps it in order with the
 * rest; the WebSocket then writes the shared pieces in the marker's place, as fragments of the same message.
 */
import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { type ServerOptions, WebSocket, WebSocketServer } from 'ws';
import { LargeJson } from '../large-json.ts';
import type { ClientSocket } from './services.ts';

type Sent = (error?: Error) => void;

class SplicingSocket extends WebSocket {
  /** By their markers, quoted. Null until the first, which most sockets never get. */
  #inserts: Map<string, LargeJson> | null = null;
  #onWritten = (): void => {};

  standIn(json: LargeJson): { toJSON(): string } {
    const marker = randomUUID();
    return {
      // It is noted only as it is encoded, since an answer that nobody asked for is never sent.
      toJSON: () => {
        if (!this.#inserts) this.once('close', () => this.#onWritten());
        this.#inserts = (this.#inserts ?? new Map()).set(`"${marker}"`, json);
        return marker;
      },
    };
  }

  written(): Promise<void> | undefined {
    if (!this.#inserts?.size || this.readyState !== WebSocket.OPEN) return undefined;
    return new Promise((resolve) => {
      this.#onWritten = resolve;
    });
  }

  override send(data: string, options?: object | Sent, onSent?: Sent): void {
    const insert = this.#inserts?.size && [...this.#inserts].find(([marker]) => data.includes(marker));
    if (!insert) {
      super.send(data, options as object, onSent);
      return;
    }
    const [marker, json] = insert;
    const [before = '', after = ''] = data.split(marker);
    for (const piece of [before, ...json.pieces]) super.send(piece, { binary: false, fin: false });
    super.send(after, (error) => {
      this.#inserts?.delete(marker);
      if (this.#inserts?.size === 0) this.#onWritten();
      (typeof options === 'function' ? options : onSent)?.(error);
    });
  }
}

const sockets = new WeakMap<IncomingMessage, SplicingSocket>();

/** The `wsEngine` whose sockets can carry a `LargeJson`. */
export class SplicingServer extends WebSocketServer {
  constructor(options: ServerOptions) {
    super({ ...options, WebSocket: SplicingSocket as typeof WebSocket });
  }

  override handleUpgrade(...[request, stream, head, done]: Parameters<WebSocketServer['handleUpgrade']>): void {
    super.handleUpgrade(request, stream, head, (socket) => {
      if (socket instanceof SplicingSocket) sockets.set(request, socket);
      done(socket, request);
    });
  }
}

/** What to put in one message to a socket, so that it arrives as the value. A message can hold one. */
export function carried<Value>({ request }: ClientSocket, value: Value | LargeJson): Value {
  return (value instanceof LargeJson ? sockets.get(request)?.standIn(value) : value) as Value;
}

/** Resolves once the system has taken all that a socket was to carry, or it has closed. */
export function carriedAway({ request }: ClientSocket): Promise<void> | undefined {
  return sockets.get(request)?.written();
}

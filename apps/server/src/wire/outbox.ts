/**
 * What is sent to one socket. A write costs far more than its bytes, so all that a socket is sent in one tick goes in one
 * write: a player gets their move and its acknowledgement together. Socket.IO writes each message apart, so frames go
 * straight to the connection instead, and only the handshake and the heartbeat are left to it.
 */
import type { Writable } from 'node:stream';
import { MAX_BACKLOG_BYTES } from '../limits.ts';
import { write } from './direct-write.ts';
import type { Frame } from './frames.ts';

const unflushed: Outbox[] = [];

/** Writes at once what would be written at the end of this tick. */
export function flushOutboxes(): void {
  for (const outbox of unflushed.splice(0)) outbox.flush();
}

function flushSoon(outbox: Outbox): void {
  if (unflushed.push(outbox) === 1) process.nextTick(flushOutboxes);
}

/** One socket's messages, in order. */
export class Outbox {
  readonly #connection: Writable;
  readonly #onBacklog: () => void;
  #frames: [Buffer, ...Buffer[]] | null = null;
  #isOpen = true;
  /** The bytes of large messages that the system has yet to take. One long game is not a backlog. */
  #largeBytes = 0;
  #largeTaken: Promise<void> | undefined;

  /** `onBacklog` is called if the client is dropped for not reading. It can reconnect and resync. */
  constructor(connection: Writable, onBacklog: () => void) {
    this.#connection = connection;
    this.#onBacklog = onBacklog;
  }

  get isOpen(): boolean {
    return this.#isOpen && this.#connection.writable;
  }

  /** Resolves once the system has taken every large message so far, or the connection has closed. */
  get largeTaken(): Promise<void> | undefined {
    return this.#largeTaken;
  }

  send(frame: Frame): void {
    if (!Buffer.isBuffer(frame)) this.#sendLarge(frame);
    else if (this.#frames) this.#frames.push(frame);
    else {
      this.#frames = [frame];
      flushSoon(this);
    }
  }

  flush(): void {
    const frames = this.#frames;
    if (!frames) return;
    this.#frames = null;
    if (this.#mayWrite()) write(this.#connection, frames.length === 1 ? frames[0] : Buffer.concat(frames));
  }

  /** Sends what it holds, and nothing after. */
  close(): void {
    this.flush();
    this.#isOpen = false;
  }

  #sendLarge(pieces: readonly Buffer[]): void {
    this.flush();
    if (!this.#mayWrite()) return;
    const bytes = pieces.reduce((sum, piece) => sum + piece.length, 0);
    this.#largeBytes += bytes;
    this.#largeTaken = new Promise((resolve) => {
      const onTaken = (): void => {
        this.#largeBytes -= bytes;
        resolve();
      };
      for (const [index, piece] of pieces.entries())
        this.#connection.write(piece, index === pieces.length - 1 ? onTaken : undefined);
    });
  }

  #mayWrite(): boolean {
    if (!this.isOpen) return false;
    if (this.#connection.writableLength - this.#largeBytes <= MAX_BACKLOG_BYTES) return true;
    // A normal close sends a frame, which would wait behind the backlog.
    this.#connection.destroy();
    this.#onBacklog();
    return false;
  }
}

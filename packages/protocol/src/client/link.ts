/**
 * The socket to a server, and getting it back after a drop. Socket.IO's own retries are off: Firefox delays each
 * WebSocket that follows a failed one, by up to a minute, so this tries again only once the server answers over HTTP.
 */
import { io, type Socket } from 'socket.io-client';
import { type ClientMessages, PROTOCOL_VERSION, type ServerMessages } from '../messages.ts';
import { isTemporary, type Problem } from '../replies.ts';

/** How long an answer may take before the link counts as dead. */
export const ANSWER_TIMEOUT_MS = 5000;
const RETRY_MS = { first: 150, longest: 1500 };
/** After this many sockets in a row have failed while HTTP works, the network is taken to block WebSockets. */
const FAILURES_IF_BLOCKED = 2;

/** What a link reports. */
export interface LinkListener {
  onUp(): void;
  /** `isBlocked` means that the server answers over HTTP, but no WebSocket gets through. */
  onDown(isBlocked: boolean): void;
  /** The server will never accept this handshake. */
  onRefused(problem: Problem): void;
}

async function answersOverHttp(url: string): Promise<boolean> {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), ANSWER_TIMEOUT_MS);
  try {
    const response = await fetch(new URL('/api/site', url), { signal: timeout.signal });
    await response.arrayBuffer();
    return response.ok;
  } catch {
    return false;
  } finally {
    clearTimeout(timer);
  }
}

/** A socket that comes back by itself, until it is closed. */
export class Link {
  readonly socket: Socket<ServerMessages, ClientMessages>;
  readonly #url: string;
  readonly #listener: LinkListener;
  #retryTimer: ReturnType<typeof setTimeout> | undefined;
  #retries = 0;
  #failedSockets = 0;
  #isClosed = false;

  constructor(url: string, token: string, listener: LinkListener) {
    this.#url = url;
    this.#listener = listener;
    this.socket = io(url, {
      auth: { token, protocol: PROTOCOL_VERSION },
      transports: ['websocket'],
      forceNew: true,
      timeout: ANSWER_TIMEOUT_MS,
      reconnection: false,
    })
      .on('connect', () => {
        this.#retries = 0;
        this.#failedSockets = 0;
        listener.onUp();
      })
      .on('connect_error', ({ data }: Error & { data?: Problem }) => {
        if (data && !isTemporary(data)) return listener.onRefused(data);
        if (!data) this.#failedSockets++;
        this.#onDown();
      })
      .on('disconnect', () => this.#onDown());
  }

  /** Drops a socket that has gone quiet, and opens another. */
  restart(): void {
    this.socket.disconnect();
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#retryTimer);
    this.socket.disconnect();
  }

  #onDown(): void {
    // After a sleep, Socket.IO buffers what is sent before it reports the drop, and would send that ahead of the next join.
    this.socket.sendBuffer = [];
    if (this.#isClosed) return;
    this.#listener.onDown(this.#failedSockets >= FAILURES_IF_BLOCKED);
    const wait = Math.min(RETRY_MS.first * 2 ** this.#retries++, RETRY_MS.longest);
    clearTimeout(this.#retryTimer);
    // The jitter spreads out the return of a whole server's clients.
    this.#retryTimer = setTimeout(() => void this.#retry(), wait * (0.5 + Math.random() / 2));
  }

  async #retry(): Promise<void> {
    const isUp = await answersOverHttp(this.#url);
    if (this.#isClosed) return;
    if (isUp) return void this.socket.connect();
    this.#failedSockets = 0;
    this.#onDown();
  }
}

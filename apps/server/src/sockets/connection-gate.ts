/** Who may open a socket at all. */
import type { IncomingMessage } from 'node:http';
import { type Failure, fail, isToken, PROTOCOL_VERSION } from '@taproom/protocol';
import proxyAddress from 'proxy-addr';
import { BAD_TOKEN } from '../failures.ts';
import { MAX_SOCKETS_PER_ADDRESS } from '../limits.ts';
import { addressKey } from '../rate-limits.ts';
import type { Settings } from '../settings.ts';
import type { ClientSocket } from './parser.ts';

const TOO_MANY_SOCKETS = fail(
  'rate-limited',
  `Your address already has ${MAX_SOCKETS_PER_ADDRESS} connections. Close some tabs.`,
);
const FOREIGN_ORIGIN = fail(
  'forbidden',
  "Another site's page may not connect here. If this is your own, set PUBLIC_URL to it.",
);

/**
 * CORS does not cover WebSockets. A request with no origin is allowed: it is not from a browser, so no page is behind
 * it.
 */
function isOwnOrigin({ headers, socket }: IncomingMessage, { publicOrigin, trustProxy }: Settings): boolean {
  const { origin, host } = headers;
  if (origin === undefined || origin === publicOrigin) return true;
  const forwarded = trustProxy(socket.remoteAddress ?? '', 0)
    ? String(headers['x-forwarded-host']).split(',')[0]
    : host;
  // A browser leaves the usual port out of its origin, and some proxies put it into the host.
  const names = [host, forwarded].map((name) => name?.trim().toLowerCase());
  const spellings = names.flatMap((name) => [name, name?.replace(/:(80|443)$/, '')]);
  return URL.canParse(origin) && spellings.includes(new URL(origin).host);
}

/** Checks handshakes, and counts each address's sockets. */
export class ConnectionGate {
  readonly #settings: Settings;
  readonly #open = new Map<string, number>();

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  /** The address that a socket's limits are counted against. */
  addressOf({ request }: ClientSocket): string {
    return addressKey(proxyAddress(request, this.#settings.trustProxy));
  }

  /** Lets a socket in, or says why not. */
  admit(socket: ClientSocket): Failure | null {
    const { auth } = socket.handshake;
    if (!isOwnOrigin(socket.request, this.#settings)) return FOREIGN_ORIGIN;
    if (!isToken(auth.token)) return BAD_TOKEN;
    if (auth.protocol !== PROTOCOL_VERSION) return fail('invalid', `This server speaks protocol ${PROTOCOL_VERSION}.`);
    if (!this.#settings.rateLimits) return null;
    const address = this.addressOf(socket);
    if ((this.#open.get(address) ?? 0) >= MAX_SOCKETS_PER_ADDRESS) return TOO_MANY_SOCKETS;
    this.#count(address, 1);
    socket.conn.once('close', () => this.#count(address, -1));
    return null;
  }

  #count(address: string, change: number): void {
    const count = (this.#open.get(address) ?? 0) + change;
    if (count > 0) this.#open.set(address, count);
    else this.#open.delete(address);
  }
}

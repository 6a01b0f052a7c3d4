/**
 * A push service on loopback, and the browsers behind it. It checks VAPID (RFC 8292) and decrypts (RFC 8291) with
 * node:crypto alone, so it shares no code with the sender. A server accepts it once `PUSH_ORIGINS` holds its origin.
 */
import { createDecipheriv, createECDH, createPublicKey, type ECDH, hkdfSync, randomBytes, verify } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

const LARGEST_BODY = 4096;
const LONGEST_TOKEN_SECONDS = 86_400;

/** A push that was properly signed and encrypted. */
export interface Push {
  readonly payload: { readonly title: string; readonly body: string; readonly url: string; readonly kind: string };
  readonly headers: IncomingHttpHeaders;
  /** The contact in its VAPID token. */
  readonly contact: string;
}

/** What the service does with a push. `hang` never answers, and `drop` cuts the connection. */
export type Answer = number | 'hang' | 'drop' | { readonly status: number; readonly headers: Record<string, string> };

/** One browser's subscription, and all that was sent to it. */
export interface Inbox {
  /** As `PushSubscription.toJSON` gives it. */
  readonly subscription: {
    readonly endpoint: string;
    readonly keys: { readonly p256dh: string; readonly auth: string };
  };
  /** Every try, whatever its answer. */
  readonly pushes: Push[];
  /** The answers to the next pushes, in order. After them it is 201. */
  readonly answers: Answer[];
}

/** A running push service. */
export interface PushService {
  readonly origin: string;
  /** Why requests were turned away: an unknown path, a bad signature, a body that can't be decrypted. */
  readonly faults: string[];
  /** A new subscription, which takes only pushes signed with the site's `pushKey`. */
  subscribe(pushKey: string): Inbox;
  /** How many pushes that it hangs on still have their sender waiting. */
  hanging(): number;
  stop(): Promise<void>;
  /** Listens again after a stop, with the same port and subscriptions. */
  resume(): Promise<void>;
}

const bytes = (base64: string): Buffer => Buffer.from(base64, 'base64url');

/** The token's contact. It throws unless the token is the site's, for this service, and in date. */
function checkVapid(authorization: string, pushKey: string, origin: string): string {
  const [, head = '', claims = '', signature = '', named] =
    /^vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), ?k=([\w-]+)$/.exec(authorization) ?? [];
  if (named !== pushKey) throw new Error("The push does not name the site's key");
  const [x, y] = [1, 33].map((start) => bytes(pushKey).toString('base64url', start, start + 32));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const isSigned = verify(
    'sha256',
    Buffer.from(`${head}.${claims}`),
    { key, dsaEncoding: 'ieee-p1363' },
    bytes(signature),
  );
  if (!isSigned || JSON.parse(bytes(head).toString()).alg !== 'ES256') throw new Error('The signature is wrong');
  const { aud, exp, sub } = JSON.parse(bytes(claims).toString());
  const secondsLeft = exp - Date.now() / 1000;
  if (aud !== origin) throw new Error(`The token is for ${aud}`);
  if (!(secondsLeft > 0 && secondsLeft <= LONGEST_TOKEN_SECONDS)) throw new Error(`The token lasts ${secondsLeft} s`);
  if (!/^(mailto|https):/.test(sub)) throw new Error(`The contact is ${sub}`);
  return sub;
}

/** The text of a one-record `aes128gcm` message. */
function decrypt(message: Buffer, browser: ECDH, auth: Buffer): string {
  const salt = message.subarray(0, 16);
  const sender = message.subarray(21, 21 + message.readUInt8(20));
  const record = message.subarray(21 + sender.length);
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), browser.getPublicKey(), sender]);
  const secret = Buffer.from(hkdfSync('sha256', browser.computeSecret(sender), auth, info, 32));
  const derive = (name: string, length: number) =>
    Buffer.from(hkdfSync('sha256', secret, salt, `Content-Encoding: ${name}\0`, length));
  const cipher = createDecipheriv('aes-128-gcm', derive('aes128gcm', 16), derive('nonce', 12));
  cipher.setAuthTag(record.subarray(-16));
  const padded = Buffer.concat([cipher.update(record.subarray(0, -16)), cipher.final()]);
  const end = padded.findLastIndex((byte) => byte !== 0);
  if (padded[end] !== 2) throw new Error('The record is not marked as the last');
  return padded.toString('utf8', 0, end);
}

/** Starts a push service on a free port. */
export async function startPushService(): Promise<PushService> {
  const browsers = new Map<string, { inbox: Inbox; pushKey: string; keys: ECDH; auth: Buffer }>();
  const faults: string[] = [];
  const unanswered: ServerResponse[] = [];
  const server = createServer(async (request, response) => {
    const { method, url = '', headers } = request;
    // A sender that is killed in mid-request has sent nothing.
    const message = await buffer(request).catch(() => null);
    if (!message) return;
    try {
      const browser = browsers.get(url);
      if (method !== 'POST' || !browser) throw new Error(`Nothing takes ${method} ${url}`);
      if (headers['content-encoding'] !== 'aes128gcm') throw new Error('The encoding is not aes128gcm');
      if (!/^\d+$/.test(String(headers.ttl))) throw new Error('There is no TTL');
      if (!/^[\w-]{0,32}$/.test(String(headers.topic ?? ''))) throw new Error('The topic is malformed');
      if (message.length > LARGEST_BODY) throw new Error(`The body has ${message.length} bytes`);
      const contact = checkVapid(headers.authorization ?? '', browser.pushKey, origin);
      const payload = JSON.parse(decrypt(message, browser.keys, browser.auth));
      browser.inbox.pushes.push({ payload, headers, contact });
      const answer = browser.inbox.answers.shift() ?? 201;
      if (answer === 'drop') response.destroy();
      else if (typeof answer === 'number') response.writeHead(answer).end();
      else if (answer === 'hang') unanswered.push(response);
      else response.writeHead(answer.status, answer.headers).end();
    } catch (error) {
      faults.push(String(error));
      response.writeHead(400).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const origin = `http://127.0.0.1:${port}`;
  return {
    origin,
    faults,
    subscribe(pushKey) {
      const [keys, auth] = [createECDH('prime256v1'), randomBytes(16)];
      const path = `/push/${randomBytes(12).toString('hex')}`;
      const subscription = {
        endpoint: origin + path,
        keys: { p256dh: keys.generateKeys('base64url'), auth: auth.toString('base64url') },
      };
      const inbox = { subscription, pushes: [], answers: [] };
      browsers.set(path, { inbox, pushKey, keys, auth });
      return inbox;
    },
    hanging: () => unanswered.filter(({ closed }) => !closed).length,
    resume: async () => void (await once(server.listen(port, '127.0.0.1'), 'listening')),
    async stop() {
      server.close();
      server.closeAllConnections();
      await once(server, 'close');
    },
  };
}

import { ECDH } from 'node:crypto';
import { isLoopback } from '@taproom/protocol';
import type { Notice } from '@taproom/rules';
import { LRUCache } from 'lru-cache';
import type { VapidKeys } from 'web-push';
import { digest } from '../secrets.ts';

/** How long a push service holds a notice for a phone that is off, in seconds. */
const HELD_FOR: Readonly<Record<Notice['kind'], number>> = {
  turn: 14 * 86_400,
  reminder: 86_400,
  end: 3 * 86_400,
  next: 3600,
  call: 3600,
};
/** VAPID wants a contact. This stands in when the site's own address is not known to be HTTPS. */
const NO_CONTACT = 'mailto:host@taproom.example';

/** Signing costs three times as much as encrypting, and a signature is good for twelve hours. */
const signatures = new LRUCache<string, string>({ max: 100, ttl: 3_600_000 });

async function authorizationFor(audience: string, subject: string, key: VapidKeys): Promise<string> {
  const { getVapidHeaders } = await import('web-push');
  const claims = `${audience} ${subject} ${key.publicKey}`;
  const known = signatures.get(claims);
  if (known) return known;
  const { Authorization } = getVapidHeaders(audience, subject, key.publicKey, key.privateKey, 'aes128gcm');
  signatures.set(claims, Authorization);
  return Authorization;
}

function isOnCurve(publicKey: string): boolean {
  try {
    ECDH.convertKey(publicKey, 'prime256v1', 'base64url');
    return true;
  } catch {
    return false;
  }
}

/** A room's notice, signed and encrypted. Null if the subscription's key is one that no browser could hold. */
export async function pushRequest(
  code: string,
  { subscription, kind, title, body }: Notice,
  key: VapidKeys,
  publicOrigin: string | null,
): Promise<Pick<RequestInit, 'headers' | 'body'> | null> {
  if (!isOnCurve(subscription.keys.p256dh)) return null;
  const { generateRequestDetails } = await import('web-push');
  const origin = publicOrigin ?? subscription.origin ?? '';
  const isContactable = origin.startsWith('https:') && URL.canParse(origin) && !isLoopback(new URL(origin).hostname);
  const payload = JSON.stringify({ title, body, url: `${origin}/r/${code}`, kind });
  const audience = new URL(subscription.endpoint).origin;
  const details = generateRequestDetails(subscription, payload, {
    headers: { Authorization: await authorizationFor(audience, isContactable ? origin : NO_CONTACT, key) },
    TTL: HELD_FOR[kind],
    urgency: 'high',
    // A push service keeps only the latest notice on a topic. The hash keeps the room's code from it.
    topic: digest(code + subscription.keys.auth).slice(0, 32),
  });
  return { headers: details.headers, body: details.body && new Uint8Array(details.body) };
}

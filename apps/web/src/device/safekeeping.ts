/**
 * Keeps who you are in two more places than script storage, which Safari clears after a week: a cookie that the server
 * sets and, once there is a recovery key, the vault that your devices share.
 */
import { fetchKeepsake, storeKeepsake } from '../api.ts';
import { hasToken, otherTokens, recoveryKey } from './identity.ts';
import { writeKeepsake } from './keepsake.ts';
import { onChange } from './storage.ts';
import { isOwn, tokenFor, visitTo } from './visits.ts';

const SHARED_KEYS = ['token', 'tokens', 'key', 'name', 'named-at', 'visits', 'games'];
const RETRY_MS = 1000;

/** Gives a browser without a token the identity in its cookie. It waits for an answer, since a new token would replace the cookie. */
export async function restoreIdentity(onDelay: () => void): Promise<void> {
  while (!hasToken()) {
    const answer = await fetchKeepsake();
    if (answer.ok) {
      if (answer.body.keepsake) (await import('../devices/restore.ts')).restore(answer.body.keepsake);
      return;
    }
    if (answer.error.code !== 'unavailable') return;
    onDelay();
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** Exchanges news with your other devices, if there may be any. A failure is made up for by the next time. */
export async function syncIfLinked(): Promise<void> {
  if (recoveryKey()) await (await import('../devices/sync.ts')).sync();
}

/** The token to enter a room with. With several, the server is asked which has a seat there, unless the list says. */
export async function tokenToEnter(code: string): Promise<string> {
  const visit = visitTo(code);
  const isSettled = (visit && isOwn(visit)) || (!recoveryKey() && otherTokens().length === 0);
  return isSettled ? tokenFor(code) : (await import('../devices/find-seat.ts')).findSeat(code);
}

/** Renews the cookie now, and keeps it and the vault in step with every later change. */
export function startSafekeeping(): void {
  let stored = '';
  let isQueued = false;
  let queue = Promise.resolve();
  const save = async (): Promise<void> => {
    isQueued = false;
    if (!hasToken()) return;
    void syncIfLinked();
    const keepsake = writeKeepsake();
    if (keepsake !== stored && (await storeKeepsake(keepsake)).ok) stored = keepsake;
  };
  // One at a time, so that an older cookie never arrives after a newer one.
  const saveSoon = (): void => {
    if (!isQueued) queue = queue.then(save);
    isQueued = true;
  };
  onChange((key) => SHARED_KEYS.includes(key) && saveSoon());
  addEventListener('online', saveSoon);
  addEventListener('visibilitychange', saveSoon);
  saveSoon();
}

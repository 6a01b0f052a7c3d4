/** A link hands the vault's key to another browser, sealed under a code that the server gives out once. */
import { fail, type Reply } from '@taproom/protocol';
import { postJson } from '../api.ts';
import { recoveryKey } from '../device/identity.ts';
import { keep } from '../device/storage.ts';
import { newCode } from './codes.ts';
import { idOf, seal, unseal } from './sealing.ts';
import { sync } from './sync.ts';

/** The recovery key, made on first use, once all that this browser has is stored under it. */
export async function securedKey(): Promise<Reply<{ readonly key: string }>> {
  const key = recoveryKey() ?? newCode('key');
  keep('key', key);
  const synced = await sync();
  return synced.ok ? { ok: true, key: recoveryKey() ?? key } : synced;
}

/** Makes a link, and gives its code. */
export async function offerLink(): Promise<Reply<{ readonly code: string }>> {
  const secured = await securedKey();
  if (!secured.ok) return secured;
  const code = newCode('link');
  const offered = await postJson('device/link/offer', { id: idOf(code), sealed: seal(code, secured.key) });
  return offered.ok ? { ok: true, code } : offered;
}

/** Uses a link up, and gives the key that it held. */
export async function takeLink(code: string): Promise<Reply<{ readonly key: string }>> {
  const taken = await postJson<{ sealed: string }>('device/link/take', { id: idOf(code) });
  if (!taken.ok) return taken;
  const key = unseal(code, taken.body.sealed);
  return typeof key === 'string' ? { ok: true, key } : fail('invalid', 'That link is damaged. Make a new one.');
}

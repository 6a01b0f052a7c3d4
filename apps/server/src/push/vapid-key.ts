import type { VapidKeys } from 'web-push';
import type { Items } from '../store/store.ts';

/** Where the store keeps the key. Browsers' subscriptions are tied to it, so it goes into backups too. */
const VAPID_ITEM = 'vapid';

/** The key that signs this site's pushes. The first node to ask makes it. */
export async function vapidKeyIn(items: Items): Promise<VapidKeys> {
  for (;;) {
    const stored = await items.get(VAPID_ITEM);
    if (stored !== null) return JSON.parse(stored) as VapidKeys;
    const { generateVAPIDKeys } = await import('web-push');
    await items.swap(VAPID_ITEM, null, JSON.stringify(generateVAPIDKeys()));
  }
}

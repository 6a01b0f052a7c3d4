/** Chromium with push, where the only push service is the test's own. */
import { type BrowserContext, expect, type Page } from '@playwright/test';
import { findChromium } from '../../scripts/programs.ts';
import { test as base } from './browser.ts';
import { type Inbox, type PushService, startPushService } from './push-service.ts';
import { startServer } from './server.ts';

/** Its server admits `pushService`. Pages must be opened at `server.url`, which is a secure context. */
export const test = base.extend<{ pushService: PushService }>({
  // The headless shell has no notifications.
  launchOptions: [
    ({ launchOptions }, use) => use({ ...launchOptions, executablePath: findChromium() ?? undefined }),
    { scope: 'worker' },
  ],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  pushService: async ({}, use) => {
    const service = await startPushService();
    await use(service);
    await service.stop();
    expect(service.faults).toEqual([]);
  },
  server: async ({ pushService }, use) => {
    const server = await startServer({ env: { PUSH_ORIGINS: pushService.origin } });
    await use(server);
    await server.stop();
  },
});

/** Runs in the page, in place of the browser's own subscribing. The subscription is kept under `stub`. */
function stubPushManager() {
  const held = () => {
    const { key, ...json } = JSON.parse(localStorage.stub ?? '{}');
    if (!key) return null;
    const options = { applicationServerKey: Uint8Array.from(key).buffer };
    return { ...json, options, toJSON: () => json, unsubscribe: async () => delete localStorage.stub };
  };
  if (!window.PushManager) return;
  PushManager.prototype.getSubscription = async () => held();
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    const key = [...applicationServerKey];
    localStorage.stub = JSON.stringify({ key, ...(await window.subscribeInTest(key)) });
    return held();
  };
}

/** Lets a browser show notifications and subscribe with the service. Gives its subscriptions, as it makes them. */
export async function allowPush(context: BrowserContext, service: PushService): Promise<Inbox[]> {
  const inboxes: Inbox[] = [];
  await context.exposeFunction('subscribeInTest', (key: number[]) => {
    const inbox = service.subscribe(Buffer.from(key).toString('base64url'));
    inboxes.push(inbox);
    return inbox.subscription;
  });
  await context.addInitScript(stubPushManager);
  await context.grantPermissions(['notifications']);
  return inboxes;
}

/** Hands a push to the site's service worker, as the browser would on receiving it. */
export async function deliver(page: Page, origin: string, data: string) {
  const session = await page.context().newCDPSession(page);
  const registered = new Promise<string>((resolve) => {
    session.on(
      'ServiceWorker.workerRegistrationUpdated',
      ({ registrations: [first] }) => first && resolve(first.registrationId),
    );
  });
  await session.send('ServiceWorker.enable');
  await session.send('ServiceWorker.deliverPushMessage', { origin, registrationId: await registered, data });
  await session.detach();
}

/** The notifications that a page's site is showing, as "title: body". */
export function notices(page: Page) {
  return page.evaluate(async () => {
    const shown = await (await navigator.serviceWorker.ready).getNotifications();
    return shown.map(({ title, body }) => `${title}: ${body}`).sort();
  });
}

/** The page's side of the service worker: this browser's push subscription, its notices and the app's badge. */
import type { CommandOf } from '@taproom/rules';
import { fetchSite } from '../api.ts';
import { keepNotificationsOn } from './notifications.ts';

type Subscription = CommandOf<'subscribe'>['subscription'];

let latestChange: Promise<unknown> = Promise.resolve();

/** Runs changes to the subscription one at a time, so that turning it off and on quickly ends as it should. */
function inTurn<Value>(change: () => Promise<Value>): Promise<Value> {
  const result = latestChange.then(change);
  latestChange = result.catch(() => undefined);
  return result;
}

async function worker(): Promise<ServiceWorkerRegistration> {
  await navigator.serviceWorker.register('/sw.js');
  return navigator.serviceWorker.ready;
}

function bytesOf(base64url: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(base64url.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
}

async function subscribeWith(pushKey: string): Promise<Subscription> {
  const { pushManager } = await worker();
  const applicationServerKey = bytesOf(pushKey);
  const held = await pushManager.getSubscription();
  const heldKey = held?.options.applicationServerKey;
  const isCurrent = heldKey && new Uint8Array(heldKey).join() === applicationServerKey.join();
  if (!isCurrent) await held?.unsubscribe();
  const current = (isCurrent && held) || (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey }));
  const { p256dh = '', auth = '' } = current.toJSON().keys ?? {};
  return { endpoint: current.endpoint, keys: { p256dh, auth } };
}

/** This browser's subscription, made afresh if it has none under the site's present key. Null if it can't have one. */
export function pushSubscription(): Promise<Subscription | null> {
  return inTurn(async () => {
    const site = await fetchSite();
    return site.ok && site.body.pushKey ? subscribeWith(site.body.pushKey) : null;
  }).catch(() => null);
}

/** Turns notifications on, asking the browser if need be. Resolves with whether it agreed. */
export async function turnNotificationsOn(): Promise<boolean> {
  const isGranted = (await Notification.requestPermission()) === 'granted';
  keepNotificationsOn(isGranted);
  return isGranted;
}

/** Ends the subscription, and with it every room's pushes. Resolves with its endpoint, if there was one. */
export function turnNotificationsOff(): Promise<string | null> {
  keepNotificationsOn(false);
  return inTurn(async () => {
    const held = await (await worker()).pushManager.getSubscription();
    await held?.unsubscribe();
    return held?.endpoint ?? null;
  }).catch(() => null);
}

/** What the service worker knows a room by, in a notice's tag and in the badge's count. */
function pathOf(code: string): string {
  return `/r/${code}`;
}

/** Shows a room's notice from the page itself, in place of any earlier one. */
export async function showNotice(code: string, title: string, body: string): Promise<void> {
  const options = { body, tag: pathOf(code), icon: '/icon-192.png', data: { url: location.origin + pathOf(code) } };
  await (await worker()).showNotification(title, options);
}

/** Takes a room's notice away. */
export async function clearNotice(code: string): Promise<void> {
  for (const notice of await (await worker()).getNotifications({ tag: pathOf(code) })) notice.close();
}

/** It waits on `ready` alone, so that messages keep their order. */
async function tellWorker(message: object): Promise<void> {
  (await navigator.serviceWorker.ready).active?.postMessage(message);
}

/** Says which room this tab shows, if any, so that a tap on that room's notice comes here. */
export function notePlace(code: string | null): Promise<void> {
  return tellWorker({ type: 'place', path: code ? pathOf(code) : '' });
}

/** Tells the app's badge whether a room is waiting for this person. */
export function noteTurn(code: string, isWaiting: boolean): Promise<void> {
  return tellWorker({ type: 'turn', path: pathOf(code), isWaiting });
}

/** Tells the app's badge of all the rooms that are waiting, so that later pushes count on from them. */
export function noteAllTurns(codes: readonly string[]): Promise<void> {
  return tellWorker({ type: 'all-turns', paths: codes.map(pathOf) });
}

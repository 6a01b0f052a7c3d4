import * as v from 'valibot';
import { keep, recall } from './storage.ts';

/** Whether this page could show notifications. Plain-http pages can't. */
export function canNotify(): boolean {
  return 'Notification' in window && 'serviceWorker' in navigator;
}

/** Whether the person has asked for them, and the browser still agrees. */
export function wantsNotifications(): boolean {
  return canNotify() && Notification.permission === 'granted' && recall('notify', v.boolean()) === true;
}

/** Turns notifications on or off, asking the browser if need be. Resolves with whether they are now on. */
export async function setNotifications(wanted: boolean): Promise<boolean> {
  const isOn = wanted && (await Notification.requestPermission()) === 'granted';
  keep('notify', isOn);
  if (isOn) await navigator.serviceWorker.register('/sw.js');
  return isOn;
}

/** Shows a notification that leads back to this page, if they are wanted. Returns a function that takes it away. */
export function notify(title: string, body: string): () => void {
  if (!wantsNotifications()) return () => undefined;
  const tag = location.pathname;
  const shown = navigator.serviceWorker.ready.then(async (worker) => {
    await worker.showNotification(title, { body, tag, icon: '/icon-192.png', data: { url: location.href } });
    return worker;
  });
  return () =>
    void shown.then(async (worker) => {
      for (const notification of await worker.getNotifications({ tag })) notification.close();
    });
}

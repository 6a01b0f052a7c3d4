/** Whether this browser shows notifications. All else about them is in push.ts, which is fetched only when needed. */
import { useSyncExternalStore } from 'react';
import * as v from 'valibot';
import { keep, recall } from './storage.ts';

const listeners = new Set<() => void>();

/** Whether this page could show notifications. Plain-http pages can't. */
export function canNotify(): boolean {
  return 'Notification' in window && 'serviceWorker' in navigator;
}

function wantsNotifications(): boolean {
  return canNotify() && Notification.permission === 'granted' && recall('notify', v.boolean()) === true;
}

function listen(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Whether the person has asked for notifications, and the browser still agrees. */
export function useNotificationsOn(): boolean {
  return useSyncExternalStore(listen, wantsNotifications);
}

/** Remembers the person's choice. */
export function keepNotificationsOn(isOn: boolean): void {
  keep('notify', isOn);
  for (const listener of listeners) listener();
}

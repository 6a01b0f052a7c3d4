import { useSyncExternalStore } from 'react';

/** Whether a dialog, such as a phone's menu or chat, lies over the table. */
export function isCovered(): boolean {
  return document.querySelector('dialog[open]') !== null;
}

function subscribe(onChange: () => void): () => void {
  const observer = new MutationObserver(onChange);
  // A dialog goes either by closing or by leaving the page.
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['open'] });
  return () => observer.disconnect();
}

/** The same, as it changes. */
export function useCovered(): boolean {
  return useSyncExternalStore(subscribe, isCovered);
}

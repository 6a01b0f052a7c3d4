import { useSyncExternalStore } from 'react';

/** Whether a dialog, such as a phone's menu or chat, lies over the table. */
export function isDialogOpen(): boolean {
  return document.querySelector('dialog[open]') !== null;
}

function subscribe(onChange: () => void): () => void {
  const observer = new MutationObserver(onChange);
  // A dialog goes either by closing or by leaving the page.
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['open'] });
  return () => observer.disconnect();
}

/** Whether a dialog is open, rendering again when that changes. */
export function useDialogOpen(): boolean {
  return useSyncExternalStore(subscribe, isDialogOpen);
}

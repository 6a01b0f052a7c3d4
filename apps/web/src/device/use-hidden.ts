import { useSyncExternalStore } from 'react';

function subscribe(onChange: () => void): () => void {
  document.addEventListener('visibilitychange', onChange);
  return () => document.removeEventListener('visibilitychange', onChange);
}

/** Whether the page is out of view. */
export function useHidden(): boolean {
  return useSyncExternalStore(subscribe, () => document.hidden);
}

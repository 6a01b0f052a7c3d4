import { useSyncExternalStore } from 'react';

const query = matchMedia('(min-width: 64rem)');

function subscribe(onChange: () => void): () => void {
  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}

/** Whether there is room for a panel beside the table. */
export function useWideScreen(): boolean {
  return useSyncExternalStore(subscribe, () => query.matches);
}

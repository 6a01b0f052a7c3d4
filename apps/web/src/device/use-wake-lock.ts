import { useEffect } from 'react';
import { useHidden } from './use-hidden.ts';

/** Keeps the screen on while `wanted`, where the browser allows it. A hidden page loses its lock, so it is taken again. */
export function useWakeLock(wanted: boolean): void {
  const isHidden = useHidden();
  useEffect(() => {
    if (!wanted || isHidden || !('wakeLock' in navigator)) return;
    // It is refused on a low battery, which is the device's right.
    const lock = navigator.wakeLock.request('screen').catch(() => null);
    return () => void lock.then((held) => held?.release());
  }, [wanted, isHidden]);
}

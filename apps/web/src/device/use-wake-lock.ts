import { useEffect } from 'react';
import { onGesture } from './gestures.ts';
import { useHidden } from './use-hidden.ts';

/** Keeps the screen on while `wanted`, where the browser allows it. A hidden page loses its lock, so it is taken again. */
export function useWakeLock(wanted: boolean): void {
  const isHidden = useHidden();
  useEffect(() => {
    if (!wanted || isHidden || !('wakeLock' in navigator)) return;
    let lock: Promise<WakeLockSentinel> | null = null;
    const forget = (): void => {
      lock = null;
    };
    const ask = (): void => {
      if (lock) return;
      lock = navigator.wakeLock.request('screen');
      lock.then((held) => held.addEventListener('release', forget), forget);
    };
    ask();
    // WebKit refuses without a recent tap, and any device may refuse or let go on a low battery.
    const stopAsking = onGesture(ask);
    return () => {
      stopAsking();
      lock?.then((held) => held.release(), forget);
    };
  }, [wanted, isHidden]);
}

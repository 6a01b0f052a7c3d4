import { useEffect } from 'react';
import { isDialogOpen } from '../use-dialog-open.ts';
import type { Controls } from './controls.ts';
import { steeringOf } from './hands.ts';

const SETTINGS = 'select, [type=radio], [type=checkbox], [type=range]';

/**
 * Steers by each hand's keys, and pauses by P, unless a text field, a dialog or a shortcut has a claim on the key. A
 * setting keeps the focus after a click, so it has a claim only if it was reached by Tab.
 */
export function useKeys(controls: Controls | null): void {
  useEffect(() => {
    if (!controls) return;
    const listening = new AbortController();
    let isTabbing = false;
    const onKey = (event: KeyboardEvent): void => {
      isTabbing ||= event.key === 'Tab';
      const target = event.target as HTMLElement;
      const isSetting = target.matches(SETTINGS);
      const isClaimed = isSetting ? isTabbing : target.matches('input, textarea');
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
      if (isClaimed || isShortcut || event.defaultPrevented || isDialogOpen()) return;
      const steering = steeringOf(event.code);
      if (steering) {
        event.preventDefault();
        if (isSetting) target.blur();
        controls.steer(...steering);
      } else if (event.key.toLowerCase() === 'p' && !event.repeat) controls.togglePause();
    };
    const onPointer = (): void => {
      isTabbing = false;
    };
    addEventListener('keydown', onKey, { signal: listening.signal });
    addEventListener('pointerdown', onPointer, { signal: listening.signal });
    return () => listening.abort();
  }, [controls]);
}

import type { Direction } from '@taproom/rules/maze';
import { useEffect } from 'react';
import { isDialogOpen } from '../use-dialog-open.ts';
import type { Controls } from './controls.ts';

/** By place on the keyboard rather than by letter, so that WASD is the same shape on every layout. */
const KEYS: Readonly<Record<string, readonly [hand: number, direction: Direction]>> = {
  KeyW: [0, 'up'],
  KeyA: [0, 'left'],
  KeyS: [0, 'down'],
  KeyD: [0, 'right'],
  ArrowUp: [1, 'up'],
  ArrowLeft: [1, 'left'],
  ArrowDown: [1, 'down'],
  ArrowRight: [1, 'right'],
};

const SETTINGS = 'select, [type=radio], [type=checkbox], [type=range]';

/**
 * Steers by arrows and WASD, and pauses by P, unless a text field, a dialog or a shortcut has a claim on the key. A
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
      const steering = KEYS[event.code];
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

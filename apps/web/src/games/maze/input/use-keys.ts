import type { Direction } from '@taproom/rules/maze';
import { useEffect } from 'react';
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

/** Steers by arrows and WASD, and pauses by P, unless a field, a dialog or a shortcut has a claim on the key. */
export function useKeys(controls: Controls | null): void {
  useEffect(() => {
    if (!controls) return;
    const listening = new AbortController();
    const onKey = (event: KeyboardEvent): void => {
      const isTyping = (event.target as Element).matches('input, textarea, select');
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
      if (isTyping || isShortcut || event.defaultPrevented || document.querySelector('dialog[open]')) return;
      const steering = KEYS[event.code];
      if (steering) {
        event.preventDefault();
        controls.steer(...steering);
      } else if (event.key.toLowerCase() === 'p' && !event.repeat) controls.togglePause();
    };
    addEventListener('keydown', onKey, { signal: listening.signal });
    return () => listening.abort();
  }, [controls]);
}

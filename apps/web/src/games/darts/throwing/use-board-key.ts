import { type RefCallback, useCallback, useRef, useState } from 'react';

/**
 * A key that makes the board a new element when the throw passes between two seats of this device, so that a double tap
 * is not the next player's dart, and a ref that carries the keyboard's focus over to it.
 */
export function useBoardKey(seat: number | null, isOnTurn: boolean): [key: number, ref: RefCallback<HTMLElement>] {
  const [seen, setSeen] = useState({ seat, isOnTurn, passes: 0 });
  if (seen.seat !== seat || seen.isOnTurn !== isOnTurn) {
    setSeen({ seat, isOnTurn, passes: seen.passes + Number(seen.isOnTurn && isOnTurn) });
  }
  const hadFocus = useRef(false);
  const keepFocus = useCallback((board: HTMLElement | null) => {
    if (hadFocus.current) board?.focus({ preventScroll: true });
    return () => {
      hadFocus.current = document.activeElement === board;
    };
  }, []);
  return [seen.passes, keepFocus];
}

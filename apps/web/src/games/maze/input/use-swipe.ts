import type { Direction } from '@taproom/rules/maze';
import { type DOMAttributes, useRef } from 'react';
import { type Controls, directionOf } from './controls.ts';

const SWIPE_PIXELS = 14;

/** Handlers that steer as a finger moves, so that one unbroken stroke can take corner after corner. */
export function useSwipe(controls: Controls | null): DOMAttributes<HTMLElement> {
  const stroke = useRef<{ pointer: number; x: number; y: number; direction: Direction | null } | null>(null);
  if (!controls) return {};
  return {
    onPointerDown({ pointerId, clientX, clientY, target }) {
      // A finger on the pad may be a second player's, so it leaves another finger's stroke alone.
      if (!(target as Element).closest('button, a, dialog, [data-pad]'))
        stroke.current = { pointer: pointerId, x: clientX, y: clientY, direction: null };
      else if (stroke.current?.pointer === pointerId) stroke.current = null;
    },
    onPointerMove({ pointerId, clientX, clientY, buttons }) {
      const last = stroke.current;
      if (last?.pointer !== pointerId || buttons === 0) return;
      const direction = directionOf(clientX - last.x, clientY - last.y, SWIPE_PIXELS);
      if (!direction) return;
      if (direction !== last.direction) controls.steer(0, direction);
      stroke.current = { pointer: pointerId, x: clientX, y: clientY, direction };
    },
  };
}

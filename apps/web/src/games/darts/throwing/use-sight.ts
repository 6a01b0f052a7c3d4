import type { Spot } from '@taproom/rules/darts';
import { type HTMLAttributes, type KeyboardEvent, type PointerEvent, useState } from 'react';
import { BOARD_RADIUS, withinRim } from '../board/board-shapes.ts';

/** Where someone is aiming, and with what. */
export interface Sight {
  readonly spot: Spot;
  readonly by: 'mouse' | 'finger' | 'keys';
}

const ARROWS = new Map<string, Spot>([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, 1]],
  ['ArrowDown', [0, -1]],
]);
/** Half a treble's depth, so that a step never jumps a bed. */
const STEP_MM = 4;
const LONG_STEP_MM = 20;

function sightOf(event: PointerEvent): Sight | null {
  const box = event.currentTarget.getBoundingClientRect();
  const x = ((2 * (event.clientX - box.left)) / box.width - 1) * BOARD_RADIUS;
  const y = (1 - (2 * (event.clientY - box.top)) / box.height) * BOARD_RADIUS;
  if (Math.hypot(x, y) > BOARD_RADIUS) return null;
  return { spot: [x, y], by: event.pointerType === 'mouse' ? 'mouse' : 'finger' };
}

/**
 * Aiming at the board by pointer or arrow keys, which follow `suggested`. Letting go or Enter throws; letting go
 * off the board, or after Escape, does not. With `keysHold`, Space and Enter throw when they are let go.
 */
export function useSight(
  suggested: Spot,
  keysHold: boolean,
  onThrow: (spot: Spot) => void,
): { readonly sight: Sight | null; readonly isHeld: boolean; readonly handlers: HTMLAttributes<HTMLElement> } {
  const [sight, setSight] = useState<Sight | null>(null);
  // The pointer's id, or the key, that is down.
  const [pressed, setPressed] = useState<number | string | null>(null);
  const [followed, setFollowed] = useState(suggested);
  if (followed !== suggested) {
    // From the bull to the treble, or on to a finish, is a long way by arrow keys.
    setFollowed(suggested);
    if (sight?.by === 'keys') setSight({ spot: suggested, by: 'keys' });
  }

  function drop(): void {
    setPressed(null);
    setSight(null);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const arrow = ARROWS.get(event.key);
    const spot = sight?.spot ?? suggested;
    if (arrow) {
      const step = event.shiftKey ? LONG_STEP_MM : STEP_MM;
      setSight({ spot: withinRim([spot[0] + arrow[0] * step, spot[1] + arrow[1] * step]), by: 'keys' });
    } else if (event.key === 'Enter' || event.key === ' ') {
      if (!sight) setSight({ spot, by: 'keys' });
      if (keysHold && !event.repeat) setPressed(pressed ?? event.key);
      else if (sight && !event.repeat) onThrow(spot);
    } else if (event.key === 'Escape') drop();
    else return;
    event.preventDefault();
  }

  const handlers: HTMLAttributes<HTMLElement> = {
    onPointerDown(event) {
      if (!event.isPrimary || event.button !== 0) return;
      setPressed(event.pointerId);
      event.currentTarget.setPointerCapture(event.pointerId);
      setSight(sightOf(event));
    },
    onPointerMove(event) {
      const isHovering = event.pointerType === 'mouse' && pressed === null;
      if (isHovering || pressed === event.pointerId) setSight(sightOf(event));
    },
    onPointerUp(event) {
      if (pressed !== event.pointerId) return;
      setPressed(null);
      const released = sightOf(event);
      if (released?.by !== 'mouse') setSight(null);
      if (released) onThrow(released.spot);
    },
    onPointerLeave(event) {
      if (event.isPrimary && typeof pressed !== 'string') drop();
    },
    onPointerCancel: drop,
    // A long press is aiming, not a call for the menu.
    onContextMenu(event) {
      if (sight?.by === 'finger') event.preventDefault();
    },
    onFocus(event) {
      if (pressed === null && event.currentTarget.matches(':focus-visible')) setSight({ spot: suggested, by: 'keys' });
    },
    onBlur() {
      setPressed(null);
      setSight((current) => (current?.by === 'keys' ? null : current));
    },
    onKeyDown,
    onKeyUp(event) {
      if (pressed !== event.key) return;
      setPressed(null);
      if (sight) onThrow(sight.spot);
    },
  };
  return { sight, isHeld: pressed !== null, handlers };
}

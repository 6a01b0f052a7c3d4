import type { Direction } from '@taproom/rules/maze';
import { useEffect } from 'react';
import { type Controls, directionOf } from './controls.ts';
import { dealGamepads } from './hands.ts';

/** In the standard mapping. */
const BUTTONS = { start: 9, up: 12, down: 13, left: 14, right: 15 } as const;
const DEAD_ZONE = 0.5;

function commandOf({ buttons, axes: [across = 0, down = 0] }: Gamepad): Direction | 'start' | null {
  const pressed = (['start', 'up', 'down', 'left', 'right'] as const).find((name) => buttons[BUTTONS[name]]?.pressed);
  return pressed ?? directionOf(across, down, DEAD_ZONE);
}

/** Steers by any gamepad's cross or left stick, and pauses by Start. Gamepads send no events, so each frame asks. */
export function useGamepads(controls: Controls | null): void {
  useEffect(() => {
    // Some browsers offer gamepads only over https.
    if (!controls || !navigator.getGamepads) return;
    const held = new Map<number, ReturnType<typeof commandOf>>();
    let hands: (number | null)[] = [];
    let request = requestAnimationFrame(function poll() {
      // Older browsers give a list that is not an array.
      const gamepads = Array.from(navigator.getGamepads()).filter((gamepad) => gamepad !== null);
      hands = dealGamepads(
        hands,
        gamepads.map(({ index }) => index),
      );
      for (const gamepad of gamepads) {
        const command = commandOf(gamepad);
        if (command === held.get(gamepad.index)) continue;
        held.set(gamepad.index, command);
        if (command === 'start') controls.togglePause();
        else if (command) controls.steer(hands.indexOf(gamepad.index), command);
      }
      request = requestAnimationFrame(poll);
    });
    return () => cancelAnimationFrame(request);
  }, [controls]);
}

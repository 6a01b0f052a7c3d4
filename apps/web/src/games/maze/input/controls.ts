import type { Direction } from '@taproom/rules/maze';

/** What every kind of input drives. */
export interface Controls {
  /** With several seats on one device, each `hand` (a set of keys, a gamepad) steers its own. */
  steer(hand: number, direction: Direction): void;
  togglePause(): void;
}

/** The way that a swipe or a stick mostly points, once it has gone far enough. */
export function directionOf(across: number, down: number, least: number): Direction | null {
  if (Math.hypot(across, down) < least) return null;
  if (Math.abs(across) > Math.abs(down)) return across < 0 ? 'left' : 'right';
  return down < 0 ? 'up' : 'down';
}

import type { Direction } from '@taproom/rules/maze';

/** What steers one of a device's seats, besides the gamepad of the same number. */
interface Hand {
  /** For up, left, down and right: by place on the keyboard, so that they are the same shape on every layout. */
  readonly codes: readonly string[];
  readonly keys: string;
  readonly touch?: string;
}

const KEY_ORDER: readonly Direction[] = ['up', 'left', 'down', 'right'];

/** In the order of the device's seats. Any further seat needs a gamepad. */
export const HANDS: readonly Hand[] = [
  { codes: ['KeyW', 'KeyA', 'KeyS', 'KeyD'], keys: 'WASD', touch: 'swipe the maze' },
  { codes: ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'], keys: 'arrows', touch: 'the pad' },
  { codes: ['KeyI', 'KeyJ', 'KeyK', 'KeyL'], keys: 'IJKL' },
  { codes: ['KeyT', 'KeyF', 'KeyG', 'KeyH'], keys: 'TFGH' },
];

/** Whose key this is, and which way it steers; null for any other key. */
export function steeringOf(code: string): [hand: number, direction: Direction] | null {
  const hand = HANDS.findIndex(({ codes }) => codes.includes(code));
  const direction = KEY_ORDER[HANDS[hand]?.codes.indexOf(code) ?? -1];
  return direction ? [hand, direction] : null;
}

/** The seat that a hand steers. Hands stay put when someone resigns, and the last player left may use any. */
export function seatOfHand(hand: number, own: readonly number[], inPlay: readonly number[]): number | undefined {
  return inPlay.length === 1 ? inPlay[0] : inPlay.find((seat) => seat === own[hand]);
}

/** Gives each gamepad, by its index, the first free hand, so that one which is unplugged moves nobody else's. */
export function dealGamepads(before: readonly (number | null)[], plugged: readonly number[]): (number | null)[] {
  const hands = before.map((index) => (index !== null && plugged.includes(index) ? index : null));
  for (const index of plugged) {
    if (!hands.includes(index)) hands[hands.includes(null) ? hands.indexOf(null) : hands.length] = index;
  }
  return hands;
}

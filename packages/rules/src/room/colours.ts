import type { Regular, Seat } from './state.ts';

/** How many colours the palette has. */
export const COLOURS = 12;

/**
 * Each seat's colour, all different while the palette lasts. A regular has their own, unless an earlier seat's regular shares it. Anyone else
 * gets the one that fewest regulars have, which becomes theirs if they finish the game.
 */
export function coloursOf(seats: readonly Seat[], regulars: readonly Regular[]): number[] {
  const own = seats.map((seat) => regulars.find(({ id }) => id === seat.regular)?.colour);
  const held = new Map<number, number>();
  const holders = (colour: number): number => held.get(colour) ?? 0;
  for (const { colour } of regulars) held.set(colour, holders(colour) + 1);
  const spare = Array.from({ length: COLOURS }, (_, colour) => colour)
    .filter((colour) => !own.includes(colour))
    .sort((a, b) => holders(a) - holders(b));
  return own.map((colour, seat) =>
    colour !== undefined && own.indexOf(colour) === seat ? colour : (spare.shift() ?? seat % COLOURS),
  );
}

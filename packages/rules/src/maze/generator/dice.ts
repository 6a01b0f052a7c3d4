import { itemAt } from '../../lists.ts';
import { mix } from '../sim/chance.ts';

/** Rolls a whole number from 0 to `sides - 1`. */
export type Dice = (sides: number) => number;

/** The dice of one maze. Every roll hashes the whole seed, since a running 31-bit hash would lose a bit of it. */
export function diceFor(seed: number, level: number): Dice {
  let rolls = 0;
  return (sides) => mix(mix(mix(rolls++, level), seed >>> 16), seed & 0xffff) % sides;
}

/** One of `items`. List an item twice to make it twice as likely. */
export function oneOf<Item>(items: readonly Item[], dice: Dice): Item {
  return itemAt(items, dice(items.length));
}

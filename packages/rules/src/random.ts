import { itemAt } from './lists.ts';

/** A source of uniform numbers in [0, 1). The server passes a secure one; tests and simulations a seeded one. */
export type Random = () => number;

/** A repeatable source for a seed: the sfc32 generator, whose 128-bit state outlasts any simulation. */
export function seededRandom(seed: number): Random {
  let a = 0x9e3779b9;
  let b = Math.floor(seed / 2 ** 32) | 0;
  let c = seed | 0;
  let counter = 1;
  const next = (): number => {
    const sum = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + sum) | 0;
    return (sum >>> 0) / 2 ** 32;
  };
  // Neighbouring seeds start out alike.
  for (let round = 0; round < 16; round++) next();
  return next;
}

/** A whole number from 0 to `count - 1`. */
export function randomIndex(count: number, random: Random): number {
  return Math.floor(random() * count);
}

/** One of `items`, which must not be empty. */
export function pick<Item>(items: readonly Item[], random: Random): Item {
  return itemAt(items, randomIndex(items.length, random));
}

/** `items` in a random order. */
export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  return items
    .map((item) => ({ item, place: random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}

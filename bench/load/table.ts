/** What the load needs of a room of darts, whichever server holds it. */
import type { Wire } from './wire.ts';

/** The players at a table. Any further wires are spectators'. */
export const PLAYERS = 2;

/** A room in which a game is under way. */
export interface Table {
  readonly wires: readonly Wire[];
  /** Throws the next dart, after a rematch if one is due. Resolves once it is answered and everyone has seen it. */
  throwDart(): Promise<void>;
}

/** Opens a table on the server at a URL. */
export type OpenTable = (url: string, spectators: number) => Promise<Table>;

/** Waits for a message to reach each of a table's wires. */
export class Arrivals {
  #missing = 0;
  #resolve = (): void => {};

  expect(count: number): Promise<void> {
    this.#missing = count;
    return new Promise((resolve) => {
      this.#resolve = resolve;
    });
  }

  count(): void {
    if (--this.#missing === 0) this.#resolve();
  }
}

/** A simple way down to a double. */
export function targetFor(remaining: number): string {
  if (remaining > 61) return 'T20';
  if (remaining > 40) return `S${Math.min(20, remaining - 40)}`;
  return remaining % 2 === 1 ? 'S1' : `D${remaining / 2}`;
}

const AT_ONCE = 25;

/** Opens so many things, a few at a time so as not to overrun the server's backlog. */
export async function openMany<Item>(count: number, open: (index: number) => Promise<Item>): Promise<Item[]> {
  const items: Item[] = [];
  while (items.length < count) {
    const length = Math.min(AT_ONCE, count - items.length);
    items.push(...(await Promise.all(Array.from({ length }, (_, offset) => open(items.length + offset)))));
  }
  return items;
}

/** Drops every connection to some rooms. */
export function leave(rooms: readonly Pick<Table, 'wires'>[]): void {
  for (const { wires } of rooms) for (const wire of wires) wire.close();
}

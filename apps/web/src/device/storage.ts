/** What this browser keeps, as JSON under `taproom.*`. docs/reference/formats.md lists the keys. */
import type { Schema } from '@taproom/rules';
import * as v from 'valibot';

type Shelf = Pick<Storage, 'getItem' | 'setItem'>;

/** The tab's name survives a refresh even in chat apps' browsers that deny all storage. */
const tabName: Shelf = {
  getItem: (key) => new URLSearchParams(window.name).get(key),
  setItem(key, value) {
    const items = new URLSearchParams(window.name);
    items.set(key, value);
    window.name = items.toString();
  },
};

const SHELVES: readonly (() => Shelf)[] = [() => localStorage, () => sessionStorage, () => tabName];

/** The value kept under a key, or null if there is none that fits the schema. */
export function recall<Value>(key: string, schema: Schema<Value>): Value | null {
  for (const shelf of SHELVES) {
    try {
      const text = shelf().getItem(`taproom.${key}`);
      if (text !== null) return v.parse(schema, JSON.parse(text));
    } catch {
      // Denied or unreadable: the next shelf may have it.
    }
  }
  return null;
}

/** Keeps a value on the most lasting shelf that will take it. */
export function keep(key: string, value: unknown): void {
  for (const shelf of SHELVES) {
    try {
      shelf().setItem(`taproom.${key}`, JSON.stringify(value));
      return;
    } catch {
      // Denied or full.
    }
  }
}

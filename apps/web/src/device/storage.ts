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

const listeners: ((key: string) => void)[] = [];

/** Calls back, for as long as the page lives, with each key whose value this page changes. */
export function onChange(listener: (key: string) => void): void {
  listeners.push(listener);
}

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
  const text = JSON.stringify(value);
  for (const shelf of SHELVES) {
    try {
      if (shelf().getItem(`taproom.${key}`) === text) return;
      shelf().setItem(`taproom.${key}`, text);
      for (const listener of listeners) listener(key);
      return;
    } catch {
      // Denied or full.
    }
  }
}

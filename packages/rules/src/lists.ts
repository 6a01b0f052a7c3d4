/** The item at an index that is known to exist. A miss is a bug, so it throws. */
export function itemAt<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item at index ${index} of ${items.length}`);
  return item;
}

/** A copy of `items` with some fields of one item changed. */
export function patchAt<Item>(items: readonly Item[], index: number, patch: Partial<Item>): Item[] {
  return items.map((item, at) => (at === index ? { ...item, ...patch } : item));
}

/** The indexes of the items that pass a test. */
export function indexesWhere<Item>(items: readonly Item[], passes: (item: Item) => boolean): number[] {
  const indexes: number[] = [];
  for (let index = 0; index < items.length; index++) if (passes(items[index] as Item)) indexes.push(index);
  return indexes;
}

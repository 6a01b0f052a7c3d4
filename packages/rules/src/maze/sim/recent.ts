/** Keeps what `make` gave for the `most` keys used last. Asking for one key again and again costs a comparison. */
export function keepRecent<Key, Value>(most: number, make: (key: Key) => Value): (key: Key) => Value {
  // A map keeps its keys in the order that they were set, so the first is the one unused for longest.
  const kept = new Map<Key, Value>();
  let last: { readonly key: Key; readonly value: Value } | undefined;
  return (key) => {
    if (last?.key === key) return last.value;
    const value = kept.get(key) ?? make(key);
    kept.delete(key);
    kept.set(key, value);
    for (const oldest of kept.keys()) {
      if (kept.size <= most) break;
      kept.delete(oldest);
    }
    last = { key, value };
    return value;
  };
}

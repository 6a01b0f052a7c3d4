import { itemAt } from '../../../lists.ts';

/** Room for a full table of different skills, twice over. */
const MOST_KEPT = 16;

/** A cache of things that are slow to work out and large to keep. It drops the one that has gone longest unused. */
export function recentlyUsed<Value>(): (key: string, workOut: () => Value) => Value {
  const kept = new Map<string, Value>();
  return (key, workOut) => {
    const value = kept.get(key) ?? workOut();
    kept.delete(key);
    kept.set(key, value);
    if (kept.size > MOST_KEPT) kept.delete(itemAt([...kept.keys()], 0));
    return value;
  };
}

import { itemAt } from '../../../lists.ts';

/** Room for a server's worth of differently set bots and their opponents. Each takes 1 or 2 MB. */
const MOST_KEPT = 64;

/** Gives what is kept under a key, working it out if need be. */
export interface Cache<Value> {
  (key: string, workOut: () => Value): Value;
  /** What is kept under a key, if anything. */
  peek(key: string): Value | undefined;
}

/** A cache of things that are slow to work out and large to keep. It drops the one that has gone longest unused. */
export function recentlyUsed<Value>(): Cache<Value> {
  const kept = new Map<string, Value>();
  const recall = (key: string, workOut: () => Value): Value => {
    const value = kept.get(key) ?? workOut();
    kept.delete(key);
    kept.set(key, value);
    if (kept.size > MOST_KEPT) kept.delete(itemAt([...kept.keys()], 0));
    return value;
  };
  return Object.assign(recall, { peek: (key: string) => kept.get(key) });
}

/** Stores that break their contract on purpose, to show that the checker notices. */
import type { Store, StoredEntry } from '../../apps/server/src/store/store.ts';

function withoutCommandId(entry: StoredEntry): StoredEntry {
  return { ...entry, body: JSON.stringify({ ...JSON.parse(entry.body), id: undefined }) };
}

function withoutNudges(entry: StoredEntry): StoredEntry {
  const body: { events: { type: string }[] } = JSON.parse(entry.body);
  return {
    ...entry,
    body: JSON.stringify({ ...body, events: body.events.filter(({ type }) => type !== 'room.nudged') }),
  };
}

/** Each gives the methods that replace a sound store's own. */
const DEFECTS = {
  'takes both of two rival entries': (store) => ({
    async append(code, after, entry, effects) {
      if (await store.append(code, after, entry, effects)) return true;
      const rival = (await store.read(code, entry.seq)).at(-1);
      // Redis takes a second entry at one `seq` only if its nonce is higher.
      return rival?.seq === entry.seq && store.append(code, rival, { ...entry, nonce: rival.nonce + 1 }, effects);
    },
  }),
  'hides command ids from other nodes': (store) => ({
    read: async (code, fromSeq) => (await store.read(code, fromSeq)).map(withoutCommandId),
    follow: (code, follower) =>
      store.follow(code, { ...follower, onEntry: (entry, nonce) => follower.onEntry(withoutCommandId(entry), nonce) }),
  }),
  'drops saved games': (store) => ({
    append: (code, after, entry, effects) => store.append(code, after, entry, { ...effects, save: undefined }),
  }),
  'drops results': (store) => ({
    append: (code, after, entry, effects) => store.append(code, after, entry, { ...effects, book: undefined }),
  }),
  'keeps a second copy of a result': (store) => ({
    append(code, after, entry, effects) {
      const result = effects?.book?.['result 1'];
      const book = result ? { ...effects.book, 'result 99': result } : effects?.book;
      return store.append(code, after, entry, { ...effects, book });
    },
  }),
  'drops due times': (store) => ({ due: { ...store.due, mark: async () => {} } }),
  'hides nudges from a room that is loaded again': (store) => ({
    read: async (code, fromSeq) => (await store.read(code, fromSeq)).map(withoutNudges),
  }),
} satisfies Record<string, (store: Store) => Partial<Store>>;

/** A defect's name. */
export type Defect = keyof typeof DEFECTS;

/** A store that passes every call on to `store`, except where the defect changes it. */
export function withDefect(store: Store, defect: Defect): Store {
  const replaced: Partial<Store> = DEFECTS[defect](store);
  return new Proxy(store, {
    get(target, name: keyof Store) {
      const member = replaced[name] ?? target[name];
      return typeof member === 'function' ? member.bind(target) : member;
    },
  });
}

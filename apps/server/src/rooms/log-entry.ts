/** An entry's body, as the store holds it. docs/reference/formats.md describes it. */
import { type Checkpoint, type Random, randomIndex, type Tagged } from '@taproom/rules';
import type { StoredEntry } from '../store/store.ts';
import type { Sender, StoredReceipts } from './receipts.ts';

/** What an entry holds. */
export interface EntryBody extends Partial<Sender> {
  /** In play time. */
  readonly at: number;
  readonly events: readonly Tagged[];
  /** The room before this entry, which makes all earlier entries unnecessary. */
  readonly checkpoint?: Checkpoint & { readonly receipts: StoredReceipts };
}

/** A body as an entry for the store, with a fresh nonce. A caller that has its events' JSON can pass that in. */
export function encodeEntry(
  seq: number,
  { at, events, by, id, checkpoint }: EntryBody,
  random: Random,
  eventsJson = JSON.stringify(events),
): StoredEntry {
  const rest = by === undefined && !checkpoint ? '}' : `,${JSON.stringify({ by, id, checkpoint }).slice(1)}`;
  return { seq, nonce: 1 + randomIndex(2 ** 31 - 1, random), body: `{"at":${at},"events":${eventsJson}${rest}` };
}

/** The body of a stored entry. */
export function decodeEntry(entry: StoredEntry): EntryBody {
  return JSON.parse(entry.body) as EntryBody;
}

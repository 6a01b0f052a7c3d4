/**
 * One room's log as this node knows it. The state here is only ever a fold of entries that the store holds. The first
 * entry, and most that start a game, carry a checkpoint of the room, so everything before it can be dropped.
 */
import { setImmediate } from 'node:timers/promises';
import {
  applyEntry,
  belongsToRecord,
  type Catalog,
  checkpointOf,
  type Entry,
  isStart,
  type Room,
  restoreRoom,
  type Tagged,
} from '@taproom/rules';
import { secureRandom } from '../secrets.ts';
import type { Store, StoredEntry } from '../store/store.ts';
import { decodeEntry, type EntryBody, encodeEntry } from './log-entry.ts';
import type { Append, LogHead } from './plan-append.ts';
import { Receipts } from './receipts.ts';

/** A long game is folded in slices, so that loading it holds no other room up. */
const ENTRIES_PER_SLICE = 250;

/** How a log's state has moved. It is `reloaded` when the entries that led to the old state are no longer in the store. */
export type LogChange =
  | { readonly type: 'entry'; readonly before: Room; readonly after: Room; readonly entry: Entry }
  | { readonly type: 'reloaded'; readonly room: Room }
  | { readonly type: 'deleted' };

/** The receipts and the game's events grow in place, since copying them would cost more with every move. */
interface Head extends LogHead {
  readonly receipts: Receipts;
  readonly gameEvents: Tagged[];
}

/** Writes a new room's first entry. False if its code is taken. */
export function createLog(store: Store, room: Room, now: number): Promise<boolean> {
  const body = { at: now, events: [], checkpoint: { ...checkpointOf(room), receipts: [] } };
  return store.append(room.code, null, encodeEntry(1, body, secureRandom));
}

function advance(
  head: Omit<Head, 'last' | 'at'>,
  { seq, nonce, body: text }: StoredEntry,
  body: EntryBody,
  room: Room,
): Head {
  const { at, events, by, id, checkpoint } = body;
  const { receipts } = head;
  const gameEvents = events.some(isStart) ? [] : head.gameEvents;
  for (const event of events) if (belongsToRecord(event)) gameEvents.push(event);
  if (by !== undefined && id !== undefined) receipts.add({ by, id }, seq);
  const checkpointSeq = checkpoint ? seq : head.checkpointSeq;
  const checkpointBytes = checkpoint ? text.length : head.checkpointBytes;
  const bytesSinceCheckpoint = checkpoint ? 0 : head.bytesSinceCheckpoint + text.length;
  return { room, last: { seq, nonce }, at, receipts, gameEvents, checkpointSeq, checkpointBytes, bytesSinceCheckpoint };
}

/** Decodes a log from its end, since nothing before the last checkpoint is needed. */
function fromLastCheckpoint(log: readonly StoredEntry[]): { stored: StoredEntry; body: EntryBody }[] {
  const decoded = [];
  for (const stored of log.toReversed()) {
    const body = decodeEntry(stored);
    decoded.push({ stored, body });
    if (body.checkpoint) break;
  }
  return decoded.reverse();
}

/** The cached fold of a room's log. Its methods must be called one at a time. */
export class RoomLog {
  /** Whether the last entry was this node's. */
  wroteLast = false;
  readonly #store: Store;
  readonly #catalog: Catalog;
  readonly #code: string;
  #head: Head | null = null;

  constructor(store: Store, catalog: Catalog, code: string) {
    this.#store = store;
    this.#catalog = catalog;
    this.#code = code;
  }

  /** Null until `catchUp` has found the room. */
  get head(): LogHead | null {
    return this.#head;
  }

  /** Reads what this node has missed. */
  async catchUp(): Promise<LogChange[]> {
    const last = this.#head?.last;
    if (last) {
      const [first, ...missed] = await this.#store.read(this.#code, last.seq);
      if (first?.seq === last.seq && first.nonce === last.nonce) return missed.flatMap((entry) => this.#take(entry));
    }
    this.#head = await this.#load();
    this.wroteLast = false;
    return [this.#head ? { type: 'reloaded', room: this.#head.room } : { type: 'deleted' }];
  }

  /** Takes an entry that another node announced. */
  async hear(entry: StoredEntry, previousNonce: number): Promise<LogChange[]> {
    const last = this.#head?.last;
    if (!last || entry.seq < last.seq || entry.nonce === last.nonce) return [];
    return entry.seq === last.seq + 1 && previousNonce === last.nonce ? this.#take(entry) : this.catchUp();
  }

  /** Stores a planned entry. Null if the log has moved on since it was planned. */
  async append({ entry, body, stored, effects, after }: Append): Promise<LogChange | null> {
    const head = this.#head;
    if (!head || !(await this.#store.append(this.#code, head.last, stored, effects))) return null;
    this.#head = advance(head, stored, body, after);
    this.wroteLast = true;
    return { type: 'entry', before: head.room, after, entry };
  }

  #take(stored: StoredEntry): LogChange[] {
    const head = this.#head;
    if (!head) return [];
    const body = decodeEntry(stored);
    const entry = { seq: stored.seq, at: body.at, events: body.events };
    const after = applyEntry(head.room, entry, this.#catalog);
    this.#head = advance(head, stored, body, after);
    this.wroteLast = false;
    return [{ type: 'entry', before: head.room, after, entry }];
  }

  async #load(): Promise<Head | null> {
    const entries = fromLastCheckpoint(await this.#store.read(this.#code, 1));
    const checkpoint = entries[0]?.body.checkpoint;
    if (!checkpoint) return null;
    const receipts = new Receipts(checkpoint.receipts);
    const start = {
      room: restoreRoom(checkpoint),
      receipts,
      gameEvents: [],
      checkpointSeq: 0,
      checkpointBytes: 0,
      bytesSinceCheckpoint: 0,
    };
    let head: Head | null = null;
    for (const [index, { stored, body }] of entries.entries()) {
      const before: Omit<Head, 'last' | 'at'> = head ?? start;
      const entry = { seq: stored.seq, at: body.at, events: body.events };
      head = advance(before, stored, body, applyEntry(before.room, entry, this.#catalog));
      if (index % ENTRIES_PER_SLICE === ENTRIES_PER_SLICE - 1) await setImmediate();
    }
    return head;
  }
}

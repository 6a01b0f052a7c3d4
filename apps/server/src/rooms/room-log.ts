/**
 * One room's log as this node knows it. The state here is only ever a fold of entries that the store holds. The first
 * entry, and some that start a game, carry a checkpoint of the room, so everything before it can be dropped.
 */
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
import { stringify } from '../large-json.ts';
import { inTurn, paced, type Steps } from '../pacing.ts';
import { secureRandom } from '../secrets.ts';
import type { EntryId, Store, StoredEntry } from '../store/store.ts';
import { decodeEntry, type EntryBody, encodeEntry } from './log-entry.ts';
import { type Append, isChatter, type LogHead } from './plan-append.ts';
import { Receipts } from './receipts.ts';

/** A log is read so many entries at a time. A node that has missed more loads the room afresh. */
const ENTRIES_PER_READ = 500;
const ENTRIES_PER_STEP = 25;
const SHORT_GAME_BYTES = 64 * 1024;

/** How a log's state has moved. It is `reloaded` when the entries that led to the old state are no longer in the store. */
export type LogChange = NewEntry | { readonly type: 'reloaded'; readonly room: Room } | { readonly type: 'deleted' };

/** An entry, and the room on either side of it. */
export interface NewEntry {
  readonly type: 'entry';
  readonly before: Room;
  readonly after: Room;
  readonly entry: Entry;
  /** Its events' JSON, if this node wrote it. */
  readonly eventsJson?: string;
}

/** An entry that this node has stored, with the size of the game that it saved, if any. */
export type Appended = NewEntry & { readonly savedBytes: number };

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
  const isNewGame = events.some(isStart);
  const gameEvents = isNewGame ? [] : head.gameEvents;
  for (const event of events) if (belongsToRecord(event)) gameEvents.push(event);
  if (by !== undefined && id !== undefined) receipts.add({ by, id }, seq);
  const checkpointSeq = checkpoint ? seq : head.checkpointSeq;
  const checkpointBytes = checkpoint ? text.length : head.checkpointBytes;
  const bytesSinceCheckpoint = checkpoint ? 0 : head.bytesSinceCheckpoint + text.length;
  const chatterBytes = checkpoint || isNewGame ? 0 : head.chatterBytes + (isChatter(events) ? text.length : 0);
  return {
    room,
    last: { seq, nonce },
    at,
    receipts,
    gameEvents,
    checkpointSeq,
    checkpointBytes,
    bytesSinceCheckpoint,
    chatterBytes,
  };
}

function isSameEntry(a: EntryId | undefined, b: EntryId): boolean {
  return a?.seq === b.seq && a.nonce === b.nonce;
}

/** Decodes a log from its end, since nothing before the last checkpoint is needed. */
function* fromLastCheckpoint(log: readonly StoredEntry[]): Steps<{ stored: StoredEntry; body: EntryBody }[]> {
  const decoded = [];
  for (const stored of log.toReversed()) {
    const body = decodeEntry(stored);
    decoded.push({ stored, body });
    if (body.checkpoint) break;
    if (decoded.length % ENTRIES_PER_STEP === 0) yield;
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
      const [first, ...missed] = await this.#store.read(this.#code, last.seq, ENTRIES_PER_READ);
      if (isSameEntry(first, last) && missed.length + 1 < ENTRIES_PER_READ) {
        return missed.length === 0 ? [] : paced(this.#code, this.#takeAll(missed));
      }
    }
    this.#head = await paced(this.#code, this.#fold(await this.#readAll()));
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
  async append({ entry, body, eventsJson, stored, effects, save, after }: Append): Promise<Appended | null> {
    const head = this.#head;
    if (!head) return null;
    const file = save?.file ? await this.#encodeGame(head, save.file) : null;
    const all = save ? { ...effects, save: { id: save.id, body: file } } : effects;
    if (!(await this.#store.append(this.#code, head.last, stored, all))) return null;
    this.#head = advance(head, stored, body, after);
    this.wroteLast = true;
    return { type: 'entry', before: head.room, after, entry, eventsJson, savedBytes: file?.length ?? 0 };
  }

  #encodeGame({ bytesSinceCheckpoint }: Head, file: object): string | Promise<string> {
    return bytesSinceCheckpoint < SHORT_GAME_BYTES ? JSON.stringify(file) : paced(this.#code, stringify(file));
  }

  *#takeAll(entries: readonly StoredEntry[]): Steps<LogChange[]> {
    const changes: LogChange[] = [];
    for (const entry of entries) {
      if (changes.push(...this.#take(entry)) % ENTRIES_PER_STEP === 0) yield;
    }
    return changes;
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

  /** Each page begins with the last one's end, which shows that the log was not rolled back or trimmed in between. */
  async #readAll(): Promise<StoredEntry[]> {
    let log: StoredEntry[] = [];
    for (;;) {
      const last = log.at(-1);
      const page = await inTurn(this.#code, () => this.#store.read(this.#code, last?.seq ?? 1, ENTRIES_PER_READ));
      if (last && !isSameEntry(page[0], last)) log = [];
      else {
        log.push(...page.slice(last ? 1 : 0));
        if (page.length < ENTRIES_PER_READ) return log;
      }
    }
  }

  *#fold(log: readonly StoredEntry[]): Steps<Head | null> {
    const entries = yield* fromLastCheckpoint(log);
    const checkpoint = entries[0]?.body.checkpoint;
    if (!checkpoint) return null;
    const receipts = new Receipts(checkpoint.receipts);
    yield* receipts.repack();
    const start = {
      room: restoreRoom(checkpoint),
      receipts,
      gameEvents: [],
      checkpointSeq: 0,
      checkpointBytes: 0,
      bytesSinceCheckpoint: 0,
      chatterBytes: 0,
    };
    let head: Head | null = null;
    for (const [index, { stored, body }] of entries.entries()) {
      const before: Omit<Head, 'last' | 'at'> = head ?? start;
      const entry = { seq: stored.seq, at: body.at, events: body.events };
      head = advance(before, stored, body, applyEntry(before.room, entry, this.#catalog));
      if ((index + 1) % ENTRIES_PER_STEP === 0) yield;
    }
    return head;
  }
}

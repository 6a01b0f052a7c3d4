/**
 * One room's log as this node knows it. The state here is only ever a fold of entries that the store holds. The first
 * entry, and each that starts a game, carries a checkpoint of the room, so everything before it can be dropped.
 */
import { randomInt } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { Clocks } from '@taproom/protocol';
import {
  applyEntry,
  completeEntry,
  type Entry,
  gameOf,
  isStart,
  type LoggedGame,
  loggedGame,
  newRoom,
  type Room,
  type Tagged,
  writeSavedGame,
} from '@taproom/rules';
import { findGame } from '@taproom/rules/catalog';
import { MAX_LOG } from '../limits.ts';
import type { AppendEffects, EntryId, Store, StoredEntry } from '../store/store.ts';
import { Receipts, type Sender, type StoredReceipts } from './receipts.ts';
import { RecentGame } from './recent-game.ts';

const LOBBY_CHECKPOINT_EVERY = 1000;
/** A long game is folded in slices, so that loading it holds no other room up. */
const ENTRIES_PER_SLICE = 250;

/** The room before an entry, less its game, whose state is never stored. */
interface Checkpoint {
  readonly room: Room;
  readonly receipts: StoredReceipts;
}

/** An entry's stored body. docs/formats.md describes it. */
interface Body extends Partial<Sender> {
  readonly at: number;
  readonly events: readonly Tagged[];
  readonly checkpoint?: Checkpoint;
}

/** What a log reports. */
export interface LogListener {
  onEntry(before: Room, after: Room, entry: Entry): void;
  /** The state was rebuilt, because the entries that led to it are gone. */
  onReload(room: Room): void;
  /** The store no longer has the room. */
  onGone(): void;
}

function seal(seq: number, body: Body): StoredEntry {
  return { seq, nonce: randomInt(1, 2 ** 31), body: JSON.stringify(body) };
}

function unseal(entry: StoredEntry): Body {
  return JSON.parse(entry.body) as Body;
}

/** Writes a new room's first entry. False if its code is taken. */
export function createLog(store: Store, room: Room, now: number): Promise<boolean> {
  return store.append(room.code, null, seal(1, { at: now, events: [], checkpoint: { room, receipts: [] } }));
}

/** The cached fold of a room's log. Its methods must be called one at a time. */
export class RoomLog {
  /** Null until `catchUp` has found the room. */
  room: Room | null = null;
  receipts = new Receipts();
  /** The play time of the last entry. */
  at = 0;
  /** Whether the last entry was this node's. */
  wroteLast = false;
  readonly #store: Store;
  readonly #code: string;
  readonly #listener: LogListener;
  #tail: EntryId | null = null;
  #recent = new RecentGame();
  #checkpointSeq = 1;
  #bytesSinceCheckpoint = 0;

  constructor(store: Store, code: string, listener: LogListener) {
    this.#store = store;
    this.#code = code;
    this.#listener = listener;
  }

  /** Whether the game on the table has used up its share of the log. In the lobby, checkpoints keep it short. */
  get isFull(): boolean {
    const entries = (this.#tail?.seq ?? 0) - this.#checkpointSeq;
    return !!this.room?.match && (entries >= MAX_LOG.entries || this.#bytesSinceCheckpoint >= MAX_LOG.bytes);
  }

  /** Reads what this node has missed, and says whether there was anything. */
  async catchUp(): Promise<boolean> {
    const tail = this.#tail;
    if (tail) {
      const [first, ...missed] = await this.#store.read(this.#code, tail.seq);
      if (first?.seq === tail.seq && first.nonce === tail.nonce) {
        for (const entry of missed) this.#take(entry);
        return missed.length > 0;
      }
    }
    await this.#reload();
    return true;
  }

  /** Takes an entry that another node announced. */
  async hear(entry: StoredEntry, previousNonce: number): Promise<void> {
    const tail = this.#tail;
    if (!tail || entry.seq < tail.seq || entry.nonce === tail.nonce) return;
    if (entry.seq === tail.seq + 1 && previousNonce === tail.nonce) this.#take(entry);
    else await this.catchUp();
  }

  /** Stores events as the next entry, and only then shows them. False if the log has moved on. */
  async append(room: Room, decided: readonly Tagged[], { now, time }: Clocks, sender?: Sender): Promise<boolean> {
    // Folding first keeps an entry that would throw out of the log.
    const { entry, after } = completeEntry(room, { seq: room.seq + 1, at: now, events: decided }, findGame);
    const { events } = entry;
    let body: Body = { at: now, events, by: sender?.by, id: sender?.id };
    let effects: AppendEffects | undefined;
    if (events.some(isStart) || (!room.match && entry.seq - this.#checkpointSeq >= LOBBY_CHECKPOINT_EVERY)) {
      const checkpoint: Checkpoint = {
        room: { ...room, phase: 'lobby', match: null },
        receipts: this.receipts.toStored(),
      };
      body = { ...body, checkpoint };
      effects = { keepFrom: this.#checkpointSeq };
    }
    if (after.phase === 'finished' && after.match?.playSeq === entry.seq) {
      const game = await this.readGame(after, events);
      if (!game) return false;
      effects = {
        ...effects,
        save: { id: after.match.id, body: writeSavedGame(gameOf(after, findGame), game.started, game.events, time) },
      };
    } else if (room.phase === 'finished' && after.phase === 'playing' && after.match?.id === room.savedGame) {
      // An undo has reopened the game.
      effects = { save: { id: room.savedGame, body: null } };
    }
    const stored = seal(entry.seq, body);
    if (!(await this.#store.append(this.#code, this.#tail, stored, effects))) return false;
    this.#advance(stored, body, after);
    this.wroteLast = true;
    this.#listener.onEntry(room, after, entry);
    return true;
  }

  /** The game on a room's table, followed by `pending` events. Null if there is none, or the store has dropped it. */
  async readGame({ match }: Room, pending: readonly Tagged[] = []): Promise<LoggedGame | null> {
    if (!match) return null;
    return loggedGame(match, [...(this.#recent.events ?? (await this.#readEvents(match.startSeq))), ...pending]);
  }

  async #readEvents(fromSeq: number): Promise<Tagged[]> {
    const entries = await this.#store.read(this.#code, fromSeq);
    return entries.filter(({ seq }) => seq <= (this.#tail?.seq ?? 0)).flatMap((entry) => unseal(entry).events);
  }

  #take(stored: StoredEntry): void {
    const before = this.room;
    if (!before) return;
    const body = unseal(stored);
    const entry = { seq: stored.seq, at: body.at, events: body.events };
    const after = applyEntry(before, entry, findGame);
    this.#advance(stored, body, after);
    this.#listener.onEntry(before, after, entry);
  }

  #advance({ seq, nonce, body }: StoredEntry, { at, events, by, id, checkpoint }: Body, room: Room): void {
    this.#recent.add(events);
    this.at = at;
    this.room = room;
    this.wroteLast = false;
    this.#tail = { seq, nonce };
    this.#bytesSinceCheckpoint = checkpoint ? 0 : this.#bytesSinceCheckpoint + body.length;
    if (checkpoint) this.#checkpointSeq = seq;
    if (by !== undefined && id !== undefined) this.receipts.add({ by, id }, seq);
  }

  async #reload(): Promise<void> {
    const entries = (await this.#store.read(this.#code, 1)).map((stored) => ({ stored, body: unseal(stored) }));
    const from = entries.findLastIndex(({ body }) => body.checkpoint);
    const checkpoint = entries[from]?.body.checkpoint;
    if (!checkpoint) {
      this.room = null;
      this.#tail = null;
      return this.#listener.onGone();
    }
    const { code, creator, game, options } = checkpoint.room;
    // A checkpoint from an earlier version lacks the fields added since.
    let room: Room = { ...newRoom(code, creator, game, options), ...checkpoint.room };
    const kept = entries.slice(from);
    for (const [index, { stored, body }] of kept.entries()) {
      room = applyEntry(room, { seq: stored.seq, at: body.at, events: body.events }, findGame);
      if (index % ENTRIES_PER_SLICE === ENTRIES_PER_SLICE - 1) await setImmediate();
    }
    // All at once, so that nothing sees a room half loaded.
    this.receipts = new Receipts(checkpoint.receipts);
    this.#recent = new RecentGame();
    for (const { stored, body } of kept) this.#advance(stored, body, room);
    this.#listener.onReload(room);
  }
}

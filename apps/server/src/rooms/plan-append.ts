/** Works out everything that a request would append, without touching the store, the clock or a socket. */
import { type CommandReply, fail } from '@taproom/protocol';
import {
  checkpointOf,
  completeEntry,
  type Decision,
  type Entry,
  isStart,
  loggedGame,
  type Room,
  type RoomContext,
  rulesInPlay,
  savedGameOf,
  type Tagged,
} from '@taproom/rules';
import { MAX_LOG } from '../limits.ts';
import type { AppendEffects, EntryId, StoredEntry } from '../store/store.ts';
import { type DueMark, dueMarkFor } from './due-marks.ts';
import { type EntryBody, encodeEntry } from './log-entry.ts';
import type { Receipts, Sender } from './receipts.ts';
import { bookChanges } from './stored-results.ts';

/** After so many entries a checkpoint is due as soon as no game is on the table, or the next one starts. */
const CHECKPOINT_EVERY = 1000;
/** A game starts with one sooner, once the entries since the last outweigh it so many times. That bounds their share of the work. */
const CHECKPOINT_OUTWEIGHED = 4;
const ENDS_A_GAME = new Set(['room.cleared', 'room.started', 'room.host-changed']);

/** The refusal once a game has used up its share of the log. */
export const LOG_FULL = fail(
  'rate-limited',
  'This game has outgrown its log. A game with turns is still saved if you resign. Or the host can end it and start another.',
);
const CHAT_FULL = fail('rate-limited', 'That is all the chat that one game can hold. It opens again with the next.');

/** The answer when what a room does by itself comes to no events. */
export const NOTHING_TO_DO = fail('stale', 'There is nothing to do.');

/** What is known of a log at its last entry. */
export interface LogHead {
  readonly room: Room;
  readonly last: EntryId;
  /** The last entry's play time. */
  readonly at: number;
  readonly receipts: Pick<Receipts, 'find' | 'toStored'>;
  /** The events from which the game on the table would be saved. */
  readonly gameEvents: readonly Tagged[];
  readonly checkpointSeq: number;
  readonly checkpointBytes: number;
  readonly bytesSinceCheckpoint: number;
  /** The part of those that is chat and reactions. */
  readonly chatterBytes: number;
}

/** A wish to append: a person's command, or without a `sender` something that the room does by itself. */
export interface AppendRequest {
  readonly sender?: Sender;
  decide(room: Room, context: RoomContext): Decision;
}

/** An entry that is ready to store. */
export interface Append {
  readonly type: 'append';
  readonly entry: Entry;
  readonly body: EntryBody;
  /** The store and the sockets get the same text. */
  readonly eventsJson: string;
  readonly stored: StoredEntry;
  readonly effects: Omit<AppendEffects, 'save'>;
  /** The game to save, or with a null file to remove. It is not yet encoded, since that takes as long as the game was. */
  readonly save: { readonly id: string; readonly file: object | null } | undefined;
  /** To be written before the entry. */
  readonly due: DueMark | undefined;
  readonly after: Room;
}

/** What to do about a request. A `refusal` is by the rules, and so holds only if the head is up to date. */
export type Plan = Append | { readonly type: 'answer' | 'refusal'; readonly reply: CommandReply };

function isFull({ room, checkpointSeq, bytesSinceCheckpoint }: LogHead): boolean {
  return room.match !== null && (room.seq - checkpointSeq >= MAX_LOG.entries || bytesSinceCheckpoint >= MAX_LOG.bytes);
}

/** Whether an entry is one that a full log still takes. With resignations, a game that has outgrown it can still be saved. */
function helpsToEnd(before: Room, { events }: Entry, after: Room): boolean {
  const resigned = ({ match }: Room): number => match?.standing.resigned.length ?? 0;
  return resigned(after) > resigned(before) || events.some(({ type }) => ENDS_A_GAME.has(type));
}

/** Whether an entry's events are a line of chat or a reaction. */
export function isChatter(events: readonly Tagged[]): boolean {
  return events[0]?.type === 'room.said' || events[0]?.type === 'room.reacted';
}

function checkpointFor(head: LogHead, entry: Entry): EntryBody['checkpoint'] {
  const { room, receipts, checkpointSeq, checkpointBytes, bytesSinceCheckpoint } = head;
  const isOverdue = entry.seq - checkpointSeq >= CHECKPOINT_EVERY;
  const isCheap = CHECKPOINT_OUTWEIGHED * checkpointBytes <= bytesSinceCheckpoint;
  const isDue = entry.events.some(isStart) ? isOverdue || isCheap : isOverdue && !room.match;
  return isDue ? { ...checkpointOf(room), receipts: receipts.toStored() } : undefined;
}

/** A game is saved by the entry that ends it, and removed by one that reopens it. */
function savedGameFor(head: LogHead, entry: Entry, after: Room, context: RoomContext): Append['save'] {
  const { match } = after;
  if (match?.playSeq !== entry.seq) return undefined;
  if (after.phase === 'playing') return head.room.savedGame === match.id ? { id: match.id, file: null } : undefined;
  const game = loggedGame(match, head.gameEvents.concat(entry.events));
  if (!game) throw new Error('The game on the table has no start in its log');
  return {
    id: match.id,
    file: savedGameOf(rulesInPlay(after, context.catalog), game.started, game.events, context.time),
  };
}

/** Plans the next entry of a log. */
export function planAppend(head: LogHead, { sender, decide }: AppendRequest, context: RoomContext): Plan {
  const storedAt = sender && head.receipts.find(sender);
  if (storedAt !== undefined) return { type: 'answer', reply: { ok: true, seq: storedAt } };
  const decision = decide(head.room, context);
  if (!decision.ok) return { type: 'refusal', reply: decision };
  const events = decision.value;
  if (!sender && events.length === 0) return { type: 'answer', reply: NOTHING_TO_DO };
  if (head.chatterBytes >= MAX_LOG.chatterBytes && head.room.match && isChatter(events))
    return { type: 'refusal', reply: CHAT_FULL };

  // Folding first keeps an entry that would throw out of the log.
  const { entry, after } = completeEntry(head.room, events, context);
  if (isFull(head) && !helpsToEnd(head.room, entry, after)) return { type: 'answer', reply: LOG_FULL };
  const checkpoint = checkpointFor(head, entry);
  const body: EntryBody = { at: context.now, events: entry.events, by: sender?.by, id: sender?.id, checkpoint };
  const effects = { keepFrom: checkpoint && head.checkpointSeq, book: bookChanges(head.room, after, context) };
  const save = savedGameFor(head, entry, after, context);
  const due = dueMarkFor(head.room, after, context.now, context.catalog);
  const eventsJson = JSON.stringify(entry.events);
  return {
    type: 'append',
    entry,
    body,
    eventsJson,
    stored: encodeEntry(entry.seq, body, context.random, eventsJson),
    effects,
    save,
    due,
    after,
  };
}

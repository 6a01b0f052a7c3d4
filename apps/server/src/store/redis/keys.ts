import slotOf from 'cluster-key-slot';
import { roomTag, TAG_LENGTH } from '../room-tag.ts';

/** Holds the store's format version. */
export const FORMAT_KEY = 'taproom:format';

/** Holds the last heartbeat and the total downtime. */
export const CLOCK_KEY = 'taproom:clock';

/** The hash slot of a key or a channel. */
export { slotOf };

/** How many hash slots a cluster has. */
export const SLOTS = 16_384;

/** On a cluster, holds the lag of a tag's rooms, in their hash slot. One on each primary holds its last heartbeat too. */
export function lagKey(tag: string): string {
  return `taproom:{${tag}}:clock`;
}

/** A due index, in one hash slot: a sorted set of codes by time, and a hash of their stamps. */
export type DueKeys = readonly [times: string, stamps: string];

function dueKeys(name: string): DueKeys {
  return [`taproom:{${name}}:times`, `taproom:{${name}}:stamps`];
}

/** A lone Redis's due index. */
export const DUE_KEYS = dueKeys('due');

const SLOTS_PER_DUE_INDEX = SLOTS / 16;

function dueKeysInPart(part: number): DueKeys {
  for (let number = 0; ; number++) {
    if (Math.floor(slotOf(`due${number}`) / SLOTS_PER_DUE_INDEX) === part) return dueKeys(`due${number}`);
  }
}

/** A cluster's due indexes: one more in each sixteenth of the slots, so that a room can use one on its own primary. */
export const CLUSTER_DUE_KEYS: readonly DueKeys[] = [
  DUE_KEYS,
  ...Array.from({ length: SLOTS / SLOTS_PER_DUE_INDEX }, (_, part) => dueKeysInPart(part)),
];

/** An item's key. */
export function itemKey(key: string): string {
  return `taproom:item:${key}`;
}

/** Matches every item. */
export const ITEM_PATTERN = itemKey('*');

/** Matches every room's log. */
export const LOG_PATTERN = 'taproom:{??}:log:*';

/** Matches every saved game. */
export const GAME_PATTERN = 'taproom:{??}:game:*';

/** A room's names in Redis, all in one hash slot. */
export interface RoomKeys {
  readonly log: string;
  readonly book: string;
  readonly presence: string;
  readonly channel: string;
}

/** Channels, unlike keys, are shared by all of a server's databases, so the channel's name holds the database. */
export function roomKeys(code: string, database: number): RoomKeys {
  const prefix = `taproom:{${roomTag(code)}}`;
  return {
    log: `${prefix}:log:${code}`,
    book: `${prefix}:book:${code}`,
    presence: `${prefix}:presence:${code}`,
    channel: `${prefix}:hints:${database}:${code}`,
  };
}

/** A saved game's key, in the hash slot of its room. */
export function gameKey(id: string): string {
  return `taproom:{${id.slice(0, TAG_LENGTH)}}:game:${id}`;
}

/** The code in a log's key, or the id in a saved game's. */
export function nameIn(key: string): string {
  return key.split(':').slice(3).join(':');
}

/** The key of the book that goes with a log's key. */
export function bookBeside(log: string): string {
  return log.replace(':log:', ':book:');
}

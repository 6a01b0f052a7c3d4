import { roomTag, TAG_LENGTH } from '../room-tag.ts';

/** Holds the store's format version. */
export const FORMAT_KEY = 'taproom:format';

/** Holds the last heartbeat and the total downtime. */
export const CLOCK_KEY = 'taproom:clock';

/** The due index, in one hash slot: a sorted set of codes by time, and a hash of their stamps. */
export const DUE_KEYS = ['taproom:{due}:times', 'taproom:{due}:stamps'] as const;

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

/** The lines of a backup, which docs/backups.md describes. */
import { createHash } from 'node:crypto';
import * as v from 'valibot';

/** The first line's `format`. */
export const BACKUP_FORMAT = 'taproom-backup';

/** The version that this release writes, and the newest that it reads. */
export const BACKUP_VERSION = 2;

const whole = (least: number, most: number) => v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const LATEST = 2 ** 48 - 1;
const time = whole(0, LATEST);
const name = v.pipe(v.string(), v.regex(/^[\w-]{2,128}$/));

const field = v.pipe(v.string(), v.regex(/^[ -~]{1,100}$/));

/** The first line. */
export const headerSchema = v.object({
  format: v.literal(BACKUP_FORMAT),
  version: whole(1, BACKUP_VERSION),
  // Downtime is negative after an import on a machine whose clock is behind.
  clock: v.object({ at: time, downtime: whole(-LATEST, LATEST) }),
});

const entries = v.pipe(
  v.array(v.object({ seq: whole(1, LATEST), nonce: whole(1, 2 ** 31), at: time, body: v.string() })),
  v.nonEmpty(),
  v.check((log) => log.every(({ seq }, index) => seq - index === log[0]?.seq)),
);

/** Any later line. */
export const recordSchema = v.variant('type', [
  v.object({
    type: v.literal('room'),
    code: name,
    entries,
    book: v.optional(v.record(field, v.pipe(v.string(), v.nonEmpty()))),
    dueAt: v.optional(v.number()),
  }),
  v.object({
    type: v.literal('item'),
    key: field,
    value: v.pipe(v.string(), v.nonEmpty()),
    expiresAt: v.nullable(time),
  }),
  v.object({ type: v.literal('game'), id: name, at: time, body: v.string() }),
  v.object({ type: v.literal('end'), rooms: whole(0, LATEST), games: whole(0, LATEST), sha256: v.string() }),
]);

/** A backup's first line. */
export type Header = v.InferOutput<typeof headerSchema>;

/** A room, a saved game or an item. */
export type Content = Exclude<v.InferOutput<typeof recordSchema>, { type: 'end' }>;

/** What messages call a line's content. No two lines of a backup have the same name. */
export function nameOf(content: Content): string {
  if (content.type === 'item') return `item ${content.key}`;
  return content.type === 'room' ? `room ${content.code}` : `saved game ${content.id}`;
}

/** The running counts and checksum, from which the last line is made. */
export class Tally {
  readonly #hash = createHash('sha256');
  rooms = 0;
  games = 0;

  /** Takes in a line, without its ending, so that a file survives a change of line endings. */
  add(line: string, type?: Content['type']): void {
    this.#hash.update(line).update('\n');
    if (type === 'room') this.rooms += 1;
    if (type === 'game') this.games += 1;
  }

  end(): { type: 'end'; rooms: number; games: number; sha256: string } {
    return { type: 'end', rooms: this.rooms, games: this.games, sha256: this.#hash.digest('hex') };
  }
}

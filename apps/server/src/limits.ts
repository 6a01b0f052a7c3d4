/** How large things may get. Rates are in rate-limits.ts, and docs/hosting.md lists both. */

/** The largest message or request body that is read, in bytes. */
export const MAX_MESSAGE_BYTES = 16 * 1024;

/** A frame beyond this is not even buffered: the connection is closed. */
export const MAX_FRAME_BYTES = 1024 * 1024 * 2;

/** How many levels deep a message may nest. */
export const MAX_NESTING = 8;

/** A client with more than this waiting to be sent to it has stopped reading. */
export const MAX_BACKLOG_BYTES = 512 * 1024;

/** A socket with more messages than this awaiting their answers is not waiting for them. */
export const MAX_UNANSWERED = 500;

/** Twenty friends behind one router, with ten tabs each, fit twice over. */
export const MAX_SOCKETS_PER_ADDRESS = 400;

/** People without a seat in one room, on all nodes together. Players always get in. */
export const MAX_SPECTATORS = 2000;

/** One game's share of a log, which is about an hour of the busiest maze. Chat can take only a part, and so can't end a game. */
export const MAX_LOG = { entries: 100_000, bytes: 24 * 1024 * 1024, chatterBytes: 3 * 1024 * 1024 };

/** What an address may add to the store. An hour of a maze, the largest game, is saved in about 1 MB. */
export const MAX_STORED = { bytes: 400e6, bytesPerDay: 100e6 };

/** What a new room is counted as, in bytes. */
export const NEW_ROOM_BYTES = 2048;

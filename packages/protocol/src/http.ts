import {
  type BookResult,
  type FinishedGame,
  type Pace,
  type PersonId,
  type RoomSummary,
  rawOptionsSchema,
} from '@taproom/rules';
import * as v from 'valibot';

/** The body of `POST /api/rooms`. */
export const newRoomSchema = v.object(
  { game: v.string(), options: v.nullish(rawOptionsSchema), password: v.optional(v.string()) },
  'Expected JSON such as {"game":"darts"}.',
);

/** The answer to `POST /api/rooms`. */
export interface CreatedRoom {
  readonly code: string;
  readonly url: string;
}

/** The answer to `GET /api/rooms/:code`. The further fields are for a bearer token that may enter the room. */
export interface DescribedRoom extends RoomSummary {
  readonly you?: PersonId;
  readonly finishedGames?: readonly FinishedGame[];
}

/** The answer to `GET /api/rooms/:code/results`. */
export interface ResultsPage {
  /** Newest first. */
  readonly results: readonly BookResult[];
  readonly more: boolean;
}

/** The most rooms that `POST /api/my-rooms` is asked about. */
export const MAX_MY_ROOMS = 200;

/** The body of `POST /api/my-rooms`. */
export const myRoomsSchema = /* @__PURE__ */ v.object({
  codes: v.pipe(v.array(v.string()), v.maxLength(MAX_MY_ROOMS, `Expected at most ${MAX_MY_ROOMS} codes.`)),
});

/** A room in the answer to `POST /api/my-rooms`. */
export interface MyRoom extends Required<DescribedRoom> {
  readonly yourTurn: boolean;
  /** When the turn under way runs out, in ms since the epoch; null if it is not timed. */
  readonly deadline: number | null;
  readonly pace: Pace;
  /** Indexes in `players`. */
  readonly yourSeats: readonly number[];
}

/** How long a link to another device is good for. */
export const LINK_MINUTES = 10;

/** The most characters in the web app's cookie. Browsers take 4,096 bytes, with the name. */
export const MAX_KEEPSAKE_LENGTH = 3900;

/** The most characters in a sealed vault. */
export const MAX_VAULT_LENGTH = 256 * 1024;

/** The answer to `POST /api/device/vault/read`. A write names the `version` that it replaces. */
export interface StoredVault {
  readonly sealed: string;
  readonly version: string;
}

/** The answer to `GET /api/site`. */
export interface Site {
  /** The origin for shared links, or null if the page's own will do. */
  readonly origin: string | null;
  /** Whether rooms can be listed under "Live now". */
  readonly liveList: boolean;
  /** The VAPID public key; null only while a server that has just started can't reach its store. */
  readonly pushKey: string | null;
}

/** A room in the answer to `GET /api/live`. */
export interface ListedRoom extends RoomSummary {
  readonly spectators: number;
}

/** Whether a URL's host name means "this computer". */
export function isLoopback(hostname: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[?::1?\]?)$/i.test(hostname);
}

/** The pages that need no room. */
export const TOOL_PATHS = {
  wordsHelper: '/words/helper',
  dartsSimulator: '/darts/simulator',
  todaysMaze: '/maze/today',
} as const;

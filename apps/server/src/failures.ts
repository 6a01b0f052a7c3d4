import { type Failure, fail } from '@taproom/protocol';
import type { Logger } from 'pino';
import { logRefusal } from './store/refusals.ts';
import { StoreUnavailable } from './store/store.ts';

/** The answer for a code that names no room. */
export const NO_SUCH_ROOM = fail(
  'not-found',
  'There is no room with that code. It may be mistyped, or the room may have expired or been closed.',
);

/** The answer for a missing or malformed token. */
export const BAD_TOKEN = fail('unauthorized', 'A token is 22 to 128 URL-safe characters.');

/** The answer while the store is away. */
export const UNAVAILABLE = fail('unavailable', "The server can't reach its store just now. Try again in a moment.");

/** What a client is told of a thrown error. Anything but an outage is a bug, and is logged. */
export function explain(error: unknown, log: Logger): Failure {
  if (error instanceof StoreUnavailable) {
    if (error.cause) logRefusal(error, log);
    return UNAVAILABLE;
  }
  log.error({ err: error }, 'unexpected error');
  return fail('internal', 'Something went wrong on the server.');
}

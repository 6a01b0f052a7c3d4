/** Closing a socket costs about a tenth of a millisecond, and a whole crowd can hang up at the same instant. */
import type { EventEmitter } from 'node:events';
import { inTurn } from '../pacing.ts';

const OWNER = 'hang-ups';

/** Has whatever now listens for a connection's end hear of it in a paced turn, in the same order. */
export function paceHangUp(connection: EventEmitter): void {
  for (const event of ['end', 'close']) {
    const listeners = connection.listeners(event);
    connection.removeAllListeners(event).once(event, (...details: unknown[]) => {
      void inTurn(OWNER, () => {
        for (const listener of listeners) listener.apply(connection, details);
      });
    });
  }
}

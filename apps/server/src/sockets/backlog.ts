import { MAX_BACKLOG_BYTES } from '../limits.ts';
import type { ClientSocket } from '../rooms/services.ts';

/** Drops a client that has stopped reading, once what waits for it passes the limit. It can reconnect and resync. */
export function dropIfBacklogged({ conn, request }: ClientSocket, onDrop: () => void): void {
  let waiting = 0;
  conn.on('flush', () => {
    waiting = 0;
  });
  conn.on('packetCreate', ({ data }: { data?: string }) => {
    // Only what waits already counts, so that one large reply is not taken for a backlog.
    if (waiting > MAX_BACKLOG_BYTES && !request.socket.destroyed) {
      // A normal close sends a frame, which would wait behind the backlog.
      request.socket.destroy();
      onDrop();
    }
    waiting += data?.length ?? 0;
  });
}

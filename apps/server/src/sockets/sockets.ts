import { Server } from 'socket.io';
import { MAX_FRAME_BYTES } from '../limits.ts';
import type { SocketServer } from '../rooms/services.ts';
import { SplicingServer } from '../rooms/splicing.ts';
import { digest } from '../secrets.ts';
import type { Settings } from '../settings.ts';
import { dropIfBacklogged } from './backlog.ts';
import { type Backend, Connection } from './connection.ts';
import { ConnectionGate } from './connection-gate.ts';

/** A socket server that is not yet attached to a port. */
export function createSocketServer(): SocketServer {
  return new Server({
    // Long-polling would need sticky sessions.
    transports: ['websocket'],
    serveClient: false,
    wsEngine: SplicingServer,
    maxHttpBufferSize: MAX_FRAME_BYTES,
    pingInterval: 8000,
    pingTimeout: 8000,
    connectTimeout: 5000,
  });
}

/** Starts letting clients in. */
export function serveSockets(backend: Backend, settings: Settings): void {
  const { io, metrics } = backend;
  const gate = new ConnectionGate(settings);
  io.use((socket, next) => {
    const refusal = gate.admit(socket);
    if (refusal) metrics.refusals.inc({ code: refusal.error.code });
    next(refusal ? Object.assign(new Error(refusal.error.message), { data: refusal.error }) : undefined);
  });
  io.on('connection', (socket) => {
    new Connection(
      socket,
      { tokenDigest: digest(socket.handshake.auth.token), address: gate.addressOf(socket) },
      backend,
    );
    dropIfBacklogged(socket, () => metrics.dropped.inc());
    metrics.sockets.inc();
    socket.on('disconnect', () => metrics.sockets.dec());
  });
}

import { type Failure, fail, isToken, PROTOCOL_VERSION } from '@taproom/protocol';
import proxyAddress from 'proxy-addr';
import { Server } from 'socket.io';
import { BAD_TOKEN } from '../failures.ts';
import { MAX_FRAME_BYTES } from '../limits.ts';
import type { ClientSocket, SocketServer } from '../rooms/services.ts';
import { digest } from '../secrets.ts';
import type { Settings } from '../settings.ts';
import { type Backend, Connection } from './connection.ts';

/** A socket server that is not yet attached to a port. */
export function createSocketServer(): SocketServer {
  return new Server({
    // Long-polling would need sticky sessions.
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: MAX_FRAME_BYTES,
    pingInterval: 8000,
    pingTimeout: 8000,
    connectTimeout: 10_000,
  });
}

function handshakeRefusal({ handshake: { auth } }: ClientSocket): Failure | null {
  if (!isToken(auth.token)) return BAD_TOKEN;
  if (auth.protocol !== PROTOCOL_VERSION) return fail('invalid', `This server speaks protocol ${PROTOCOL_VERSION}.`);
  return null;
}

/** Starts letting clients in. */
export function serveSockets(backend: Backend, settings: Settings): void {
  const { io, metrics } = backend;
  io.use((socket, next) => {
    const refusal = handshakeRefusal(socket);
    next(refusal ? Object.assign(new Error(refusal.error.message), { data: refusal.error }) : undefined);
  });
  io.on('connection', (socket) => {
    const caller = {
      tokenDigest: digest(socket.handshake.auth.token),
      address: proxyAddress(socket.request, settings.trustProxy),
    };
    new Connection(socket, caller, backend);
    metrics.sockets.inc();
    socket.on('disconnect', () => metrics.sockets.dec());
  });
}

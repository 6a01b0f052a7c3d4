import { Server } from 'socket.io';
import { MAX_FRAME_BYTES } from '../limits.ts';
import { digest } from '../secrets.ts';
import type { Settings } from '../settings.ts';
import { paceHangUp } from '../wire/hang-ups.ts';
import { type Receive, takeEvents } from '../wire/inbox.ts';
import { Outbox } from '../wire/outbox.ts';
import { Upgrades, webSocketOf } from '../wire/upgrades.ts';
import { type Backend, Connection } from './connection.ts';
import { ConnectionGate } from './connection-gate.ts';
import { parser, type SocketServer } from './parser.ts';

/** A socket server that is not yet attached to a port. */
export function createSocketServer(): SocketServer {
  return new Server({
    // Long-polling would need sticky sessions.
    transports: ['websocket'],
    serveClient: false,
    parser,
    wsEngine: Upgrades,
    maxHttpBufferSize: MAX_FRAME_BYTES,
    pingInterval: 8000,
    pingTimeout: 8000,
    connectTimeout: 5000,
  });
}

/** Starts letting clients in. */
export function serveSockets(io: SocketServer, backend: Backend, settings: Settings): void {
  const { metrics } = backend;
  const gate = new ConnectionGate(settings);
  io.use((socket, next) => {
    const refusal = gate.admit(socket);
    if (refusal) metrics.refusals.inc({ code: refusal.error.code });
    next(refusal ? Object.assign(new Error(refusal.error.message), { data: refusal.error }) : undefined);
  });
  io.on('connection', (socket) => {
    paceHangUp(socket.request.socket);
    const outbox = new Outbox(socket.request.socket, () => metrics.dropped.inc());
    const caller = { tokenDigest: digest(socket.handshake.auth.token), address: gate.addressOf(socket) };
    const connection = new Connection(outbox, caller, backend);
    metrics.sockets.inc();
    const receive: Receive = (name, payload, id) => connection.receive(name, payload ?? {}, id);
    const stopTaking = takeEvents(webSocketOf(socket.request), receive);
    socket.on('message', receive);
    socket.on('disconnect', () => {
      stopTaking();
      outbox.close();
      connection.leave();
      metrics.sockets.dec();
    });
  });
}

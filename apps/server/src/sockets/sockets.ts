import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { Server } from 'socket.io';
import { type WebSocket, WebSocketServer } from 'ws';
import { MAX_FRAME_BYTES } from '../limits.ts';
import { digest } from '../secrets.ts';
import type { Settings } from '../settings.ts';
import { paceHangUp } from '../wire/hang-ups.ts';
import { type Receive, takeEvents } from '../wire/inbox.ts';
import { Outbox } from '../wire/outbox.ts';
import { type Backend, Connection } from './connection.ts';
import { ConnectionGate } from './connection-gate.ts';
import { parser, type SocketServer } from './parser.ts';

const webSockets = new WeakMap<IncomingMessage, WebSocket>();

/** Notes each request's WebSocket, which Socket.IO keeps to itself. */
class NotingServer extends WebSocketServer {
  override handleUpgrade(
    request: IncomingMessage,
    connection: Duplex,
    head: Buffer,
    onOpen: (webSocket: WebSocket, request: IncomingMessage) => void,
  ): void {
    super.handleUpgrade(request, connection, head, (webSocket) => {
      webSockets.set(request, webSocket);
      onOpen(webSocket, request);
    });
  }
}

/** A socket server that is not yet attached to a port. */
export function createSocketServer(): SocketServer {
  return new Server({
    // Long-polling would need sticky sessions.
    transports: ['websocket'],
    serveClient: false,
    parser,
    wsEngine: NotingServer,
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
    const stopTaking = takeEvents(webSockets.get(socket.request) as WebSocket, receive);
    socket.on('message', receive);
    socket.on('disconnect', () => {
      stopTaking();
      outbox.close();
      connection.leave();
      metrics.sockets.dec();
    });
  });
}

/** Socket.IO keeps each socket's WebSocket to itself, but lets us be the server that opens them. */
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';

const webSockets = new WeakMap<IncomingMessage, WebSocket>();

/** Socket.IO's `wsEngine`. */
export class Upgrades extends WebSocketServer {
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

/** The WebSocket that a request was upgraded to. */
export function webSocketOf(request: IncomingMessage): WebSocket {
  return webSockets.get(request) as WebSocket;
}

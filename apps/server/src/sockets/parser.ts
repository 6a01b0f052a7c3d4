/** Socket.IO's own parser, except that a message comes with its number and not a callback, so that an `Outbox` can answer it. */
import type { Server, Socket } from 'socket.io';
import { Decoder, Encoder, type Packet, PacketType } from 'socket.io-parser';
import type { Receive } from '../wire/inbox.ts';

interface Incoming {
  message: Receive;
}

/** The socket server. Nothing is emitted through it. */
export type SocketServer = Server<Incoming, Record<never, never>>;

/** One client's socket. */
export type ClientSocket = Socket<Incoming, Record<never, never>>;

function asMessage(packet: Packet): void {
  if (packet.type !== PacketType.EVENT) return;
  packet.data = ['message', packet.data[0], packet.data[1], packet.id];
  packet.id = undefined;
}

class MessageDecoder extends Decoder {
  constructor() {
    super();
    this.on('decoded', asMessage);
  }
}

/** The server's `parser` option. */
export const parser = { Encoder, Decoder: MessageDecoder };

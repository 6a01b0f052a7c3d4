/**
 * Socket.IO's events and acknowledgements, as the bytes of WebSocket frames. A message is encoded once however many
 * sockets get it, and a `LargeJson` in it is never copied. The test holds these to what Socket.IO itself sends.
 */
import type { Reply, ServerMessages } from '@taproom/protocol';
import { LargeJson } from '../large-json.ts';

/** One message: whole, or in pieces if it is large. */
export type Frame = Buffer | readonly Buffer[];

/** Engine.IO's `message`, then Socket.IO's type of packet. */
const PACKET = { event: '42', acknowledgement: '43' };
const FINAL_TEXT_FRAME = 0x81;
/** RFC 6455, section 5.2: a length under the first of these is its own byte, and each announces a wider field. */
const LENGTH = { in16Bits: 126, in64Bits: 127 };

/** A payload in which a field may have been encoded already. */
export type Encodable<Payload, Large> = {
  readonly [Field in keyof Payload]: Payload[Field] | (Field extends Large ? LargeJson : never);
};

/** The start of a frame of so many bytes, with room after its header for the first of them. */
function startOfFrame(bytes: number, start: string, startBytes: number): Buffer {
  const headerBytes = bytes < LENGTH.in16Bits ? 2 : bytes < 2 ** 16 ? 4 : 10;
  const frame = Buffer.allocUnsafe(headerBytes + startBytes);
  frame[0] = FINAL_TEXT_FRAME;
  if (headerBytes === 2) frame[1] = bytes;
  else if (headerBytes === 4) {
    frame[1] = LENGTH.in16Bits;
    frame.writeUInt16BE(bytes, 2);
  } else {
    frame[1] = LENGTH.in64Bits;
    frame.writeBigUInt64BE(BigInt(bytes), 2);
  }
  frame.write(start, headerBytes);
  return frame;
}

function wholeFrame(text: string): Buffer {
  const bytes = Buffer.byteLength(text);
  return startOfFrame(bytes, text, bytes);
}

function largeFrame(opening: string, payload: object, field: string, json: LargeJson): Frame {
  const rest = JSON.stringify({ ...payload, [field]: undefined }).slice(1, -1);
  const start = `${opening}{${rest}${rest && ','}"${field}":`;
  const [startBytes, end] = [Buffer.byteLength(start), Buffer.from('}]')];
  return [startOfFrame(startBytes + json.bytes + end.length, start, startBytes), ...json.pieces, end];
}

function frameOf(opening: string, payload: object): Frame {
  for (const field in payload) {
    const value = (payload as Record<string, unknown>)[field];
    if (value instanceof LargeJson) return largeFrame(opening, payload, field, value);
  }
  return wholeFrame(`${opening}${JSON.stringify(payload)}]`);
}

/** An event from the server. */
export function eventFrame<Name extends keyof ServerMessages>(
  name: Name,
  payload: Encodable<Parameters<ServerMessages[Name]>[0], 'view'>,
): Frame {
  return frameOf(`${PACKET.event}["${name}",`, payload);
}

/** The `events` message, for events that have been encoded already. */
export function entryFrame(seq: number, at: number | undefined, eventsJson: string): Frame {
  const time = at === undefined ? '' : `"at":${at},`;
  return wholeFrame(`${PACKET.event}["events",{"seq":${seq},${time}"events":${eventsJson}}]`);
}

/** The answer to the client's message with this number. */
export function replyFrame(id: number, reply: Reply): Frame {
  return frameOf(`${PACKET.acknowledgement}${id}[`, reply);
}

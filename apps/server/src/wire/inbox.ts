/**
 * What one socket sends. Socket.IO hands a message through five emitters and a tick, so plain events are read straight from
 * the WebSocket instead. All else is left to it: the handshake, the heartbeat, and whatever is binary or malformed.
 */
import type { EventEmitter } from 'node:events';

/** Engine.IO's `message`, Socket.IO's `event`, and the number to answer by, if there is one. */
const EVENT_START = /^42(\d{0,15})\[/;

/** Takes a message that no schema has seen yet. `id` is undefined if its sender wants no answer. */
export type Receive = (name: unknown, payload: unknown, id: number | undefined) => void;

function parseList(json: string): unknown[] {
  try {
    return JSON.parse(json);
  } catch {
    return [];
  }
}

/** Says whether a packet was a plain event. */
function readEvent(packet: string, receive: Receive): boolean {
  const id = EVENT_START.exec(packet)?.[1];
  if (id === undefined) return false;
  const list = parseList(packet.slice(2 + id.length));
  if (typeof list[0] !== 'string') return false;
  receive(list[0], list[1], id === '' ? undefined : Number(id));
  return true;
}

/** Takes a WebSocket's plain events from whatever now listens to it, until the function that it returns is called. */
export function takeEvents(webSocket: EventEmitter, receive: Receive): () => void {
  const listeners = webSocket.listeners('message') as ((data: Buffer, isBinary: boolean) => void)[];
  webSocket.removeAllListeners('message').on('message', (data: Buffer, isBinary: boolean) => {
    if (!isBinary && readEvent(data.toString(), receive)) return;
    for (const listener of listeners) listener(data, isBinary);
  });
  return () => {
    webSocket.removeAllListeners('message');
    for (const listener of listeners) webSocket.on('message', listener);
  };
}

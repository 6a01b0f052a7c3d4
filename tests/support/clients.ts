import { randomUUID } from 'node:crypto';
import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';
import { connectClient, openRoom, PERFECT } from './rooms.ts';

/** The command for one dart. */
export const dart = (target: string) => ({ type: 'move', move: { type: 'throw', target } }) as const;

/** The status and JSON of a GET. */
export async function get(url: string) {
  const response = await fetch(url);
  return { status: response.status, body: await response.json() };
}

/** A bare socket, as an outside program would use it, with all that it has heard. It closes with the test. */
export function rawSocket(url: string, auth: object = {}, extraHeaders: Record<string, string> = {}) {
  const socket = io(url, {
    transports: ['websocket'],
    reconnection: false,
    forceNew: true,
    extraHeaders,
    auth: { token: randomUUID(), protocol: 1, ...auth },
  });
  onTestFinished(() => void socket.disconnect());
  const heard = [];
  socket.onAny((name, payload) => heard.push({ name, ...payload }));
  const ask = (name: string, payload: unknown) => socket.timeout(15_000).emitWithAck(name, payload);
  return { socket, heard, ask, command: (fields: object) => ask('command', { id: randomUUID(), ...fields }) };
}

/** The real client, joined. It closes with the test. */
export async function joinRoom(url: string, code: string, name: string, token?: string) {
  const client = await connectClient(url, code, name, token);
  onTestFinished(() => client.close());
  return client;
}

/** A started game: Ann the host on the first server, and Bo on the last. */
export async function startedGame(urls: string[], options: object = PERFECT, game = 'darts') {
  const [first = '', last = first] = urls;
  const { code, token } = await openRoom(first, options, game);
  const ann = await joinRoom(first, code, 'Ann', token);
  const bo = await joinRoom(last, code, 'Bo');
  await ann.send({ type: 'sit' });
  await bo.send({ type: 'sit' });
  await ann.send({ type: 'start' });
  await bo.until(({ room }) => room?.match);
  return { code, token, ann, bo };
}

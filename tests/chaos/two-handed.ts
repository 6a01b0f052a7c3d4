/** One player with a bare socket on each node, who can do what the real client never would. */
import { io, type Socket } from 'socket.io-client';
import type { CommandReply, JoinReply } from '../../packages/protocol/src/messages.ts';
import type { Command } from '../../packages/rules/src/index.ts';
import { openRoom, PERFECT } from '../support/rooms.ts';
import { addRoom, type RoomLedger } from './ledger.ts';
import type { Site } from './site.ts';
import { waitFor } from './wait-for.ts';

const ANSWER_MS = 30_000;

/** A player alone at a dartboard. Every answer goes into the ledger. */
export interface TwoHanded {
  readonly code: string;
  /** The `seq` that started the game. */
  readonly startSeq: number;
  /** Sends a command once, through the first node or the second. */
  attempt(hand: number, id: string, command: Command): Promise<CommandReply>;
  /** Sends it until the answer is not `unavailable`. */
  send(hand: number, id: string, command: Command): Promise<CommandReply>;
  close(): void;
}

/** Whether an answer leaves it open what became of the command. */
export function isUnavailable(reply: CommandReply | JoinReply): boolean {
  return !reply.ok && reply.error.code === 'unavailable';
}

/** Opens a room for one, and starts a game in it. */
export async function startTwoHanded({ nodes }: Site, ledger: RoomLedger[], signal: AbortSignal): Promise<TwoHanded> {
  const open = () => openRoom(nodes[0].url, { ...PERFECT, start: 1001 }).catch(() => null);
  const { code, token } = await waitFor('a new room', signal, open);
  const page = addRoom(ledger, code);
  const sockets = nodes.map(({ url }) =>
    io(url, { transports: ['websocket'], forceNew: true, reconnection: false, auth: { token, protocol: 1 } }),
  );
  const close = (): void => {
    for (const socket of sockets) socket.disconnect();
  };
  const ask = (hand: number, name: string, payload: object) =>
    (sockets[hand] as Socket).timeout(ANSWER_MS).emitWithAck(name, payload);

  let by = '';
  for (const hand of sockets.keys()) {
    by = await waitFor(`a way into ${code}`, signal, async () => {
      const reply: JoinReply = await ask(hand, 'join', { code, name: 'Di' });
      return reply.ok ? reply.you : null;
    });
  }
  async function attempt(hand: number, id: string, command: Command): Promise<CommandReply> {
    const reply: CommandReply = await ask(hand, 'command', { id, ...command });
    if (!isUnavailable(reply)) page.sent.push({ by, id, command, reply });
    return reply;
  }
  const send: TwoHanded['send'] = (hand, id, command) =>
    waitFor(`an answer to ${id}`, signal, async () => {
      const reply = await attempt(hand, id, command);
      return isUnavailable(reply) ? null : reply;
    });

  await send(0, 'sit', { type: 'sit' });
  const started = await send(0, 'start', { type: 'start' });
  if (!started.ok) throw new Error(started.error.message);
  return { code, startSeq: started.seq, attempt, send, close };
}

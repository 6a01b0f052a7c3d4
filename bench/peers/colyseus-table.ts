import { Decoder } from '@colyseus/schema';
import { itemAt } from '../../packages/rules/src/index.ts';
import { Arrivals, PLAYERS, type Table, targetFor } from '../load/table.ts';
import { Wire } from '../load/wire.ts';
import { DartsState } from './colyseus-state.ts';
import { START } from './leg.ts';
import { post } from './post.ts';

/** The first byte of each of Colyseus's messages. */
const [JOIN_ROOM, ROOM_DATA, ROOM_STATE, ROOM_STATE_PATCH] = [10, 13, 14, 15];

interface Reservation {
  readonly room: { readonly roomId: string; readonly processId: string };
  readonly sessionId: string;
}

/** Short ASCII text in MessagePack. */
function packed(text: string): number[] {
  return [0xa0 + text.length, ...Buffer.from(text)];
}

/** Opens a room through Colyseus's matchmaker, and sends what its client would. */
export async function openTable(url: string, spectators: number): Promise<Table> {
  const state = new DartsState();
  const decoder = new Decoder(state);
  const arrivals = new Arrivals();
  const wires: Wire[] = [];
  let route = 'create/darts';
  while (wires.length < PLAYERS + spectators) {
    const { room, sessionId } = await post<Reservation>(`${url}/matchmake/${route}`, {});
    route = `joinById/${room.roomId}`;
    const wire = new Wire(`${url}/${room.processId}/${room.roomId}?sessionId=${sessionId}`);
    wires.push(wire);
    wire.socket.on('message', (data: Buffer) => {
      if (data[0] === JOIN_ROOM) wire.socket.send(Buffer.of(JOIN_ROOM));
      if (data[0] !== ROOM_STATE && data[0] !== ROOM_STATE_PATCH) return;
      if (wire === wires[0]) decoder.decode(data, { offset: 1 });
      arrivals.count();
    });
    await arrivals.expect(1);
  }
  return {
    wires,
    throwDart() {
      const target = targetFor(state.remaining[state.turn] ?? START);
      itemAt(wires, state.turn).socket.send(Buffer.of(ROOM_DATA, ...packed('throw'), ...packed(target)));
      return arrivals.expect(wires.length);
    },
  };
}

import { type DartsEvent, type DartsState, darts, seatOnTurn } from '../../packages/rules/src/darts/index.ts';
import { itemAt } from '../../packages/rules/src/index.ts';
import { openRoom } from '../../tests/support/rooms.ts';
import { Arrivals, openMany, PLAYERS, type Table, targetFor } from './table.ts';
import { Visitor } from './visitor.ts';

const PULSE_MS = 4000;

type Started = { type: 'room.started'; options: DartsState['options']; players: Parameters<typeof darts.setup>[1] };

/** Opens a game of simulated darts on Taproom: by default, one leg of 501. */
export async function openTaproomTable(url: string, spectators: number, options: object = {}): Promise<Table> {
  const { code, token } = await openRoom(url, { order: 'seats', throws: 'simulated', ...options });
  const visitors = await openMany(PLAYERS + spectators, (index) =>
    Visitor.join(url, code, `Guest ${index}`, index === 0 ? token : undefined),
  );
  const host = itemAt(visitors, 0);
  const arrivals = new Arrivals();
  let state: DartsState | undefined;
  let seq = 0;

  function follow(json: string): void {
    const [, entry] = JSON.parse(json) as [string, { seq: number; events: (DartsEvent | Started)[] }];
    seq = entry.seq;
    for (const event of entry.events) {
      if (event.type === 'room.started') state = darts.setup(event.options, event.players);
      else if (state && !event.type.startsWith('room.')) state = darts.evolve(state, event);
    }
  }

  async function send(visitor: Visitor, command: object): Promise<void> {
    await Promise.all([arrivals.expect(visitors.length), visitor.send(command)]);
  }

  for (const visitor of visitors) {
    visitor.keepPulsing(PULSE_MS);
    visitor.wire.onEvent = (name, json) => {
      if (name !== 'events') return;
      if (visitor === host) follow(json);
      arrivals.count();
    };
  }
  for (const player of visitors.slice(0, PLAYERS)) await send(player, { type: 'sit' });
  await send(host, { type: 'start' });

  return {
    wires: visitors.map(({ wire }) => wire),
    async throwDart() {
      if (state?.winners) await send(host, { type: 'start' });
      const seat = state ? seatOnTurn(state) : null;
      if (!state || seat === null) throw new Error(`Nobody is on turn in room ${code}.`);
      const move = { type: 'throw', target: targetFor(itemAt(state.players, seat).remaining) };
      await send(itemAt(visitors, seat), { type: 'move', move, seat, after: seq });
    },
  };
}

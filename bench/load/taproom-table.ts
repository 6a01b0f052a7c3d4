import { type DartsState, darts, seatOnTurn } from '../../packages/rules/src/darts/index.ts';
import { itemAt } from '../../packages/rules/src/index.ts';
import { openRoom } from '../../tests/support/rooms.ts';
import { Mirror } from './mirror.ts';
import { Arrivals, openMany, PLAYERS, type Table, targetFor } from './table.ts';
import { Visitor } from './visitor.ts';

const PULSE_MS = 4000;

/** Opens a game of simulated darts on Taproom: by default, one leg of 501. */
export async function openTaproomTable(url: string, spectators: number, options: object = {}): Promise<Table> {
  const { code, token } = await openRoom(url, { order: 'seats', throws: 'simulated', ...options });
  const visitors = await openMany(PLAYERS + spectators, (index) =>
    Visitor.join(url, code, `Guest ${index}`, index === 0 ? token : undefined),
  );
  const host = itemAt(visitors, 0);
  const arrivals = new Arrivals();
  const mirror = new Mirror<DartsState>(darts);

  async function send(visitor: Visitor, command: object): Promise<void> {
    await Promise.all([arrivals.expect(visitors.length), visitor.send(command)]);
  }

  for (const visitor of visitors) {
    visitor.keepPulsing(PULSE_MS);
    visitor.wire.onEvent = (name, json) => {
      if (name !== 'events') return;
      if (visitor === host) mirror.follow(json);
      arrivals.count();
    };
  }
  for (const player of visitors.slice(0, PLAYERS)) await send(player, { type: 'sit' });
  await send(host, { type: 'start' });

  return {
    wires: visitors.map(({ wire }) => wire),
    async throwDart() {
      if (mirror.state?.winners) await send(host, { type: 'start' });
      const { state, seq } = mirror;
      const seat = state ? seatOnTurn(state) : null;
      if (!state || seat === null) throw new Error(`Nobody is on turn in room ${code}.`);
      const move = { type: 'throw', target: targetFor(itemAt(state.players, seat).remaining) };
      await send(itemAt(visitors, seat), { type: 'move', move, seat, after: seq });
    },
  };
}

import { type DartsState, darts, seatOnTurn } from '../../packages/rules/src/darts/index.ts';
import { itemAt } from '../../packages/rules/src/index.ts';
import { openRoom } from '../../tests/support/rooms.ts';
import { Mirror } from './mirror.ts';
import { Arrivals, PLAYERS, type Table, targetFor } from './table.ts';
import { joinAll, type Venue, type Visitor } from './visitor.ts';

const PULSE_MS = 4000;

/** The options of the load's darts. */
export const SIMULATED = { order: 'seats', throws: 'simulated' };

/** Opens a game of simulated darts on Taproom: by default, one leg of 501. */
export async function openTaproomTable(venue: Venue, spectators: number, options: object = {}): Promise<Table> {
  return sitDown(venue, await openRoom(venue.url, { ...SIMULATED, ...options }), spectators);
}

/** Starts a game in a room that is set for darts and has its seats free. `token` is its host's. */
export async function sitDown(venue: Venue, room: { code: string; token: string }, spectators: number): Promise<Table> {
  const visitors = await joinAll(venue, room, PLAYERS + spectators);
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
      if (venue.isLean) visitor.putOffPulse();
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
      if (!state || seat === null) throw new Error(`Nobody is on turn in room ${room.code}.`);
      const move = { type: 'throw', target: targetFor(itemAt(state.players, seat).remaining) };
      await send(itemAt(visitors, seat), { type: 'move', move, seat, after: seq });
    },
  };
}

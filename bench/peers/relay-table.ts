import { randomUUID } from 'node:crypto';
import { itemAt } from '../../packages/rules/src/index.ts';
import { Arrivals, openMany, PLAYERS, type Table } from '../load/table.ts';
import { Visitor } from '../load/visitor.ts';

/** Opens a room on the relay, and sends it the commands that Taproom gets. */
export async function openTable(url: string, spectators: number): Promise<Table> {
  const code = randomUUID().slice(0, 8);
  const visitors = await openMany(PLAYERS + spectators, (index) => Visitor.join(url, code, `Guest ${index}`));
  const arrivals = new Arrivals();
  for (const { wire } of visitors) wire.onEvent = () => arrivals.count();
  let thrown = 0;
  return {
    wires: visitors.map(({ wire }) => wire),
    async throwDart() {
      const seat = Math.floor(thrown / 3) % PLAYERS;
      const command = { type: 'move', move: { type: 'throw', target: 'T20' }, seat, after: thrown++ };
      await Promise.all([arrivals.expect(visitors.length), itemAt(visitors, seat).send(command)]);
    },
  };
}

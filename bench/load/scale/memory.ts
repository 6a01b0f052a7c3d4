/** Whether rooms give back their memory. The baseline follows a smaller crowd, so that it includes compiled code. */
import { setTimeout as delay } from 'node:timers/promises';
import { target } from '../../report.ts';
import { figure, measure, saturate } from '../measure.ts';
import type { Usage } from '../probe.ts';
import type { MeasuredServer } from '../servers.ts';
import { atTables, megabytes, type Part } from './part.ts';

const ROOMS = 1000;
const POLL_MS = 250;
const PATIENCE_MS = 60_000;

async function roomsHeld({ url }: MeasuredServer): Promise<number> {
  const metrics = await (await fetch(`${url}/metrics`)).text();
  const count = /^taproom_rooms (\d+)/m.exec(metrics)?.[1];
  if (count === undefined) throw new Error('/metrics has no taproom_rooms.');
  return Number(count);
}

async function fillAndEmpty(
  server: MeasuredServer,
  rooms: number,
  dartsEach: number,
): Promise<{ full: Usage; empty: Usage; seconds: number }> {
  const full = await atTables(server, { rooms, spectators: 2 }, async (tables) => {
    await measure(server, tables, () => saturate(tables, dartsEach));
    return server.usage('collect');
  });
  const leftAt = performance.now();
  while ((await roomsHeld(server)) > 0 && performance.now() - leftAt < PATIENCE_MS) await delay(POLL_MS);
  return { full, seconds: (performance.now() - leftAt) / 1000, empty: await server.usage('collect') };
}

/** Memory after rooms empty. */
export const memory: Part = {
  title: `Memory around ${figure(ROOMS)} rooms of four, after collecting garbage`,
  isPatient: true,
  async run(server) {
    const { empty: baseline } = await fillAndEmpty(server, ROOMS / 10, 150);
    const { full, empty, seconds } = await fillAndEmpty(server, ROOMS, 20);
    const kept = (empty.heap - baseline.heap) / (full.heap - baseline.heap);
    const stages = (key: keyof Usage): string => [baseline, full, empty].map((at) => megabytes(at[key])).join(', ');
    return [
      {
        'heap MB: baseline, full, emptied': stages('heap'),
        'RSS MB': stages('rss'),
        'seconds to empty': figure(seconds),
        'heap kept': `${figure(100 * kept, 1)}%`,
        target: target('under 5% of what the rooms took', kept < 0.05),
      },
    ];
  },
};

/** Many connections, across rooms and in one. Each pulses as the real client does. */
import { target } from '../../report.ts';
import { measure, pace, quantile } from '../measure.ts';
import { atTables, type Contest, cpuColumns, delayColumns, megabytes, type Part } from './part.ts';

/** 10,000 connections on one node. */
export const connections: Contest = {
  title: '10,000 connections in 2,500 rooms, at 1,000 moves a second: from a move to its last viewer',
  goal: { description: "half the release's p99", isMet: (ratio) => ratio <= 0.5 },
  run: (server) =>
    atTables(server, { rooms: 2500, spectators: 2 }, async (tables) => {
      await measure(server, tables, () => pace(tables, 1000, 10));
      const cost = await measure(server, tables, () => pace(tables, 1000, 15));
      const { rss } = await server.usage();
      const p99 = quantile(cost.result, 0.99);
      const limits = server.isLean
        ? `${target('under 600 MB', rss < 600e6)}; ${target('p99 under 50 ms', p99 < 50)}`
        : '';
      return {
        score: p99,
        row: { 'RSS MB': megabytes(rss), ...delayColumns(cost.result), ...cpuColumns(cost), limits },
      };
    }),
};

/** 1,000 spectators in one room. */
export const spectators: Part = {
  title: '1,000 spectators in one room, at 10 moves a second: from a move to its last viewer',
  run: (server) =>
    atTables(server, { rooms: 1, spectators: 1000 }, async (tables) => {
      await measure(server, tables, () => pace(tables, 10, 1));
      const cost = await measure(server, tables, () => pace(tables, 10, 15));
      const verdict = target('p99 under 100 ms', quantile(cost.result, 0.99) < 100);
      return [{ ...delayColumns(cost.result), ...cpuColumns(cost), target: verdict }];
    }),
};

/** How cost grows with size. */
import { itemAt } from '../../../packages/rules/src/index.ts';
import { target } from '../../report.ts';
import { type Cost, figure, measure, pace, saturate } from '../measure.ts';
import type { MeasuredServer } from '../servers.ts';
import { atTables, type Part, type Row } from './part.ts';

const SECONDS = 3;
const LONG_ROOMS = 20;
const DARTS_A_TENTH = 400;
/** At least 77 legs of 1001, which outlasts ten tenths. */
const LONGEST_MATCH = { start: 1001, legs: 11, sets: 7 };

function compare(what: string, small: number, large: number): Row {
  return {
    'ten times': what,
    'CPU ms before': figure(small / 1000),
    after: figure(large / 1000),
    ratio: figure(large / small, 1),
    target: target('at most 10', large <= 10 * small),
  };
}

function warmUp(server: MeasuredServer): Promise<unknown> {
  const crowd = { rooms: 100, spectators: 2 };
  return atTables(server, crowd, (tables) => measure(server, tables, () => saturate(tables, 100)));
}

/** The server's CPU time while each room plays at the same rate for a few seconds. */
function steadyCpu(server: MeasuredServer, rooms: number, spectators: number, perSecond: number): Promise<number> {
  return atTables(server, { rooms, spectators }, async (tables) => {
    await measure(server, tables, () => pace(tables, rooms * perSecond, 1));
    return (await measure(server, tables, () => pace(tables, rooms * perSecond, SECONDS))).cpu;
  });
}

/** Ten times the rooms, and the spectators. */
export const growth: Part = {
  title: `Ten times the crowd, over ${SECONDS} s of steady play`,
  async run(server) {
    await warmUp(server);
    return [
      compare('50 to 500 rooms', await steadyCpu(server, 50, 2, 2), await steadyCpu(server, 500, 2, 2)),
      compare('100 to 1,000 spectators', await steadyCpu(server, 1, 100, 10), await steadyCpu(server, 1, 1000, 10)),
    ];
  },
};

/** Ten times the game's length. */
export const length: Part = {
  title: `Ten times the length: ${LONG_ROOMS} matches from their opening, with the first and last tenths' cost a move`,
  async run(server) {
    await warmUp(server);
    const tenths: Cost[] = [];
    const start = await server.usage();
    const opening = await atTables(
      server,
      { rooms: LONG_ROOMS, spectators: 2, options: LONGEST_MATCH },
      async (tables) => {
        const opened = await server.usage();
        while (tenths.length < 10) tenths.push(await measure(server, tables, () => saturate(tables, DARTS_A_TENTH)));
        return opened.cpu - start.cpu;
      },
    );
    const [early, late] = [itemAt(tenths, 0), itemAt(tenths, 9)];
    const whole = tenths.reduce((sum, { cpu }) => sum + cpu, opening);
    const moves = LONG_ROOMS * DARTS_A_TENTH;
    const both = (key: keyof Cost): string => `${figure(early[key] / moves)}, ${figure(late[key] / moves)}`;
    return [
      {
        ...compare(`${DARTS_A_TENTH} to ${figure(10 * DARTS_A_TENTH)} darts`, opening + early.cpu, whole),
        'µs early, late': both('cpu'),
        'bytes early, late': both('bytesDown'),
        'late bytes': target('at most 750', late.bytesDown / moves <= 750),
      },
    ];
  },
};

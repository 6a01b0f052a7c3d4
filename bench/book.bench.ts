/**
 * What a long history costs a room: rooms of 5,000 results, with 12 regulars and with 200, beside new rooms on the same
 * server. BENCH_ONLY=lmdb picks a store, and BENCH_ROUNDS shortens the run.
 */
import { openArchive } from '../apps/server/src/store/open-store.ts';
import { itemAt, MAX_REGULARS } from '../packages/rules/src/index.ts';
import { openRoom } from '../tests/support/rooms.ts';
import { chosen, countIn } from './load/choices.ts';
import { figure, measure, quantile, saturate } from './load/measure.ts';
import { playHistory } from './load/old-room.ts';
import { launchTaproom, type MeasuredServer, STORES } from './load/servers.ts';
import { leave, openMany, type Table } from './load/table.ts';
import { SIMULATED, sitDown } from './load/taproom-table.ts';
import { Visitor } from './load/visitor.ts';
import { mean, printTable, target } from './report.ts';

const RESULTS = 5000;
const ROOMS = 10;
const ROUNDS = countIn('BENCH_ROUNDS', 30);
const DARTS = 50;
const VISITS = 150;
/** Two runs of the same work differ by about this much. */
const SAME_COST = 1.1;

type Figure = 'joinMs' | 'joinBytes' | 'cpu' | 'pageMs' | 'coldPageMs';

/** Rooms of one kind, and all that has been measured of them. */
class Group {
  readonly title: string;
  readonly rooms: readonly { code: string; token: string }[];
  readonly tables: Table[] = [];
  readonly samples: Record<Figure, number[]> = { joinMs: [], joinBytes: [], cpu: [], pageMs: [], coldPageMs: [] };

  constructor(title: string, rooms: Group['rooms']) {
    this.title = title;
    this.rooms = rooms;
  }

  /** A median, but for CPU the mean, which counts the rounds that hold a checkpoint. */
  typical(name: Figure): number {
    return name === 'cpu' ? mean(this.samples.cpu) : quantile(this.samples[name], 0.5);
  }
}

/** The ms until the book's totals and its first page of results have both arrived. */
async function timeFirstPage(url: string, code: string): Promise<number> {
  const start = performance.now();
  await Promise.all(
    ['book', 'results'].map(async (route) => {
      const response = await fetch(`${url}/api/rooms/${code}/${route}`);
      if (!response.ok) throw new Error(await response.text());
      await response.json();
    }),
  );
  return performance.now() - start;
}

/** The groups take turns at everything, which spreads the machine's moods over them all. */
async function sample(server: MeasuredServer, groups: readonly Group[]): Promise<void> {
  const { url } = server;
  for (let index = 0; index < ROOMS; index++) {
    for (const { rooms, samples, tables } of groups) {
      samples.coldPageMs.push(await timeFirstPage(url, itemAt(rooms, index).code));
      tables.push(await sitDown({ url }, itemAt(rooms, index), 2));
    }
  }
  for (let visit = 0; visit < VISITS; visit++) {
    for (const { rooms, samples } of groups) {
      const { code } = itemAt(rooms, visit % ROOMS);
      const start = performance.now();
      const { wire } = await Visitor.join(url, code, 'Visitor');
      samples.joinMs.push(performance.now() - start);
      samples.joinBytes.push(wire.bytesDown);
      wire.close();
      samples.pageMs.push(await timeFirstPage(url, code));
    }
  }
  for (const { tables } of groups) await saturate(tables, 6 * DARTS);
  for (let round = 0; round < ROUNDS; round++) {
    for (const { tables, samples } of round % 2 === 0 ? groups : groups.toReversed()) {
      const { cpu } = await measure(server, tables, () => saturate(tables, DARTS));
      samples.cpu.push(cpu / (ROOMS * DARTS));
    }
  }
}

function figuresOf(group: Group): Record<string, string> {
  return {
    room: group.title,
    'join, ms': figure(group.typical('joinMs'), 2),
    'join, kB': figure(group.typical('joinBytes') / 1000, 1),
    'CPU µs a move': figure(group.typical('cpu')),
    'first page, ms': figure(group.typical('pageMs'), 1),
    'with the room not in memory': figure(group.typical('coldPageMs'), 1),
  };
}

function judge(group: Group, fresh: Group): Record<string, string> {
  const times = (name: Figure, most: number): string => {
    const ratio = group.typical(name) / fresh.typical(name);
    return `${figure(ratio, 2)} ×, ${target(`at most ${most}`, ratio <= most)}`;
  };
  const more = (group.typical('joinBytes') - fresh.typical('joinBytes')) / 1000;
  return {
    room: group.title,
    'time to join': times('joinMs', 1.2),
    'more to join': `${figure(more, 1)} kB, ${target('at most 20', more <= 20)}`,
    'CPU a move': times('cpu', SAME_COST),
    'first page': target('under 50 ms', Math.max(group.typical('pageMs'), group.typical('coldPageMs')) < 50),
  };
}

const histories = await Promise.all(
  [12, MAX_REGULARS].map(async (regulars) => ({
    title: `${figure(RESULTS)} results, ${regulars} regulars`,
    rooms: Array.from({ length: ROOMS }, await playHistory(RESULTS, regulars)),
  })),
);

for (const store of chosen('BENCH_ONLY', STORES)) {
  const server = await launchTaproom(store, [], undefined, async (settings) => {
    const archive = await openArchive(settings, 'write');
    for (const room of histories.flatMap(({ rooms }) => rooms)) await archive.addRoom(room);
    await archive.close();
  });
  const fresh = new Group('New', await openMany(ROOMS, () => openRoom(server.url, SIMULATED)));
  const old = histories.map(({ title, rooms }) => new Group(title, rooms));
  const groups = [fresh, ...old];
  try {
    await sample(server, groups);
  } finally {
    leave(groups.flatMap(({ tables }) => tables));
    await server.stop();
  }
  printTable(`A long history on ${STORES[store]}`, groups.map(figuresOf));
  printTable(
    `Beside a new room on ${STORES[store]}`,
    old.map((group) => judge(group, fresh)),
  );
}

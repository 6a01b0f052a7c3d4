/** What one room can do, within the limits, that might hold up the rest. */
import { setTimeout as delay } from 'node:timers/promises';
import type { Reply } from '../../packages/protocol/src/index.ts';
import { itemAt } from '../../packages/rules/src/index.ts';
import { connectClient, openRoom } from '../../tests/support/rooms.ts';
import { figure } from '../load/measure.ts';
import { openMany } from '../load/table.ts';
import { target } from '../report.ts';
import { from, Guest, gather, tally } from './guests.ts';
import { boardMatch, longMatch, longMaze, pastSenders, type StoredRoom } from './stored-rooms.ts';

/** One way to be a bad neighbour. */
export interface Noise {
  readonly title: string;
  /** The room that the store starts with. Without it, a new one is opened. */
  stored?(): Promise<StoredRoom>;
  /** Makes the noise, and says what came of it. */
  make(url: string, room: Pick<StoredRoom, 'code' | 'token'> & Partial<StoredRoom>): Promise<string>;
}

const LOOP_MS = 5000;
const CROWD = 2000;
/** A bot's pause before a visit, and its second to think. */
const BOT_WAIT_MS = 2800;

function times<Value>(count: number, act: (index: number) => Promise<Value>): Promise<Value[]> {
  return Promise.all(Array.from({ length: count }, (_, index) => act(index)));
}

async function loop<Value>(act: (round: number) => Promise<Value>): Promise<Value[]> {
  const results: Value[] = [];
  for (const end = performance.now() + LOOP_MS; performance.now() < end; ) results.push(await act(results.length));
  return results;
}

async function download(url: string, address: number, init: RequestInit = {}): Promise<Response> {
  const response = await fetch(url, { ...init, headers: { ...init.headers, ...from(address) } });
  await response.arrayBuffer();
  return response;
}

let match: Promise<StoredRoom> | undefined;
let saved: Promise<StoredRoom> | undefined;
const inPlay = (): Promise<StoredRoom> => (match ??= longMatch(53_000));
const finished = (): Promise<StoredRoom> => (saved ??= longMatch(53_000, 'saved'));

/** Starts a leg between a bot, who throws first, and a person. */
async function playBot(url: string, level: string, start: number): ReturnType<typeof connectClient> {
  const { code, token } = await openRoom(url, { order: 'seats', in: 'double', start });
  const host = await connectClient(url, code, 'Ann', token);
  await host.send({ type: 'add-bot', level });
  await host.send({ type: 'sit' });
  await host.send({ type: 'start' });
  return host;
}

/** Every noise, by the name that BENCH_PARTS takes. */
export const NOISES = {
  none: { title: 'Nothing', make: () => delay(LOOP_MS, '') },
  joins: {
    title: 'One socket sends 200 joins to a 53,000-dart match',
    stored: inPlay,
    async make(url, { code }) {
      const guest = await Guest.connect(url, 0);
      return tally(await times(200, () => guest.ask('join', { code })));
    },
  },
  deaf: {
    title: "150 sockets join that match and don't read",
    stored: inPlay,
    async make(url, { code }) {
      const guests = await openMany(150, (index) => Guest.connect(url, index));
      for (const guest of guests) {
        void guest.ask('join', { code });
        guest.wire.socket.pause();
      }
      await delay(LOOP_MS);
      for (const { wire } of guests) wire.close();
      return '';
    },
  },
  ending: {
    title: 'That match is ended and saved, and two more start, which drops its log',
    stored: inPlay,
    async make(url, { code, token }) {
      const host = await Guest.join(url, code, 0, token);
      return tally(await times(5, (step) => host.command({ type: step % 2 ? 'start' : 'resign' })));
    },
  },
  leaving: {
    title: '2,000 spectators come, and leave at once',
    async make(url, { code }) {
      for (const { wire } of await gather(url, code, CROWD)) wire.close();
      return delay(2000, '');
    },
  },
  hiding: {
    title: 'One of 2,000 toggles `hidden`',
    async make(url, { code }) {
      const guest = itemAt(await gather(url, code, CROWD), 0);
      const toggle = (): Promise<{ ok: boolean }[]> =>
        times(80, (step) => guest.ask('pulse', { hidden: step % 2 === 0 }));
      return tally((await loop(async () => (await Promise.all([toggle(), delay(1100)]))[0])).flat());
    },
  },
  reacting: {
    title: '200 of 2,000 react at once',
    async make(url, { code }) {
      const crowd = await gather(url, code, CROWD);
      return tally(await times(200, (index) => itemAt(crowd, index).command({ type: 'react', reaction: 'clap' })));
    },
  },
  undos: {
    title: 'A real-board match of 46,000 darts and 910 undos is loaded',
    stored: () => boardMatch(46_000, 910),
    async make(url, { code }) {
      const startedAt = performance.now();
      await Guest.join(url, code, 0);
      return `joined in ${figure(performance.now() - startedAt)} ms`;
    },
  },
  bots: {
    title: '24 rooms have differently set optimal bots',
    async make(url) {
      const hosts = await times(24, (index) => playBot(url, `avg${70 + 10 * (index % 4)}`, 1001 - index));
      await delay(BOT_WAIT_MS);
      const easy = await playBot(url, 'avg30', 501);
      const startedAt = performance.now();
      await easy.until(({ room }) => room?.match?.standing.turn === 1);
      const each = (performance.now() - startedAt) / 3;
      for (const host of [easy, ...hosts]) host.close();
      return target(`an easy bot took ${figure(each / 1000, 1)} s a dart, under 2 s`, each < 2000);
    },
  },
  moments: {
    title: '18 moments of a long replay are previewed',
    stored: finished,
    async make(url, { games = [] }) {
      const moments = times(18, (index) => download(`${url}/g/${games[0]?.id}/preview.png?at=${index * 2900}`, index));
      await delay(1000);
      const other = await download(`${url}/r/${(await openRoom(url)).code}/preview.png`, 99);
      return `${tally(await moments)}; ${target("another room's is drawn", other.ok)}`;
    },
  },
  pages: {
    title: "That replay's page, and its 3.5 MB file, are each fetched 30 times",
    stored: finished,
    make: async (url, { games = [] }) =>
      tally(await times(60, (index) => download(`${url}/${index % 2 ? 'g' : 'api/games'}/${games[0]?.id}`, index))),
  },
  links: {
    title: "The long match's own page is fetched 200 times",
    stored: inPlay,
    make: async (url, { code }) => tally(await times(200, () => download(`${url}/r/${code}`, 0))),
  },
  senders: {
    title: 'A room with 2,000 past senders starts game after game',
    stored: () => pastSenders(CROWD),
    async make(url, { code, token }) {
      const host = await Guest.join(url, code, 0, token);
      return tally(
        await loop(async (round) => delay(15, await host.command({ type: round % 2 ? 'resign' : 'start' }))),
      );
    },
  },
  duplicate: {
    title: 'A player among Duplicate bots passes as fast as the limits allow',
    async make(url) {
      const { code, token } = await openRoom(url, { rounds: null }, 'duplicate');
      const host = await Guest.join(url, code, 0, token);
      await host.command({ type: 'sit' });
      for (const level of ['beginner', 'expert']) await host.command({ type: 'add-bot', level });
      const pass = async (): Promise<Reply> => {
        const reply = await host.command({ type: 'move', move: { type: 'pass' } });
        return reply.ok ? reply : host.command({ type: 'start' });
      };
      return tally((await loop(() => times(10, pass))).flat());
    },
  },
  lists: {
    title: 'The long match is asked about in `my-rooms`, 50 times at once, in a loop',
    stored: inPlay,
    async make(url, { code, token }) {
      const init = { method: 'POST', headers: { authorization: `Bearer ${token}` }, body: `{"codes":["${code}"]}` };
      return tally((await loop(() => times(50, () => download(`${url}/api/my-rooms`, 0, init)))).flat());
    },
  },
  history: {
    title: 'A maze with a nearly full log has its `history` asked for in a loop',
    stored: longMaze,
    async make(url, { code }) {
      const guest = await Guest.join(url, code, 0);
      return tally(await loop(async () => delay(15, await guest.ask('history'))));
    },
  },
} satisfies Record<string, Noise>;

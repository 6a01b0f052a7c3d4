/** A room with a long history, played through the server's own log in memory so that it takes seconds. */
import { randomUUID } from 'node:crypto';
import { digest, personId } from '../../apps/server/src/secrets.ts';
import type { ArchivedRoom } from '../../apps/server/src/store/archive.ts';
import { newRoom, newRoomCode, type Person, randomIndex, seededRandom } from '../../packages/rules/src/index.ts';
import { scriptRoom } from './scripted-room.ts';
import { SIMULATED } from './taproom-table.ts';

/** A room ready to be put in a store, with its host's token. */
export interface OldRoom extends ArchivedRoom {
  readonly token: string;
}

const TEMPLATE = { code: 'KQ7M3X9HD', token: randomUUID() };
const FINISH = ['T20', 'T20', 'T20', 'S1', 'S1', 'S1', 'T20', 'S1', 'D20'];
const hostOf = ({ code, token }: typeof TEMPLATE): string => personId(digest(token), code);

/** Plays so many games between pairs from a group, and gives a way to make copies of the room, with its seats free. */
export async function playHistory(results: number, regulars: number): Promise<() => OldRoom> {
  const { code } = TEMPLATE;
  const random = seededRandom(1);
  const personAt = (index: number): Person => ({
    id: index === 0 ? hostOf(TEMPLATE) : personId(`${index}`, code),
    name: `Regular ${index}`,
  });
  const host = personAt(0);
  const { database, log, send, entries: readEntries } = await scriptRoom(newRoom(code, host.id, 'darts', {}), random);

  // The load's second player is new to the room, and makes up the number.
  const group = regulars - 1;
  for (let game = 0; game < results; game++) {
    const first = game % group;
    const [winner, loser] = [personAt(first), personAt((first + 1 + randomIndex(group - 1, random)) % group)];
    const isDarts = Math.floor(game / group) % 3 < 2;
    const darts = { game: 'darts', options: { order: 'seats', throws: 'perfect', start: 281 } };
    await send(host, { type: 'configure', ...(isDarts ? darts : { game: 'maze', options: { mode: 'race' } }) });
    for (const person of [winner, loser]) await send(person, { type: 'sit' });
    await send(host, { type: 'start' });
    if (isDarts) {
      for (const [dart, target] of FINISH.entries())
        await send(Math.floor(dart / 3) === 1 ? loser : winner, { type: 'move', move: { type: 'throw', target } });
    } else
      for (const person of [loser, winner])
        if (log.head?.room.phase === 'playing') await send(person, { type: 'resign' });
    for (const { id } of log.head?.room.seats ?? []) await send(host, { type: 'free-seat', seatId: id });
  }
  const { book } = await send(host, { type: 'configure', game: 'darts', options: { ...SIMULATED, start: 501 } });
  if (book.resultCount !== results) throw new Error(`The room has ${book.resultCount} results, not ${results}.`);

  const entries = await readEntries();
  const fields = Object.fromEntries(database.books.get(code) ?? []);
  return () => {
    const copy = { code: newRoomCode(Math.random), token: randomUUID() };
    const renamed = (body: string): string => body.replaceAll(code, copy.code).replaceAll(host.id, hostOf(copy));
    return {
      ...copy,
      entries: entries.map((entry) => ({ ...entry, at: Date.now(), body: renamed(entry.body) })),
      book: fields,
    };
  };
}

import { isDeepStrictEqual } from 'node:util';
import type { Archive, ArchivedRoom } from '../archive.ts';
import { reasonOf } from '../call-timeouts.ts';
import { openArchive, type StoreSettings } from '../open-store.ts';
import type { Counts } from '../store.ts';
import { readBackup } from './read.ts';
import type { Item } from './records.ts';

const BATCH_ITEMS = 64;
const BATCH_CHARACTERS = 2 ** 22;
const ELSEWHERE = 'Import into an empty store, or take the saved games alone with --games-only.';

/** Gives the backup's bytes from the start, each time that it is called. */
type Source = () => AsyncIterable<Uint8Array>;

/** What an import added, and how many rooms and games the store already had just as they are. */
export interface Imported extends Counts {
  readonly unchanged: number;
}

function nameOf(item: Item): string {
  return item.type === 'room' ? `room ${item.code}` : `saved game ${item.id}`;
}

/** A batch must finish before the store's timeout, yet be large enough that items share a flush or a round trip. */
async function* batchesOf(source: Source, wanted: (item: Item) => boolean): AsyncGenerator<Item[]> {
  let batch: Item[] = [];
  let characters = 0;
  for await (const item of readBackup(source())) {
    if ('format' in item || !wanted(item)) continue;
    batch.push(item);
    for (const { body } of item.type === 'room' ? item.entries : [item]) characters += body.length;
    if (item.type === 'room') for (const value of Object.values(item.book ?? {})) characters += value.length;
    if (batch.length < BATCH_ITEMS && characters < BATCH_CHARACTERS) continue;
    yield batch;
    batch = [];
    characters = 0;
  }
  yield batch;
}

async function compare(archive: Archive, item: Item): Promise<'missing' | 'same' | 'different'> {
  if (item.type === 'game') {
    const game = await archive.game(item.id);
    if (game === null) return 'missing';
    return game.body === item.body ? 'same' : 'different';
  }
  const room = await archive.room(item.code);
  if (room === null) return 'missing';
  const logOf = ({ entries, book }: ArchivedRoom): unknown => [
    entries.map(({ seq, nonce, body }) => [seq, nonce, body]),
    book,
  ];
  return isDeepStrictEqual(logOf(room), logOf(item)) ? 'same' : 'different';
}

/** What the store lacks. It throws if the backup cannot be added without harm to what is there. */
async function plan(archive: Archive, source: Source, gamesOnly: boolean) {
  const [missing, same] = [new Set<string>(), new Set<string>()];
  let addsRooms = false;
  for await (const batch of batchesOf(source, ({ type }) => type === 'game' || !gamesOnly)) {
    const verdicts = await Promise.all(batch.map((item) => compare(archive, item)));
    for (const [index, item] of batch.entries()) {
      const verdict = verdicts[index];
      if (verdict === 'different') {
        const advice = item.type === 'room' ? ELSEWHERE : 'Delete it, or import into an empty store.';
        throw new Error(`Nothing was imported: ${archive.description} has a different ${nameOf(item)}. ${advice}`);
      }
      (verdict === 'same' ? same : missing).add(nameOf(item));
      addsRooms ||= verdict === 'missing' && item.type === 'room';
    }
  }
  // A store has one play time. Setting it for the backup's rooms would upset the timers of any others.
  if (addsRooms) {
    for await (const code of archive.codes()) {
      if (same.has(`room ${code}`)) continue;
      throw new Error(
        `Nothing was imported: ${archive.description} has rooms of its own, such as ${code}. ${ELSEWHERE}`,
      );
    }
  }
  return { missing, unchanged: same.size, addsRooms };
}

async function add(archive: Archive, source: Source, missing: ReadonlySet<string>): Promise<Counts> {
  const added = { room: 0, game: 0 };
  const addOne = async (item: Item): Promise<void> => {
    const isAdded = await (item.type === 'room' ? archive.addRoom(item) : archive.addGame(item));
    if (!isAdded) throw new Error(`something else has just written ${nameOf(item)}`);
    added[item.type] += 1;
  };
  for await (const batch of batchesOf(source, (item) => missing.has(nameOf(item))))
    await Promise.all(batch.map(addOne));
  return { rooms: added.room, games: added.game };
}

/** Checks a whole backup, then compares it with the store, and only then adds what the store lacks. */
export async function importBackup(settings: StoreSettings, source: Source, gamesOnly = false): Promise<Imported> {
  let playTime = 0;
  for await (const record of readBackup(source())) {
    if ('format' in record) playTime = record.clock.at - record.clock.downtime;
  }
  const archive = await openArchive(settings, 'write');
  try {
    const { missing, unchanged, addsRooms } = await plan(archive, source, gamesOnly);
    try {
      // Before any room, so that none is ever in the store under the wrong clock.
      if (addsRooms) await archive.setPlayTime(playTime);
      return { ...(await add(archive, source, missing)), unchanged };
    } catch (cause) {
      throw new Error(`The import stopped part of the way (${reasonOf(cause)}). Run it again to finish.`, { cause });
    }
  } finally {
    await archive.close();
  }
}

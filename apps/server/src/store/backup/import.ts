import { isDeepStrictEqual } from 'node:util';
import type { Archive, ArchivedRoom } from '../archive.ts';
import { reasonOf } from '../call-timeouts.ts';
import { openArchive, type StoreSettings } from '../open-store.ts';
import type { Counts } from '../store.ts';
import { readBackup } from './read.ts';
import { type Content, nameOf } from './records.ts';

const BATCH_LINES = 64;
const BATCH_CHARACTERS = 2 ** 22;
const ELSEWHERE = 'Import into an empty store, or take the saved games alone with --games-only.';

type RoomOrGame = Exclude<Content, { type: 'item' }>;

/** Gives the backup's bytes from the start, each time that it is called. */
type Source = () => AsyncIterable<Uint8Array>;

/** What an import added, and how many rooms and games the store already had just as they are. */
export interface Imported extends Counts {
  readonly unchanged: number;
}

function charactersIn(content: Content): number {
  if (content.type !== 'room') return (content.type === 'game' ? content.body : content.value).length;
  const texts = [...content.entries.map(({ body }) => body), ...Object.values(content.book ?? {})];
  return texts.reduce((sum, { length }) => sum + length, 0);
}

/** A batch must finish before the store's timeout, yet be large enough that its lines share a flush or a round trip. */
async function* batchesOf<Wanted extends Content>(
  source: Source,
  wanted: (content: Content) => content is Wanted,
): AsyncGenerator<Wanted[]> {
  let batch: Wanted[] = [];
  let characters = 0;
  for await (const content of readBackup(source())) {
    if ('format' in content || !wanted(content)) continue;
    batch.push(content);
    characters += charactersIn(content);
    if (batch.length < BATCH_LINES && characters < BATCH_CHARACTERS) continue;
    yield batch;
    batch = [];
    characters = 0;
  }
  yield batch;
}

async function compare(archive: Archive, line: RoomOrGame): Promise<'missing' | 'same' | 'different'> {
  if (line.type === 'game') {
    const game = await archive.game(line.id);
    if (game === null) return 'missing';
    return game.body === line.body ? 'same' : 'different';
  }
  const room = await archive.room(line.code);
  if (room === null) return 'missing';
  const logOf = ({ entries, book }: ArchivedRoom): unknown => [
    entries.map(({ seq, nonce, body }) => [seq, nonce, body]),
    book,
  ];
  return isDeepStrictEqual(logOf(room), logOf(line)) ? 'same' : 'different';
}

/** What the store lacks. It throws if the backup cannot be added without harm to what is there. */
async function plan(archive: Archive, source: Source, gamesOnly: boolean) {
  const [missing, same] = [new Set<string>(), new Set<string>()];
  let addsRooms = false;
  const isWanted = (line: Content): line is RoomOrGame => line.type === 'game' || (line.type === 'room' && !gamesOnly);
  for await (const batch of batchesOf(source, isWanted)) {
    const verdicts = await Promise.all(batch.map((line) => compare(archive, line)));
    for (const [index, line] of batch.entries()) {
      const verdict = verdicts[index];
      if (verdict === 'different') {
        const advice = line.type === 'room' ? ELSEWHERE : 'Delete it, or import into an empty store.';
        throw new Error(`Nothing was imported: ${archive.description} has a different ${nameOf(line)}. ${advice}`);
      }
      (verdict === 'same' ? same : missing).add(nameOf(line));
      addsRooms ||= verdict === 'missing' && line.type === 'room';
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
  const addOne = async (line: RoomOrGame): Promise<void> => {
    const isAdded = await (line.type === 'room' ? archive.addRoom(line) : archive.addGame(line));
    if (!isAdded) throw new Error(`something else has just written ${nameOf(line)}`);
    added[line.type] += 1;
  };
  for await (const batch of batchesOf(source, (line): line is RoomOrGame => missing.has(nameOf(line))))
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
      // Before any room, so that none is ever in the store under the wrong clock, or without the key to its pushes.
      if (addsRooms) {
        await archive.setPlayTime(playTime);
        for await (const items of batchesOf(source, (line) => line.type === 'item')) {
          await Promise.all(items.map(({ key, value, expiresAt }) => archive.putItem({ key, value, expiresAt })));
        }
      }
      return { ...(await add(archive, source, missing)), unchanged };
    } catch (cause) {
      throw new Error(`The import stopped part of the way (${reasonOf(cause)}). Run it again to finish.`, { cause });
    }
  } finally {
    await archive.close();
  }
}

import { type Archive, type ArchivedClock, type ArchivedGame, type ArchivedRoom, archivedRoom } from '../archive.ts';
import { parseAddress, type RedisAddress } from './address.ts';
import { CLOCK_KEY, GAME_PATTERN, gameKey, LOG_PATTERN, nameIn, roomKeys } from './keys.ts';
import { Primaries } from './primaries.ts';

type RoomReply = [entries: [id: string, fields: string[]][], book: string[]];

/** Redis gives a script's names and values as one list. */
function inPairs(list: readonly string[]): [string, string][] {
  return Array.from({ length: list.length / 2 }, (_, pair) => [list[2 * pair] ?? '', list[2 * pair + 1] ?? '']);
}

/** A Redis or a Redis Cluster, for backups. It does not reconnect: a backup that is cut off is run again. */
export class RedisArchive implements Archive {
  readonly description: string;
  readonly #database: number;
  readonly #primaries: Primaries;

  private constructor(address: RedisAddress) {
    this.description = address.description;
    this.#database = address.database;
    this.#primaries = new Primaries(address);
  }

  static async open(url: string): Promise<RedisArchive> {
    const archive = new RedisArchive(parseAddress(url));
    await archive.#primaries.open();
    return archive;
  }

  async clock(): Promise<ArchivedClock> {
    const connection = this.#primaries.connectionFor(CLOCK_KEY);
    const [at, downtime] = await connection.limit(connection.reader.hmGet(CLOCK_KEY, ['at', 'downtime']));
    return { at: Number(at ?? (await connection.now())), downtime: Number(downtime ?? 0) };
  }

  codes(): AsyncIterable<string> {
    return this.#names(LOG_PATTERN);
  }

  gameIds(): AsyncIterable<string> {
    return this.#names(GAME_PATTERN);
  }

  async room(code: string): Promise<ArchivedRoom | null> {
    const { log, book } = roomKeys(code, this.#database);
    const connection = this.#primaries.connectionFor(log);
    const [stream, hash] = (await connection.limit(connection.reader.readRoom([log, book], []))) as RoomReply;
    const entries = stream.map(([id, fields]) => {
      const [seq, nonce] = id.split('-');
      const { at, body = '' } = Object.fromEntries(inPairs(fields));
      return { seq: Number(seq), nonce: Number(nonce), at: Number(at), body };
    });
    return archivedRoom(code, entries, inPairs(hash));
  }

  async game(id: string): Promise<ArchivedGame | null> {
    const connection = this.#primaries.connectionFor(gameKey(id));
    const [at, body] = await connection.limit(connection.reader.hmGet(gameKey(id), ['at', 'body']));
    return typeof body === 'string' ? { id, at: Number(at), body } : null;
  }

  async setPlayTime(playTime: number): Promise<void> {
    const connection = this.#primaries.connectionFor(CLOCK_KEY);
    const now = await connection.now();
    await connection.limit(connection.writer.hSet(CLOCK_KEY, { at: now, downtime: now - playTime }));
  }

  async addRoom({ code, entries, book: fields = {} }: ArchivedRoom): Promise<boolean> {
    const { log, book } = roomKeys(code, this.#database);
    const connection = this.#primaries.connectionFor(log);
    const values = entries.flatMap(({ seq, nonce, at, body }) => [`${seq}-${nonce}`, String(at), body]);
    return (
      (await connection.limit(
        connection.writer.addRoom([log, book], [String(entries.length), ...values, ...Object.entries(fields).flat()]),
      )) === 1
    );
  }

  async addGame({ id, at, body }: ArchivedGame): Promise<boolean> {
    const connection = this.#primaries.connectionFor(gameKey(id));
    return (await connection.limit(connection.writer.addGame([gameKey(id)], [String(at), body]))) === 1;
  }

  async close(): Promise<void> {
    this.#primaries.end();
  }

  async *#names(pattern: string): AsyncGenerator<string> {
    const seen = new Set<string>();
    for (const connection of this.#primaries.connections) {
      for await (const keys of connection.scan(pattern)) {
        for (const name of keys.map(nameIn)) {
          if (!seen.has(name)) yield name;
          seen.add(name);
        }
      }
    }
  }
}

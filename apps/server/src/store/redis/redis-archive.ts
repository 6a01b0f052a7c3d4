import type { Archive, ArchivedClock, ArchivedGame, ArchivedRoom } from '../archive.ts';
import { parseAddress, type RedisAddress } from './address.ts';
import { CLOCK_KEY, GAME_PATTERN, gameKey, LOG_PATTERN, nameIn, roomKeys } from './keys.ts';
import { Primaries } from './primaries.ts';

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
    const link = this.#primaries.linkFor(CLOCK_KEY);
    const [at, downtime] = await link.limit(link.reader.hmGet(CLOCK_KEY, ['at', 'downtime']));
    return { at: Number(at ?? (await link.now())), downtime: Number(downtime ?? 0) };
  }

  codes(): AsyncIterable<string> {
    return this.#names(LOG_PATTERN);
  }

  gameIds(): AsyncIterable<string> {
    return this.#names(GAME_PATTERN);
  }

  async room(code: string): Promise<ArchivedRoom | null> {
    const { log } = roomKeys(code, this.#database);
    const link = this.#primaries.linkFor(log);
    const entries = ((await link.limit(link.reader.xRange(log, '-', '+'))) ?? []).map(({ id, message }) => {
      const [seq, nonce] = id.split('-');
      return { seq: Number(seq), nonce: Number(nonce), at: Number(message.at), body: message.body ?? '' };
    });
    return entries.length > 0 ? { code, entries } : null;
  }

  async game(id: string): Promise<ArchivedGame | null> {
    const link = this.#primaries.linkFor(gameKey(id));
    const [at, body] = await link.limit(link.reader.hmGet(gameKey(id), ['at', 'body']));
    return typeof body === 'string' ? { id, at: Number(at), body } : null;
  }

  async setPlayTime(playTime: number): Promise<void> {
    const link = this.#primaries.linkFor(CLOCK_KEY);
    const now = await link.now();
    await link.limit(link.writer.hSet(CLOCK_KEY, { at: now, downtime: now - playTime }));
  }

  async addRoom({ code, entries }: ArchivedRoom): Promise<boolean> {
    const { log } = roomKeys(code, this.#database);
    const link = this.#primaries.linkFor(log);
    const values = entries.flatMap(({ seq, nonce, at, body }) => [`${seq}-${nonce}`, String(at), body]);
    return (await link.limit(link.writer.addRoom([log], values))) === 1;
  }

  async addGame({ id, at, body }: ArchivedGame): Promise<boolean> {
    const link = this.#primaries.linkFor(gameKey(id));
    return (await link.limit(link.writer.addGame([gameKey(id)], [String(at), body]))) === 1;
  }

  async close(): Promise<void> {
    this.#primaries.end();
  }

  async *#names(pattern: string): AsyncGenerator<string> {
    const seen = new Set<string>();
    for (const link of this.#primaries.links) {
      for await (const keys of link.scan(pattern)) {
        for (const name of keys.map(nameIn)) {
          if (!seen.has(name)) yield name;
          seen.add(name);
        }
      }
    }
  }
}

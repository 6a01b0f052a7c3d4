import slotOf from 'cluster-key-slot';
import { reasonOf } from '../call-timeouts.ts';
import { checkFormat } from '../format.ts';
import { STORE_FORMAT, StoreRefused, StoreUnavailable } from '../store.ts';
import { type RedisAddress, urlOfNode } from './address.ts';
import { RedisConnection } from './connection.ts';
import { FORMAT_KEY } from './keys.ts';

const SLOTS = 16_384;

/**
 * The connections to a lone Redis, or to every primary of a cluster. When one connection ends, all do. That way
 * a slot that has moved needs no more than a reconnection, and an outage of any primary stops the heartbeat, so the
 * players whose rooms it holds are not charged for it.
 */
export class Primaries {
  readonly #address: RedisAddress;
  readonly #onEnd: () => void;
  readonly #connections = new Map<string, RedisConnection>();
  readonly #nodes = new Set<string>();
  #bySlot: RedisConnection[] | null = null;
  #lone: RedisConnection | undefined;
  #ended = false;

  constructor(address: RedisAddress, onEnd: () => void = () => undefined) {
    this.#address = address;
    this.#onEnd = onEnd;
  }

  /** A connection to each primary. */
  get connections(): RedisConnection[] {
    return [...this.#connections.values()];
  }

  /** The URLs of a cluster's nodes, replicas included. Any of them can say where the slots are. */
  get nodes(): string[] {
    return [...this.#nodes];
  }

  /** Connects through the node at `url`, and checks the data's format, which a writer raises. A failure is `StoreRefused`. */
  async open(url: string = this.#address.url, access: 'read' | 'write' = 'write'): Promise<void> {
    const { description } = this.#address;
    try {
      const first = this.#connection(url);
      if ((await first.open()) === 'cluster') await this.#openCluster(url, first);
      else this.#lone = first;
      const connection = this.connectionFor(FORMAT_KEY);
      const format = await connection.limit(connection.reader.get(FORMAT_KEY));
      if (format !== null) checkFormat(format, description);
      if (access === 'write' && format !== String(STORE_FORMAT)) {
        await connection.limit(connection.writer.set(FORMAT_KEY, STORE_FORMAT));
      }
    } catch (cause) {
      this.end();
      if (cause instanceof StoreRefused) throw cause;
      throw new StoreRefused(`Cannot use ${description} (${reasonOf(cause)}). Check REDIS_URL, and that Redis is up.`);
    }
  }

  /** The connection to the primary that holds a key or a channel. */
  connectionFor(key: string): RedisConnection {
    const connection = this.#lone ?? this.#bySlot?.[slotOf(key)];
    if (connection === undefined) throw new StoreUnavailable('no node of the cluster serves that hash slot');
    return connection;
  }

  /** Drops every connection, which fails whatever is in flight. */
  end(): void {
    if (this.#ended) return;
    this.#ended = true;
    for (const connection of this.connections) connection.end();
    this.#onEnd();
  }

  #connection(url: string): RedisConnection {
    if (this.#ended) throw new StoreUnavailable('the connection was lost');
    const connection = new RedisConnection(url, this.#address.description, () => {
      if (this.#connections.get(url) === connection) this.end();
    });
    this.#connections.set(url, connection);
    return connection;
  }

  async #openCluster(url: string, seed: RedisConnection): Promise<void> {
    const ranges = await seed.limit(seed.reader.clusterSlots());
    // It may be a replica, or go by another name in the cluster.
    this.#connections.delete(url);
    seed.end();

    const bySlot = new Array<RedisConnection>(SLOTS);
    let served = 0;
    for (const { from, to, master, replicas } of ranges) {
      const primary = urlOfNode(url, master);
      bySlot.fill(this.#connections.get(primary) ?? this.#connection(primary), from, to + 1);
      served += to + 1 - from;
      for (const node of [master, ...replicas]) this.#nodes.add(urlOfNode(url, node));
    }
    // Otherwise expiry and backups would quietly pass over a part of the data.
    if (served < SLOTS) throw new StoreUnavailable(`the cluster serves ${served} of its ${SLOTS} hash slots`);
    await Promise.all(
      this.connections.map(async (connection) => {
        await connection.open();
        const info = await connection.limit(connection.reader.clusterInfo());
        if (!info.includes('cluster_state:ok')) throw new StoreUnavailable('the cluster is down');
      }),
    );
    this.#bySlot = bySlot;
  }
}
